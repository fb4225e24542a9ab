// The reduced budget of the thesis's grids: with the cpu profile, every run sees 24,000 pairs once.
local grid = import 'grid.libsonnet';

local reduced = grid.profile == 'cpu';
local examples = 24000;
local scored = 2000;
// Even the cpu profile's encoder would take many times as long as the other models.
local bert_tiny = 'google/bert_uncased_L-2_H-128_A-2';

// In thousands. A mix keeps the thesis's proportions.
local thesis_sizes = { snli: 549, mnli: 393, nc: 289, rs: 129 };
local size_of(part) = thesis_sizes[std.split(part.data, ':')[0]];

local capped(parts) =
  local edge(index) = std.round(examples * std.sum(std.map(size_of, parts[:index])) / std.sum(std.map(size_of, parts)));
  std.mapWithIndex(function(index, part) part { cap: edge(index + 1) - edge(index) }, parts);

{
  examples:: examples,

  once(config):: if !reduced then config else config {
    validation_data_path: [part { cap: 200 } for part in super.validation_data_path],
    // In so few steps Muon converges much further than Adam. Pretrained weights keep Adam.
    trainer+: { num_epochs: 1 } + (
      if config.model.type == 'nli_transformer'
      then { optimizer+: { lr: 3e-4 } }
      else { optimizer: { type: 'muon', lr: 5e-3, weight_decay: 0.05 } }
    ),
  },

  of(config):: if !reduced then config else self.once(config) {
    train_data_path: capped(super.train_data_path),
  } + if config.model.type != 'nli_transformer' then {} else {
    dataset_reader+: { pretrained: bert_tiny },
    model+: { pretrained: bert_tiny },
  },

  minutes(model):: grid.minutes({ decatt: 0.6, esim: 1.5, bert: 1.4 }[std.strReplace(model, 'l_', '')]),

  sample(data):: grid.data({ data: data, cap: if reduced then scored else null }),
}
