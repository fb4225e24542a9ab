// Each function gives a model with what it asks of the reader, the loader and the trainer.
local profile = import 'profiles.libsonnet';

local dot_product = { type: 'dot_product' };

local feedforward(input_dim, width, layers, dropout) = {
  input_dim: input_dim,
  num_layers: layers,
  hidden_dims: width,
  activations: 'relu',
  dropout: dropout,
};

local bilstm(width) = { type: 'padded_bilstm', hidden_size: width };

local embedder(vectors, settings) = {
  token_embedders: { tokens: { type: 'word_vectors', vectors: vectors } + settings },
};

local indexers(vectors) = { tokens: { type: 'word_vectors', vectors: vectors } };

{
  lambda(match_weight, gate={ type: 'category' }):: {
    type: 'lambda',
    gate: gate,
    match: { type: 'exact', weight: match_weight },
  },

  esim(attention=dot_product, vectors=profile.vectors)::
    local size = profile.esim;
    size {
      reader: { token_indexers: indexers(vectors) },
      model: {
        type: 'nli_esim',
        embedder: embedder(vectors, { trainable: size.train_vectors }),
        encoder: bilstm(size.width),
        attention: attention,
        projection: feedforward(8 * size.width, size.width, 1, 0),
        composer: bilstm(size.width) { input_size: size.width },
        classifier: feedforward(8 * size.width, size.width, 1, size.dropout),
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

  decatt(attention=dot_product, intra_attention=false, vectors=profile.vectors)::
    local size = profile.decatt;
    local layers(input_dim, count=2) = feedforward(input_dim, size.width, count, size.dropout);
    local token_dim = if intra_attention then 2 * size.width else size.width;
    size {
      reader: { token_indexers: indexers(vectors), null_token: true },
      model: {
        type: 'nli_decatt',
        embedder: embedder(vectors, { projection_dim: size.width }),
        [if intra_attention then 'encoder']: { type: 'intra_attention', feedforward: layers(size.width) },
        attend: layers(token_dim),
        attention: attention,
        comparer: layers(2 * token_dim),
        classifier: layers(2 * size.width, count=1),
        bfloat16: profile.bfloat16,
        initializer: {
          regexes: [['.*(_linear_layers.*|to_logits\\.|projection\\.)weight', { type: 'xavier_normal' }]],
        },
      },
    },
}
