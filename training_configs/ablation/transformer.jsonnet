local edits = import '../lib/edit_training.libsonnet';

edits.experiment(match_weight=null, fates=false)
