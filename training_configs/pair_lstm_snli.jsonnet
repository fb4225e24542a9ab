local memory = import 'lib/memory.libsonnet';

local schedule = memory.short(epochs=14, optimizer={ type: 'muon', lr: 3e-3, weight_decay: 0.1 });

memory.experiment(model=memory.pair_lstm(activation='relu', size=schedule { by_length: true, dropout: 0.1 }), train='snli')
