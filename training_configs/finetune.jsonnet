// LAMBDA_NLI_START=fast LAMBDA_NLI_TRAIN=pairs.csv allennlp train finetune.jsonnet ...
local lib = import 'lib/experiment.libsonnet';

local files(variable) = std.parseJson(std.native('pair_files')(std.extVar(variable)));
local train = files('LAMBDA_NLI_TRAIN');
local dev = files('LAMBDA_NLI_DEV');

assert train != [] : 'name your pair files in LAMBDA_NLI_TRAIN';
lib.experiment(
  model=lib.trained(std.extVar('LAMBDA_NLI_START')),
  train=train,
  dev=if dev == [] then null else dev,
)
