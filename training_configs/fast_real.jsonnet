// The third stage of `fast`, after fast.jsonnet: people's pairs and claims, and the quantity relations.
local fast = import 'lib/fast.libsonnet';

fast.later_stage('runs/fast', fast.real_mix, epochs=2, lr=3e-3)
