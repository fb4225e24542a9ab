// The base of `accurate` as it is: one step at a rate of 0, so that it can be exported and served.
local accurate = import '../lib/accurate.libsonnet';
local lib = import '../lib/experiment.libsonnet';

local data = [{ data: 'snli', cap: 16 }];
local model = lib.lambda_transformer(accurate.bases.base, match_weight=null, fates=false, top_layers=1);

lib.experiment(model + { trainer+: { optimizer+: { lr: 0 } } }, data, dev=data)
