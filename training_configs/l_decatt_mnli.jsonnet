local lib = import 'lib/experiment.libsonnet';

lib.experiment(model=lib.decatt(attention=lib.lambda(match_weight=30)), train=['mnli'])
