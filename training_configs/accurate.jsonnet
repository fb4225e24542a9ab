// The last stage of `accurate`, after accurate_wording.jsonnet: every kind again, with more real pairs.
local accurate = import 'lib/accurate.libsonnet';

accurate.later_stage('runs/accurate_wording', accurate.third_mix, lr=7e-4)
