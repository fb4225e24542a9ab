// The thesis's proposed ablation (6.2.3): how few generated pairs are enough, with and without λ?
local budget = import '../lib/budget.libsonnet';
local grid = import '../lib/grid.libsonnet';
local configs = import '../lib/thesis_configs.libsonnet';

local models = [['esim', 'ESIM'], ['l_esim', 'λ ESIM']];
local amounts = { paper: [100, 1000, 10000, 100000], cpu: [20, 100, 600, 6000], tiny: [20, 100] }[grid.profile];
local tests = [
  ['nc', 'NER-changed', 'accuracy'],
  ['rs', 'role-switched', 'accuracy'],
  ['snli', 'SNLI', 'accuracy'],
  ['nc_controls', 'NER-changed with controls', 'two_way_accuracy'],
  ['rs_controls', 'role-switched with controls', 'two_way_accuracy'],
];

// On the reduced budget a small amount is repeated, so that runs differ only in distinct pairs.
local with_amount(config, amount) =
  local parts = config.train_data_path;
  local reduced = grid.profile == 'cpu';
  budget.once(config) {
    train_data_path:
      [parts[0] { [if reduced then 'cap']: budget.examples / 2 }]
      + [part { cap: amount, [if reduced then 'weight']: budget.examples / 4 / amount } for part in parts[1:]],
  };

local name(model, amount) = '%s-%d' % [model[0], amount];
local figure(model, amount, test) = { runs: [name(model, amount)], on: test[0], metric: test[2] };

{
  runs: [
    {
      name: name(model, amount),
      config: with_amount(configs[model[0] + '_snli_rs_nc'], amount),
      scored_on: { [test[0]]: budget.sample(test[0] + ':test') for test in tests },
      minutes: budget.minutes(model[0]),
    }
    for model in models
    for amount in amounts
  ],
  tables: [{
    name: 'amount',
    columns: ['pairs of each generated set', 'model'] + [test[1] for test in tests],
    rows: [[amount, model[1]] + [figure(model, amount, test) for test in tests] for amount in amounts for model in models],
  }],
  plots: [{
    name: 'amount_plot',
    x_label: 'distinct pairs of each generated set',
    y_label: 'test accuracy, %',
    log_x: true,
    panels: [
      {
        title: test[1],
        lines: [{ title: model[1], points: [{ x: amount } + figure(model, amount, test) for amount in amounts] } for model in models],
      }
      for test in tests[:3]
    ],
  }],
}
