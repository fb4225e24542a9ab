// LAMBDA_NLI_START=fast LAMBDA_NLI_TRAIN=pairs.csv allennlp train finetune.jsonnet ...
local lib = import 'lib/experiment.libsonnet';

local files(variable) = std.parseJson(std.native('pair_files')(std.extVar(variable)));
local train = files('LAMBDA_NLI_TRAIN');
local dev = files('LAMBDA_NLI_DEV');

// Claim files have few documents, of which the usual 5% would tell nothing.
local holds_claims(file) = std.parseJson(std.native('holds_claims')(file));
local splits_claims = dev == [] && std.all(std.map(holds_claims, train));
local sliced(start, end) = [{ data: file, slice: [start, end] } for file in train];

assert train != [] : 'name your pair files in LAMBDA_NLI_TRAIN';
lib.experiment(
  model=lib.trained(std.extVar('LAMBDA_NLI_START')) + {
    trainer+: { callbacks+: [{ type: 'compare_with_start' }] },
  },
  train=if splits_claims then sliced(0.2, 1) else train,
  dev=if splits_claims then sliced(0, 0.2) else if dev == [] then null else dev,
)
