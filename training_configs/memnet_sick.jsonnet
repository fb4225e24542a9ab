local memory = import 'lib/memory.libsonnet';

memory.experiment(
  model=memory.memnet(memory={ type: 'fixed', size: 6 }, hops=5, size=memory.patient()),
  train='sick',
)
