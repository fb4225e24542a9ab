// The memory networks and their two baselines. Each model function gives a model for `experiment`.
local lib = import 'experiment.libsonnet';
local profile = import 'profiles.libsonnet';

local is_tiny = profile.name == 'tiny';
local width = if is_tiny then 32 else 100;

// The paper's: Adam, a learning rate that halves every tenth epoch, and early stopping on dev accuracy.
local schedule(patience, lr) = {
  batch_size: 64,
  trainer: {
    num_epochs: if is_tiny then 3 else 50,
    patience: patience,
    grad_norm: 5,
    optimizer: { type: 'fused_adam', lr: lr },
    learning_rate_scheduler: { type: 'step', step_size: 10, gamma: 0.5 },
  },
};

local sizes = schedule(patience=2, lr=1e-3) + { dropout: 0, train_vectors: false, projection: width, by_length: false };

local model(type, encoder, size, settings) = {
  reader: { token_indexers: { tokens: { type: 'word_vectors', vectors: profile.vectors } }, categories: 'none' },
  batch_size: size.batch_size,
  by_length: size.by_length,
  trainer: size.trainer,
  model: {
    type: type,
    embedder: { token_embedders: { tokens: { type: 'word_vectors', vectors: profile.vectors, trainable: size.train_vectors, projection_dim: size.projection } } },
    encoder: encoder,
    dropout: size.dropout,
  } + settings,
};

local siamese(encoder, compare, activation, size) = model('nli_siamese', encoder, size, {
  compare: compare,
  classifier: { num_layers: 3, hidden_dims: 2 * width, activations: activation },
});

local lstm(pooling) = { type: 'padded_lstm', hidden_size: width, pooling: pooling };

{
  // Two sizes. SICK has 70 steps an epoch and 500 dev pairs, so a patience of two would stop on noise.
  patient(lr=1e-3, encoder_lr=null):: schedule(patience=10, lr=lr) + if encoder_lr == null then {} else {
    trainer+: { optimizer+: { parameter_groups: [[['^encoder'], { lr: encoder_lr }]] } },
  },

  // With the cpu profile, a few epochs with a decaying learning rate replace the paper's schedule.
  short(epochs, optimizer={ type: 'fused_adam', lr: 3e-3 }):: if profile.name != 'cpu' then {} else {
    batch_size: 256,
    trainer: {
      num_epochs: epochs,
      grad_norm: 5,
      optimizer: optimizer,
      learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 20 },
    },
  },

  sum(compare=false, activation='tanh', size={}):: siamese({ type: 'bag_of_embeddings' }, compare, activation, sizes + size),
  pair_lstm(compare=false, pooling='last', activation='tanh', size={}):: siamese(lstm(pooling), compare, activation, sizes + size),

  memnet(memory, hops, temporal_filters=1, forget_gate=false, sparse=false, memory_labels=false, pair_lstm=null, sharpness=null, size={})::
    local encoder = if pair_lstm == null then { type: 'positional_sum' } else lstm('last');
    local start = if pair_lstm == null then [] else [{ type: 'pretrained_encoder', archive: pair_lstm }];
    // An LSTM's states have such small norms that attention over them would stay uniform.
    local usual_sharpness = if pair_lstm == null then null else 100;
    model('nli_memnet', encoder, sizes + size, {
      memory: memory,
      hops: hops,
      temporal_filters: temporal_filters,
      forget_gate: forget_gate,
      sparse: sparse,
      memory_labels: memory_labels,
    } + std.prune({ sharpness: if sharpness == null then usual_sharpness else sharpness })) + { trainer+: { callbacks: start + [{ type: 'fill_memory' }] } },

  experiment(model, train, dev=null, seed=13):: lib.experiment(model, train, dev, seed) {
    data_loader+: { type: 'pair_words', by_length: model.by_length },
    validation_data_loader: { type: 'pair_words', batch_size: 256 },
  },

  // The recipe of Sukhbaatar et al. It has no validation, since the last epoch's weights are kept.
  babi(task, starts=10, seed=13)::
    local linear_epochs = if is_tiny then 2 else 20;
    {
      random_seed: seed,
      numpy_seed: seed,
      pytorch_seed: seed,
      dataset_reader: { type: 'babi_questions' },
      train_data_path: $.babi_data(task, 'train'),
      data_loader: { batch_size: 32, shuffle: true },
      model: { type: 'babi_memnet', hops: 3, width: 20, memory_size: 50, empty_memories: 0.1, starts: starts },
      evaluation: { type: 'printing' },
      trainer: {
        num_epochs: linear_epochs + (if is_tiny then 3 else 100),
        optimizer: { type: 'sgd', lr: 0.005 },
        learning_rate_scheduler: { type: 'multi_step', milestones: [linear_epochs + 25 * n for n in [1, 2, 3]], gamma: 0.5 },
        checkpointer: { type: 'atomic', keep_most_recent_by_count: 1 },
        callbacks: [{ type: 'linear_start', epochs: linear_epochs }, { type: 'log_profile', profile: profile.name }],
        run_confidence_checks: false,
      },
    },

  babi_data(task, split):: 'babi:%s:%s' % [if is_tiny then 'tiny' else task, split],
}
