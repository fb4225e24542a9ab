local accurate = import '../lib/accurate.libsonnet';

accurate.first_stage(accurate.pilot_mixes.new, accurate.bases.xsmall)
