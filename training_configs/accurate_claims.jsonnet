// The first stage of `accurate`: people's pairs, and claims with the evidence that verify serves.
local accurate = import 'lib/accurate.libsonnet';

accurate.first_stage(accurate.first_mix)
