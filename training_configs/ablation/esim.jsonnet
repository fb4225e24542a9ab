local ablation = import '../lib/ablation.libsonnet';

ablation.esim()
