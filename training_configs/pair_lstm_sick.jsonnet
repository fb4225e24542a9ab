local memory = import 'lib/memory.libsonnet';

memory.experiment(model=memory.pair_lstm(size=memory.patient(lr=2e-3)), train='sick')
