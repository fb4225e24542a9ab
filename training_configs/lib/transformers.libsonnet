// Pretrained encoders. Each function gives a model for `experiment`.
local profile = import 'profiles.libsonnet';

local schedule(epochs, lr, warmup_steps) = {
  num_epochs: epochs,
  grad_norm: 1,
  optimizer: { type: 'fused_adam', lr: lr },
  learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: warmup_steps },
};

local sizes = {
  paper: { encoder: 'google-bert/bert-large-uncased', batch_size: 32, trainer: schedule(3, 2e-5, 1000) },
  cpu: { encoder: 'sentence-transformers/all-MiniLM-L6-v2', batch_size: 32, trainer: schedule(1, 1e-4, 100) },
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
    pretrained=chosen('cross-encoder/nli-deberta-v3-xsmall'),
    match_weight=10,
    fates=true,
    adapter_rank=16,
    top_layers=8,
    rehearsal_weight=0,
  )::
    local adapters_only = adapter_rank != null;
    transformer(pretrained, {
      match_weight: match_weight,
      fates: fates,
      adapter_rank: adapter_rank,
      top_layers: top_layers,
      rehearsal_weight: rehearsal_weight,
      [if adapters_only then 'dropout']: 0,
    }) + {
      [if adapters_only then 'batch_size']: 16,
      trainer+: (if adapters_only then schedule(1, 6e-4, 30) else {}) + {
        // These start at zero, and have far to go in few steps.
        [if match_weight != null || fates then 'optimizer']+: {
          parameter_groups: [[['^network\\.(gates|fates)\\.'], { lr: 3e-3 }]],
        },
      },
    },
}
