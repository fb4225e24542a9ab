local lib = import 'lib/experiment.libsonnet';

lib.experiment(model=lib.bert(), train=['mnli', 'nc'])
