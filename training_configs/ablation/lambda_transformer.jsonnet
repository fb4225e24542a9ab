local edits = import '../lib/edit_training.libsonnet';

edits.experiment()
