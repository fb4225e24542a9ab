local memory = import 'lib/memory.libsonnet';

memory.experiment(model=memory.sum(size=memory.patient()), train='sick')
