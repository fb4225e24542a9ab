// The three stages of `accurate`, and their pilots.
local lib = import 'experiment.libsonnet';
local profile = import 'profiles.libsonnet';

local one_epoch(lr) = {
  reader+: { wide_passages: true },
  trainer+: { num_epochs: 1, optimizer+: { lr: lr }, learning_rate_scheduler+: { warmup_steps: 20 } },
};
local saving_often = { trainer+: { checkpointer+: { save_every_num_batches: 100 } } };

{
  bases: {
    base: 'MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli@6f5cf0a2b59cabb106aca4c287eed12e357e90eb',
    xsmall: 'cross-encoder/nli-deberta-v3-xsmall@a150876415327c80daeff35ca6f68f5ed8cf5c24',
  },

  short_claim_genres: ['encyclopedia', 'json', 'news', 'passages', 'report', 'sections', 'table', 'transcript'],
  long_claim_genres: ['answer_' + genre for genre in ['dialogue', 'meeting', 'qa', 'record', 'summary']],

  first_mix: [
    { data: 'written_claims', kinds: $.short_claim_genres, cap: 900 },
    { data: 'defacto', cap: 250 },
    { data: 'factcg', cap: 200 },
    { data: 'fool_me_twice', cap: 200 },
    { data: 'vitaminc', cap: 1300 },
    { data: 'paws_wiki', cap: 600 },
    { data: 'wanli', cap: 250 },
    { data: 'snli', cap: 1200 },
    { data: 'mnli', slice: [0.05, 1], cap: 150 },
    { data: 'quantities', cap: 1000 },
    // Their rules call someone else's fact a contradiction, so they teach only that it does not follow.
    { data: 'nc_controls', cap: 300, two_way: true },
    { data: 'rs_controls', cap: 400, two_way: true },
  ],

  second_mix: [
    { data: 'written_claims', kinds: $.long_claim_genres },
    { data: 'written_pairs' },
  ] + [
    // Another seed draws other rows than the first stage had.
    part { seed: 1 }
    for part in [
      { data: 'written_claims', kinds: $.short_claim_genres, cap: 600 },
      { data: 'defacto', cap: 350 },
      { data: 'factcg', cap: 150 },
      { data: 'fool_me_twice', cap: 200 },
      { data: 'vitaminc', cap: 1400 },
      { data: 'paws_wiki', cap: 800 },
      { data: 'wanli', cap: 400 },
      { data: 'snli', cap: 1500 },
      { data: 'quantities', cap: 1000 },
      { data: 'assertions', cap: 700 },
      { data: 'nc_controls', cap: 300, two_way: true },
      { data: 'rs_controls', cap: 400, two_way: true },
      // The first stage's weakest kind, beside those that look like it.
      { data: 'rs_controls', kinds: ['symmetric_swapped'], cap: 330 },
      { data: 'rs_controls', kinds: ['roles_switched', 'symmetric_swapped_roles_switched'], cap: 270, two_way: true },
    ]
  ],

  third_mix: [
    part { seed: 2 }
    for part in [
      { data: 'written_claims' },
      { data: 'written_pairs' },
      { data: 'defacto', cap: 1600 },
      { data: 'factcg', cap: 700 },
      { data: 'fool_me_twice' },
      { data: 'infotabs', cap: 800 },
      { data: 'vitaminc', cap: 7000 },
      { data: 'paws_wiki', cap: 3500 },
      { data: 'wanli', cap: 3000 },
      { data: 'snli', cap: 5000 },
      { data: 'mnli', slice: [0.05, 1], cap: 1200 },
      { data: 'wiki_nli', cap: 300, edit: 'unrelated' },
      { data: 'quantities', cap: 2500 },
      { data: 'assertions', cap: 1200 },
      { data: 'nc_controls', cap_per_kind: 30, two_way: true },
      { data: 'rs_controls', cap_per_kind: 40, two_way: true },
      { data: 'rs_controls', kinds: ['symmetric_swapped'], cap: 500 },
      { data: 'rs_controls', kinds: ['roles_switched', 'symmetric_swapped_roles_switched'], cap: 400, two_way: true },
    ]
  ],

  // 3,000 pairs each.
  pilot_mixes:
    local ordinary = [{ data: 'snli', cap: 600 }, { data: 'mnli', slice: [0.05, 1], cap: 400 }];
    local edits(cap) = [{ data: 'nc_controls', cap: cap }, { data: 'rs_controls', cap: cap }];
    {
      old: ordinary + edits(1000),
      new: ordinary + edits(200) + [{ data: 'quantities', cap: 1100 }, { data: 'assertions', cap: 500 }],
    },

  first_stage(train, base=$.bases.base, lambda=true, relations=true)::
    local model = lib.lambda_transformer(
      if profile.name == 'tiny' then 'random:32' else base,
      match_weight=if lambda then 10,
      fates=lambda,
      relations=relations,
      top_layers=6,
    );
    lib.experiment(model + one_epoch(7e-4), train, dev=[{ data: 'vitaminc', cap: 64 }]) + saving_often,

  // One more epoch from the run or export at `start`.
  later_stage(start, train, lr)::
    local dev = [{ data: 'vitaminc', cap: 100 }, { data: 'wanli', cap: 60 }, { data: 'snli', cap: 100 }];
    lib.experiment(lib.trained(start) + one_epoch(lr), train, dev) + saving_often,
}
