local memory = import 'lib/memory.libsonnet';

memory.experiment(model=memory.pair_lstm(), train='snli')
