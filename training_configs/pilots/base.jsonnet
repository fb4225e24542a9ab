// A tenth of the first stage.
local accurate = import '../lib/accurate.libsonnet';

accurate.first_stage(accurate.scaled(accurate.first_mix, 0.1))
