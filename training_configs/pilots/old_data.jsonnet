local accurate = import '../lib/accurate.libsonnet';

accurate.first_stage(accurate.pilot_mixes.old, accurate.bases.xsmall, relations=false)
