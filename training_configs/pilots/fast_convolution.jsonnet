local fast = import '../lib/fast.libsonnet';

fast.pilot(fast.convolution(epochs=1))
