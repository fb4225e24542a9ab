// Fine-tuning from a checkpoint: a ready model, an archive, an export or a transformers model.
local profile = import 'profiles.libsonnet';
local transformers = import 'transformers.libsonnet';

local relocated(config, key, value) =
  if value == '' || !std.isObject(config) then config
  else { [name]: if name == key then value else relocated(config[name], key, value) for name in std.objectFields(config) };

// An export keeps no path of the machine that made it, so two variables locate its vectors and base.
local here(config, has_adapters) =
  local encoder = if has_adapters then std.extVar('LAMBDA_NLI_ENCODER') else '';
  relocated(relocated(config, 'vectors', std.extVar('LAMBDA_NLI_VECTORS')), 'pretrained', encoder);

local ours(start) =
  local is_transformer = start.reader.type == 'nli_pieces';
  local has_adapters = std.get(start.model, 'adapter_rank') != null;
  {
    reader: here(start.reader, has_adapters),
    model: here(start.model, has_adapters) + { bfloat16: profile.bfloat16 }
           + (if is_transformer then { rehearsal_weight: 0 } else {}),
    vocabulary: { type: 'extend', directory: start.vocabulary },
    [if is_transformer then 'archived']: ['transformer'],
    trainer: {
      grad_norm: if is_transformer then 1 else 10,
      optimizer: { type: 'fused_adam', lr: if is_transformer && !has_adapters then 2e-5 else 4e-4 },
      callbacks: [{ type: 'start_weights', weights: start.weights }],
    },
  };

// The new embedding starts at zero, so it needs a higher rate.
local with_relation_embedding(model) = model {
  model+: { relations: true },
  trainer+: { optimizer+: { parameter_groups: [[['\\.fates\\.relation\\.'], { lr: 3e-3 }]] } },
};

// The clue comes last, where `start_weights` expects a new one. A match by value is widened.
local with_quantity_clue(model) =
  local attention = std.get(model.model, 'attention');
  local match = if std.isObject(attention) then std.get(attention, 'match');
  local by_value = std.isObject(match) && std.get(match, 'type') == 'value';
  model {
    reader+: { relations: true },
    model+: {
      clues: std.get(model.model, 'clues', []) + ['quantity'],
      [if by_value then 'attention']+: { match+: { type: 'quantity' } },
    },
  };

local with_relations(model) =
  if model.reader.type == 'nli_pieces' then with_relation_embedding(model)
  else if std.get(model.reader, 'relations', false) then model
  else with_quantity_clue(model);

{
  // `relations` turns the relations between quantities on, in a model that may lack them.
  trained(name, relations=false)::
    local start = std.parseJson(std.native('describe_start')(name));
    local model =
      if 'model' in start then (if relations then with_relations(ours(start)) else ours(start))
      else if start.takes_lambda then transformers.lambda_transformer(start.pretrained, relations=relations)
      else if relations then error 'relations need a BERT, RoBERTa or DeBERTa-v3 model'
      else transformers.bert(start.pretrained) { trainer+: { optimizer+: { lr: 2e-5 } } };
    model {
      batch_size: 16,
      trainer+: {
        num_epochs: 5,
        learning_rate_scheduler: { type: 'linear_with_warmup', warmup_steps: 0 },
      },
    },
}
