local memory = import 'lib/memory.libsonnet';

memory.experiment(
  model=memory.memnet(memory={ type: 'fixed', size: 50 }, hops=3, size=memory.short(epochs=4) { train_vectors: true }),
  train='snli',
)
