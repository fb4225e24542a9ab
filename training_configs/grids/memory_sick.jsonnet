// The second paper's three models on SICK, and its open question: what should go into memory?
local grid = import '../lib/grid.libsonnet';
local memory = import '../lib/memory.libsonnet';
local tables = import '../lib/memory_tables.libsonnet';

local seeds = [1, 2, 3];
local run_name(name, seed) = '%s-%d' % [name, seed];

local entry(name, title, config, minutes=0.5) = {
  name: name,
  title: title,
  minutes: minutes,
  config(seed):: config,
  needs(seed):: [],
  runs: [run_name(name, seed) for seed in seeds],
};

local on_sick(model) = memory.experiment(model, train='sick');
local fixed(size) = { type: 'fixed', size: size };
local nearest = { type: 'nearest', size: 6 };

// Each differs from memnet_sick.jsonnet in the settings that it names.
local memnet(name, title, settings, minutes=0.5) =
  entry(name, title, (import '../memnet_sick.jsonnet') { model+: settings }, minutes);

local from_pair_lstm(name, title, selector, sharpness=null) = entry(name, title, null, 1.5) {
  config(seed):: on_sick(memory.memnet(
    selector,
    hops=5,
    pair_lstm='{runs}/%s/model.tar.gz' % self.needs(seed),
    sharpness=sharpness,
    size=memory.patient(lr=2e-3, encoder_lr=1e-4),
  )),
  needs(seed):: [run_name('pair_lstm', seed)],
};

local papers = [
  entry('sum', 'sum of embeddings', import '../sum_sick.jsonnet') { published: 75 },
  entry('pair_lstm', 'Pair-LSTM', import '../pair_lstm_sick.jsonnet', 1) { published: 74 },
  memnet('fixed', 'memory network', {}) { published: 58 },
];
local baselines = [
  entry('pair_lstm_tanh', 'Pair-LSTM, with tanh and one rate', on_sick(memory.pair_lstm(size=memory.patient(lr=2e-3))), 1),
  entry('sum_compared', 'sum, with `compare`', on_sick(memory.sum(compare=true, size=memory.patient()))),
  entry(
    'pair_lstm_compared',
    'Pair-LSTM, with tanh, `compare` and max pooling',
    on_sick(memory.pair_lstm(compare=true, pooling='max', size=memory.patient(lr=2e-3))),
    1,
  ),
];
local variants = [
  memnet('empty', 'empty memory', { memory: { type: 'empty' } }),
  memnet('fixed_50', 'fixed, 50 pairs', { memory: fixed(50) }),
  memnet('global', 'global selection of 6', { memory: { type: 'global', size: 6 } }),
  memnet('global_50', 'global selection of 50', { memory: { type: 'global', size: 50 } }),
  memnet('nearest', 'the nearest 6', { memory: nearest }),
  memnet('nearest_labels', 'the nearest 6, with their labels', { memory: nearest, memory_labels: true }),
  memnet('gate', 'fixed, with the forget gate', { forget_gate: true }),
  memnet('filters', 'fixed, with 4 temporal filters', { temporal_filters: 4 }),
  memnet('dense', 'fixed, 2,000 pairs', { memory: fixed(2000) }, 1.5),
  memnet('sparse', 'fixed, 2,000 pairs, sparse attention', { memory: fixed(2000), sparse: true }, 5),
  from_pair_lstm('lstm_empty', "the Pair-LSTM's encoder, empty memory", { type: 'empty' }),
  from_pair_lstm('lstm_fixed', "the Pair-LSTM's encoder, fixed", fixed(6)),
  from_pair_lstm('lstm_blunt', 'the same, with `sharpness` 1', fixed(6), sharpness=1),
];

{
  runs: [
    {
      name: run_name(each.name, seed),
      config: grid.seeded(each.config(seed), seed),
      needs: each.needs(seed),
      scored_on: tables.scored_on('sick'),
      minutes: grid.minutes(each.minutes),
    }
    for each in papers + baselines + variants
    for seed in seeds
  ],
  tables: [
    tables.data_table(papers[0].runs[0]),
    tables.table('models', papers + baselines),
    tables.table('memories', [variants[0], { title: 'fixed, 6 pairs', runs: papers[2].runs }] + variants[1:]),
  ],
}
