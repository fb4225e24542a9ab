local memory = import 'lib/memory.libsonnet';

// At the classifier's learning rate, the LSTM overfits SICK's few pairs.
local schedule = memory.patient(lr=2e-3, encoder_lr=1e-4);

memory.experiment(model=memory.pair_lstm(activation='relu', size=schedule), train='sick')
