// How the memory networks' grids evaluate a run and tabulate it.
local grid = import 'grid.libsonnet';

local splits = ['dev', 'test'];
local metrics = [['accuracy', 'accuracy'], ['macro_f1', 'macro F1'], ['weighted_f1', 'weighted F1']];

{
  scored_on(data):: { [split]: grid.data(data + ':' + split) for split in splits },

  // An entry has a `title` and its `runs`, and may have the paper's dev figure as `published`.
  table(name, entries):: {
    name: name,
    columns: ['model'] + [split + ' ' + metric[1] for split in splits for metric in metrics],
    rows: [
      [entry.title] + [
        { runs: entry.runs, on: split, metric: metric[0] }
        + if 'published' in entry && [split, metric[0]] == ['dev', 'weighted_f1'] then { published: entry.published } else {}
        for split in splits
        for metric in metrics
      ]
      for entry in entries
    ],
  },

  data_table(run):: {
    name: 'data',
    columns: ['training pairs', 'dev pairs'] + ['always the commonest label: %s accuracy' % split for split in splits],
    rows: [
      [{ runs: [run], size: part } for part in ['train', 'dev']]
      + [{ runs: [run], on: split, metric: 'majority' } for split in splits],
    ],
  },
}
