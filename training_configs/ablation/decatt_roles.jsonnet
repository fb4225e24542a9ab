local ablation = import '../lib/ablation.libsonnet';

ablation.decatt(clues=[ablation.matched, 'order'])
