// The models of fixtures/stored/archives: as small as will still learn, and using every part.
local lib = import '../training_configs/lib/experiment.libsonnet';
local memory = import '../training_configs/lib/memory.libsonnet';

local size = { width: 8, projection: 8 };
local trained(model, experiment=lib.experiment) = experiment(model, train=['tiny']) {
  trainer+: {
    num_epochs: 12,
    patience: null,
    validation_metric: '-loss',
    optimizer: { type: 'adam', lr: 0.01 },
    learning_rate_scheduler: null,
  },
  validation_data_path: self.train_data_path,
};
local narrow = { encoder+: { hidden_size: 8 }, classifier+: { hidden_dims: 8 } };

{
  esim: trained(lib.esim(
    lib.lambda(10, gate='word', match='value'), clues=[{ type: 'match', by_shape: true }, 'order'], size=size
  )),
  decatt: trained(lib.decatt(lib.lambda(30), intra_attention=true, clues=['parsed_role'], size=size)),
  transformer: trained(lib.bert('random:8')),
  adapters: trained(lib.lambda_transformer('base', adapter_rank=2, top_layers=2)),
  quantity_esim: trained(lib.esim(lib.lambda(10, gate='word', match='quantity'), clues=['quantity'], size=size)),
  quantity_adapters: trained(lib.lambda_transformer('base', adapter_rank=2, top_layers=2, relations=true)),
  pair_lstm: trained(memory.pair_lstm(size=size) { model+: narrow }, memory.experiment),
  memnet: trained(
    memory.memnet({ type: 'fixed', size: 8 }, 2, forget_gate=true, memory_labels=true, size=size),
    memory.experiment,
  ),
  babi: memory.babi(1, starts=2) {
    model+: { width: 8, memory_size: 8 },
    trainer+: { num_epochs: 20, optimizer: { type: 'adam', lr: 0.03 } },
  },
}
