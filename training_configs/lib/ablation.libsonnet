// The ablation's small models differ in their parts alone: each sees the same pairs, once.
local lib = import 'experiment.libsonnet';

local once = { trainer+: { num_epochs: 1 } };

local run(model) = lib.experiment(
  model=model,
  train=[
    { data: 'snli', cap: 70000 },
    { data: 'mnli', cap: 25000 },
    { data: 'nc_controls', cap: null, cap_per_kind: 900 },
    { data: 'rs_controls', cap: null, cap_per_kind: 1100 },
  ],
  dev={ data: 'snli', cap: 1000 },
);

{
  thesis: lib.lambda(match_weight=200),
  by_value: lib.lambda(match_weight=200, match='value'),
  no_tagger: lib.lambda(match_weight=200, match='value', gate='word'),
  matched: { type: 'match', match: 'value', by_shape: true },

  esim(attention='dot_product', clues=[])::
    run(lib.esim(attention, clues=clues, size=once { width: 96, projection: 128, dropout: 0.05 })),

  decatt(clues=[])::
    run(lib.decatt(lib.lambda(30, match='value', gate='word'), clues=clues, size=once { dropout: 0.05 })),
}
