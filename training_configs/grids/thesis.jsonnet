// The thesis's five models on its eight mixes, and its two lambda models from a flat start.
local budget = import '../lib/budget.libsonnet';
local configs = import '../lib/thesis_configs.libsonnet';
local examples = import '../lib/thesis_examples.libsonnet';
local published = import '../lib/thesis_figures.libsonnet';

local models = ['decatt', 'esim', 'l_decatt', 'l_esim', 'bert'];
local lambda_models = ['l_decatt', 'l_esim'];
local titles = { decatt: 'DecAtt', esim: 'ESIM', l_decatt: 'λ DecAtt', l_esim: 'λ ESIM', bert: 'BERT' };
local mixes(base) = [base + added for added in ['', '_nc', '_rs', '_rs_nc']];
local mix_title(mix) = std.asciiUpper(std.strReplace(mix, '_', ' + '));

local test(key, title, data, metric='accuracy') = { key: key, title: title, data: data, metric: metric };
local generated_tests = [
  test('nc', 'NC', 'nc:test'),
  test('rs', 'RS', 'rs:test'),
  test('nc_controls', 'NC with controls', 'nc_controls:test', 'two_way_accuracy'),
  test('rs_controls', 'RS with controls', 'rs_controls:test', 'two_way_accuracy'),
];
local tests = {
  snli: [test('snli', 'SNLI', 'snli:test')] + generated_tests,
  mnli: [test('matched', 'matched', 'mnli:dev_matched'), test('mismatched', 'mismatched', 'mnli:dev_mismatched')] + generated_tests,
};

local shown_mix = 'snli_rs_nc';
local run(model, mix) = {
  name: model + '_' + mix,
  config: budget.of(configs[self.name]),
  scored_on: { [each.key]: budget.sample(each.data) for each in tests[mix[:4]] },
  [if mix == shown_mix then 'examples']: [each.pair for each in examples.table_17 + examples.table_18],
  minutes: budget.minutes(model),
};
local flat_start(model) =
  local usual = run(model, 'snli_nc');
  usual {
    name: usual.name + '_flat',
    config: usual.config { model+: { attention+: { gate: { type: 'category', initial: 0.5 } } } },
  };

local columns(base) = [test('train', 'training', null)] + tests[base];
local cells(name, base, figures={}, index=0) = [
  {
    runs: [name],
    on: each.key,
    metric: each.metric,
    [if each.key in figures then 'published']: figures[each.key][index],
  }
  for each in columns(base)
];

local accuracy_table(name, base) = {
  name: name,
  columns: ['trained on', 'model'] + [each.title for each in columns(base)],
  rows: [
    [if index == 0 then mix_title(mix) else '', titles[models[index]]]
    + cells(models[index] + '_' + mix, base, published.accuracy[mix], index)
    for mix in mixes(base)
    for index in std.range(0, 4)
  ],
};

local examples_table(name, first) = {
  name: name,
  columns: ['kind', 'premise → hypothesis'] + [titles[model] for model in models],
  rows: std.mapWithIndex(
    function(index, each) [each.kind, each.shown] + [{ runs: [model + '_' + shown_mix], example: first + index } for model in models],
    examples[name],
  ),
};

local leaky(x) = if x < 0 then 0.1 * x else x;
local as_lambda(weights) = [[1 - leaky(1 - leaky(weight)) for weight in row] for row in weights];
local stages(model, name) = [{ title: titles[model] + ', ' + stage, runs: [name], stage: stage } for stage in ['initial', 'learnt']];

{
  runs: [run(model, mix) for mix in mixes('snli') + mixes('mnli') for model in models]
        + std.map(flat_start, lambda_models),
  tables: [
    accuracy_table('table_12', 'snli'),
    accuracy_table('table_13', 'mnli'),
    examples_table('table_17', 0),
    examples_table('table_18', std.length(examples.table_17)),
    {
      name: 'flat_start',
      columns: ['model', 'λ starts'] + [each.title for each in columns('snli')],
      rows: [
        [titles[model], start[0]] + cells(model + '_snli_nc' + start[1], 'snli')
        for model in lambda_models
        for start in [['as in the thesis', ''], ['at 0.5', '_flat']]
      ],
    },
  ],
  lambda_maps: [
    local weights = published.weights[name];
    {
      name: name,
      rows: [
        stages(model, model + '_' + weights.mix) + [{ title: titles[model] + ', in the thesis', values: as_lambda(weights[model]) }]
        for model in lambda_models
      ],
    }
    for name in std.objectFields(published.weights)
  ] + [{ name: 'flat_start_lambda', rows: [stages(model, model + '_snli_nc_flat') for model in lambda_models] }],
}
