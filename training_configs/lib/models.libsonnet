// Each function gives a model with its settings for the reader, the data loader and the trainer.
local profile = import 'profiles.libsonnet';

local dot_product = { type: 'dot_product' };

local feedforward(width, layers, dropout) = {
  num_layers: layers,
  hidden_dims: width,
  activations: 'relu',
  dropout: dropout,
};

local bilstm(width) = { type: 'padded_bilstm', hidden_size: width };

local embedder(vectors, settings) = {
  token_embedders: { tokens: { type: 'word_vectors', vectors: vectors } + settings },
};

local type_of(part) = if std.isString(part) then part else std.get(part, 'type');

local match_of(part) = if std.isObject(part) then type_of(std.get(part, 'match', {}));
local reads_quantities(parts) = std.member(std.map(type_of, parts) + std.map(match_of, parts), 'quantity');

// spaCy tags and parses only for a model that has a use for it.
local reader(vectors, attention, clues) = {
  token_indexers: { tokens: { type: 'word_vectors', vectors: vectors } },
  [if type_of(attention) == 'lambda' && type_of(std.get(attention, 'gate', {})) == 'word' then 'categories']: 'none',
  [if std.member(std.map(type_of, clues), 'parsed_role') then 'roles']: true,
  [if reads_quantities([attention] + clues) then 'relations']: true,
};

{
  lambda(match_weight, gate='category', match='exact'):: {
    type: 'lambda',
    gate: gate,
    match: { type: match, weight: match_weight },
  },

  // For `size`: Muon is more sample-efficient than Adam, which is what counts on a CPU.
  muon(epochs):: {
    batch_size: 128,
    trainer: {
      num_epochs: epochs,
      grad_norm: 10,
      optimizer: { type: 'muon', lr: 5e-3, weight_decay: 0.05 },
      learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 20 },
    },
  },

  esim(attention=dot_product, vectors=profile.vectors, clues=[], size={})::
    local sizes = profile.esim + size;
    local size = sizes;
    size {
      reader: reader(vectors, attention, clues),
      model: {
        type: 'nli_esim',
        embedder: embedder(vectors, { trainable: size.train_vectors, projection_dim: std.get(size, 'projection') }),
        encoder: bilstm(size.width),
        attention: attention,
        clues: clues,
        projection: feedforward(size.width, 1, 0),
        composer: bilstm(size.width) { input_size: size.width },
        classifier: feedforward(size.width, 1, size.dropout) { input_dim: 8 * size.width },
        dropout: size.dropout,
        bfloat16: profile.bfloat16,
        initializer: {
          regexes: [
            ['.*(_linear_layers.*|to_logits\\.)weight|.*weight_ih.*', { type: 'xavier_uniform' }],
            ['.*weight_hh.*', { type: 'orthogonal' }],
            ['.*bias_hh.*', { type: 'lstm_hidden_bias' }],
            ['.*\\.bias$|.*bias_ih.*', { type: 'zero' }],
          ],
        },
      },
    },

  decatt(attention=dot_product, intra_attention=false, vectors=profile.vectors, clues=[], size={})::
    local sizes = profile.decatt + size;
    local size = sizes;
    local layers(input_dim, count=2) = feedforward(size.width, count, size.dropout) { input_dim: input_dim };
    local token_dim = if intra_attention then 2 * size.width else size.width;
    size {
      reader: reader(vectors, attention, clues) { null_token: true },
      model: {
        type: 'nli_decatt',
        embedder: embedder(vectors, { projection_dim: size.width }),
        [if intra_attention then 'encoder']: { type: 'intra_attention', feedforward: layers(size.width) },
        attend: layers(token_dim),
        attention: attention,
        clues: clues,
        comparer: feedforward(size.width, 2, size.dropout),
        classifier: layers(2 * size.width, count=1),
        bfloat16: profile.bfloat16,
        initializer: {
          regexes: [['.*(_linear_layers.*|to_logits\\.|projection\\.)weight', { type: 'xavier_normal' }]],
        },
      },
    },
}
