// Pretrained encoders. Each function gives a model for `experiment`.
local profile = import 'profiles.libsonnet';

local schedule(epochs, lr, warmup_steps) = {
  num_epochs: epochs,
  grad_norm: 1,
  optimizer: { type: 'fused_adam', lr: lr },
  learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: warmup_steps },
};

// Each at a fixed commit, so that a config always means the same weights.
local bert_large = 'google-bert/bert-large-uncased@6da4b6a26a1877e173fca3225479512db81a5e5b';
local minilm = 'sentence-transformers/all-MiniLM-L6-v2@1110a243fdf4706b3f48f1d95db1a4f5529b4d41';
local nli_deberta = 'cross-encoder/nli-deberta-v3-xsmall@a150876415327c80daeff35ca6f68f5ed8cf5c24';

local sizes = {
  paper: { encoder: bert_large, batch_size: 32, trainer: schedule(3, 2e-5, 1000) },
  cpu: { encoder: minilm, batch_size: 32, trainer: schedule(1, 1e-4, 100) },
  tiny: { encoder: 'random:32', batch_size: 32, trainer: schedule(2, 2e-3, 10) },
}[profile.name];

local chosen(default) =
  local name = std.extVar('LAMBDA_NLI_ENCODER');
  if name != '' then name else if profile.name == 'tiny' then sizes.encoder else default;

local transformer(pretrained, settings) = sizes {
  reader: { type: 'nli_pieces', pretrained: pretrained },
  model: { type: 'nli_transformer', pretrained: pretrained, bfloat16: profile.bfloat16 } + settings,
  archived: ['transformer'],
};

{
  bert(pretrained=chosen(sizes.encoder)):: transformer(pretrained, {}),

  lambda_transformer(
    pretrained=chosen(nli_deberta),
    match_weight=10,
    fates=true,
    adapter_rank=16,
    top_layers=8,
    rehearsal_weight=0,
    relations=false,
  )::
    local adapters_only = adapter_rank != null;
    transformer(pretrained, {
      match_weight: match_weight,
      fates: fates,
      [if relations then 'relations']: true,
      adapter_rank: adapter_rank,
      top_layers: top_layers,
      rehearsal_weight: rehearsal_weight,
      [if adapters_only then 'dropout']: 0,
    }) + {
      [if adapters_only then 'batch_size']: 16,
      trainer+: (if adapters_only then schedule(1, 6e-4, 30) else {}) + {
        // The gates and the match-flag embeddings (`fates`) start at zero, so they need a higher rate.
        [if match_weight != null || fates || relations then 'optimizer']+: {
          parameter_groups: [[['^network\\.(gates|fates)\\.'], { lr: 3e-3 }]],
        },
      },
    },
}
