// Scored as it comes, with no training.
local lib = import '../lib/experiment.libsonnet';

lib.experiment(model=lib.bert('cross-encoder/nli-deberta-v3-xsmall'), train=['snli'])
