// The second paper's three models on SNLI, and its sweeps over hops and context size.
local grid = import '../lib/grid.libsonnet';
local tables = import '../lib/memory_tables.libsonnet';

local pair_lstm = import '../pair_lstm_snli.jsonnet';
local memnet = import '../memnet_snli.jsonnet';
local usual = { hops: memnet.model.hops, size: memnet.model.memory.size };
local hop_counts = [1, 2, 3, 5, 7, 9];
local sizes = [0, 1, 3, 10, 25, 50, 100];

local run(name, config, minutes) =
  { name: name, config: config, minutes: grid.minutes(minutes), scored_on: tables.scored_on('snli') };

local name(hops=usual.hops, size=usual.size) = 'memnet-%d_hops-%d_pairs' % [hops, size];
local memnet_run(hops=usual.hops, size=usual.size) =
  local selector = if size == 0 then { type: 'empty' } else { type: 'fixed', size: size };
  run(name(hops, size), memnet { model+: { hops: hops, memory: selector } }, 2);

local sweep(name, x_label, points, log_x) = {
  name: name,
  x_label: x_label,
  y_label: 'weighted F1, %',
  log_x: log_x,
  panels: [{
    title: 'the memory network on SNLI',
    lines: [
      { title: split, points: [point { on: split, metric: 'weighted_f1' } for point in points] }
      for split in ['dev', 'test']
    ],
  }],
};

{
  runs: [run('sum', import '../sum_snli.jsonnet', 2), run('pair_lstm', pair_lstm, 12)]
        + [run('pair_lstm_tanh', pair_lstm { model+: { classifier+: { activations: 'tanh' } } }, 9)]
        + [memnet_run(hops=hops) for hops in hop_counts]
        + [memnet_run(size=size) for size in sizes if size != usual.size],
  tables: [
    tables.data_table('sum'),
    tables.table('models', [
      { title: 'sum of embeddings', runs: ['sum'], published: 68 },
      { title: 'Pair-LSTM', runs: ['pair_lstm'], published: 79.5 },
      { title: 'memory network', runs: [name()], published: 71.6 },
      { title: 'the same, with an empty memory', runs: [name(size=0)] },
      { title: 'Pair-LSTM, with tanh', runs: ['pair_lstm_tanh'] },
    ]),
  ],
  plots: [
    sweep('hops', 'hops, over %d pairs' % usual.size, [{ x: hops, runs: [name(hops=hops)] } for hops in hop_counts], false),
    sweep('context', 'pairs in memory, with %d hops' % usual.hops, [{ x: size, runs: [name(size=size)] } for size in sizes], true),
  ],
}
