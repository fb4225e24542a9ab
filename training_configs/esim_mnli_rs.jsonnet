local lib = import 'lib/experiment.libsonnet';

lib.experiment(model=lib.esim(), train=['mnli', 'rs'])
