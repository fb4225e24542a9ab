// Scored as it comes, with no training.
local lib = import '../lib/experiment.libsonnet';

lib.experiment(model=lib.lambda_transformer(match_weight=null, fates=false, adapter_rank=null), train=['snli'])
