local memory = import 'lib/memory.libsonnet';

memory.experiment(model=memory.sum(), train='snli')
