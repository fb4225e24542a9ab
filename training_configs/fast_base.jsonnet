// The first of two training stages of the ready model `fast`. SICK is held out, as an out-of-domain test.
local lib = import 'lib/experiment.libsonnet';

local by_kind(data, count, more={}) = { data: data, cap: null, cap_per_kind: count } + more;

lib.experiment(
  model=lib.esim(
    attention=lib.lambda(match_weight=200, gate='word', match='value'),
    clues=[{ type: 'match', match: 'value', by_shape: true }, 'order'],
    size=lib.muon(epochs=4) { width: 128, projection: 160, dropout: 0.15, train_vectors: false },
  ),
  train=[
    'snli',
    { data: 'mnli', slice: [0.05, 1] },
    by_kind('nc_controls', 300),
    by_kind('rs_controls', 450),
    // Which verbs are symmetric is learnt verb by verb, so it takes more pairs.
    by_kind('rs_controls', 3000, { kinds: ['symmetric_swapped', 'roles_switched', 'nouns_roles_switched', 'nouns_reworded'], seed: 1 }),
    { data: 'passages', cap: 14000 },
    by_kind('paraphrases', 2500),
    by_kind('nc_controls', 50, { lowercase: true, seed: 2 }),
    by_kind('rs_controls', 100, { lowercase: true, seed: 2 }),
    by_kind('paraphrases', 200, { lowercase: true, seed: 2 }),
  ],
  dev=[
    { data: 'snli', cap: 3000 },
    { data: 'mnli:train', slice: [0, 0.05] },
    { data: 'nc_controls', cap: 400 },
    { data: 'rs_controls', cap: 400 },
    { data: 'passages', cap: 600 },
    { data: 'paraphrases', cap: 600 },
  ],
)
