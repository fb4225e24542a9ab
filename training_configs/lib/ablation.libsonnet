// The ablation's small models differ in their parts alone: each sees the same pairs, once.
local lib = import 'experiment.libsonnet';

local once = lib.muon(epochs=1) { dropout: 0.05, train_vectors: false };

local run(model) = lib.experiment(
  model=model,
  train=[
    { data: 'snli', cap: 45000 },
    { data: 'mnli', slice: [0.05, 1], cap: 15000 },
    { data: 'nc_controls', cap: null, cap_per_kind: 400 },
    { data: 'rs_controls', cap: null, cap_per_kind: 700 },
    { data: 'rs_controls', cap: null, cap_per_kind: 2000, kinds: ['symmetric_swapped', 'roles_switched'], seed: 1 },
  ],
  dev={ data: 'snli', cap: 1000 },
);

{
  thesis: lib.lambda(match_weight=200),
  by_value: lib.lambda(match_weight=200, match='value'),
  no_tagger: lib.lambda(match_weight=200, match='value', gate='word'),
  matched: { type: 'match', match: 'value', by_shape: true },

  esim(attention='dot_product', clues=[])::
    run(lib.esim(attention, clues=clues, size=once { width: 64, projection: 96 })),

  decatt(clues=[])::
    run(lib.decatt(lib.lambda(30, match='value', gate='word'), clues=clues, size=once { width: 96 })),
}
