local accurate = import '../lib/accurate.libsonnet';

accurate.first_stage(accurate.first_mix, accurate.bases.xsmall, lambda=false, relations=false)
