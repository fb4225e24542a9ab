// The second stage of `accurate`: people's pairs, and claims with the evidence that verify serves.
// Train accurate_edits.jsonnet into runs/accurate_edits first.
local accurate = import 'lib/accurate.libsonnet';

accurate.stage(
  'runs/accurate_edits',
  lr=1e-3,
  train=[
    'written_claims',
    { data: 'defacto', cap: 1100 },
    { data: 'factcg', cap: 900 },
    'fool_me_twice',
    { data: 'vitaminc', cap: 6000 },
    { data: 'paws_wiki', cap: 2200 },
    { data: 'wanli', cap: 1800 },
    { data: 'wiki_nli', cap: 700 },
    { data: 'new_protocols', cap: 700 },
    { data: 'mnli', slice: [0.05, 1], cap: 1000 },
    { data: 'snli', cap: 600 },
  ],
  dev=['written_claims', { data: 'vitaminc', cap: 300 }],
)
