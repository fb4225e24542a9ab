local lib = import 'lib/experiment.libsonnet';

lib.experiment(model=lib.bert(), train=['snli', 'rs'])
