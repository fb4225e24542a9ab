// The first stage of `accurate` on the smaller base.
local accurate = import '../lib/accurate.libsonnet';

accurate.first_stage(accurate.first_mix, accurate.bases.xsmall)
