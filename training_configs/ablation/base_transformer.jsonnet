// The pretrained model, evaluated with no fine-tuning.
local lib = import '../lib/experiment.libsonnet';

lib.experiment(model=lib.lambda_transformer(match_weight=null, fates=false, adapter_rank=null), train=['snli'])
