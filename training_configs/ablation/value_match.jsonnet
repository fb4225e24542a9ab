local ablation = import '../lib/ablation.libsonnet';

ablation.esim(ablation.by_value)
