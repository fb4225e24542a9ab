// The ready model `fast`: fine-tunes the first stage on fresh generated pairs and on relations.
// Train fast_base.jsonnet into runs/fast_base first.
local lib = import 'lib/experiment.libsonnet';
local base = import 'fast_base.jsonnet';

local by_kind(data, count, more={}) = { data: data, cap: null, cap_per_kind: count, seed: 3 } + more;
local lower = { lowercase: true, seed: 4 };
local round = lib.muon(epochs=1);

lib.experiment(
  model=lib.trained('runs/fast_base') + {
    batch_size: round.batch_size,
    trainer+: round.trainer { optimizer+: { lr: 1.5e-3 } },
  },
  train=[
    { data: 'snli', cap: 75000 },
    { data: 'mnli', slice: [0.05, 1], cap: 30000 },
    'relations',
    by_kind('nc_controls', 250),
    by_kind('rs_controls', 400),
    by_kind('rs_controls', 2000, { kinds: ['symmetric_swapped'] }),
    { data: 'passages', cap: 10000, seed: 3 },
    by_kind('paraphrases', 2500),
    by_kind('nc_controls', 40, lower),
    by_kind('rs_controls', 80, lower),
    by_kind('paraphrases', 150, lower),
    by_kind('relations', 250, lower),
  ],
  dev=base.validation_data_path + [{ data: 'relations', cap: 400 }],
)
