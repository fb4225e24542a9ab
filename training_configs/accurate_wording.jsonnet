// The second stage of `accurate`, after accurate_claims.jsonnet: free wording and long answers.
local accurate = import 'lib/accurate.libsonnet';

accurate.later_stage('runs/accurate_claims', accurate.second_mix, lr=5e-4)
