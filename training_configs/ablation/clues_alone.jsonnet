local ablation = import '../lib/ablation.libsonnet';

ablation.esim(clues=[ablation.matched, 'order']) + { dataset_reader+: { categories: 'none' } }
