// What every config imports: `experiment`, and the models to give it.
local data = import 'data.libsonnet';
local finetuning = import 'finetuning.libsonnet';
local models = import 'models.libsonnet';
local profile = import 'profiles.libsonnet';
local transformers = import 'transformers.libsonnet';

models + transformers + finetuning + {
  experiment(model, train, dev=null, seed=13)::
    local mixes = data.mixes(train, dev);
    {
      random_seed: seed,
      numpy_seed: seed,
      pytorch_seed: seed,
      dataset_reader: { type: 'nli_pairs' } + model.reader,
      train_data_path: mixes.train,
      validation_data_path: mixes.dev,
      datasets_for_vocab_creation: ['train'],
      data_loader: { type: 'pairs_by_length', batch_size: model.batch_size, shuffle: true, seed: seed },
      validation_data_loader: { type: 'pairs_by_length', batch_size: 64 },
      model: model.model,
      [if 'archived' in model then 'include_in_archive']: model.archived,
      [if 'vocabulary' in model then 'vocabulary']: model.vocabulary,
      evaluation: { type: 'printing' },
      trainer: model.trainer {
        validation_metric: '+accuracy',
        checkpointer: { type: 'atomic', save_every_num_batches: 2000, keep_most_recent_by_count: 1 },
        callbacks+: [{ type: 'log_profile', profile: profile.name }],
        run_confidence_checks: false,
      },
    },
}
