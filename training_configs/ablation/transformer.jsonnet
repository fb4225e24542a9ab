local accurate = import '../lib/accurate.libsonnet';

accurate.experiment(match_weight=null, fates=false)
