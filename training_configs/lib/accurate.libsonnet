// The two stages of `accurate`, and their pilots.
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

  scaled(mix, share):: [part { cap: std.ceil(part.cap * share) } for part in mix],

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
  later_stage(start, train, dev, lr)::
    lib.experiment(lib.trained(start) + one_epoch(lr), train, dev) + saving_often,
}
