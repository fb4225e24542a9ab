local ablation = import '../lib/ablation.libsonnet';

ablation.esim(ablation.no_tagger, clues=[ablation.matched, 'order', 'parsed_role'])
