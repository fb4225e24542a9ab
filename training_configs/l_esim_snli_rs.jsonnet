local lib = import 'lib/experiment.libsonnet';

lib.experiment(model=lib.esim(attention=lib.lambda(match_weight=200)), train=['snli', 'rs'])
