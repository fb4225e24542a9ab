local fast = import '../lib/fast.libsonnet';

fast.pilot(fast.bilstm(epochs=1))
