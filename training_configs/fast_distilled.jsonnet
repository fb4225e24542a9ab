// The last stage of `fast`, after fast_real.jsonnet: `accurate` teaches it, also on edited pairs.
local fast = import 'lib/fast.libsonnet';

fast.later_stage('runs/fast_real', fast.distilled_mix, epochs=1, lr=1.5e-3)
