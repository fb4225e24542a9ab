local accurate = import 'lib/accurate.libsonnet';

accurate.experiment()
