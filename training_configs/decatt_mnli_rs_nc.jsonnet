local lib = import 'lib/experiment.libsonnet';

lib.experiment(model=lib.decatt(), train=['mnli', 'rs', 'nc'])
