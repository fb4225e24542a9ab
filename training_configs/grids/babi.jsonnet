// The memory module on the twenty bAbI tasks, with 1,000 questions a task.
local grid = import '../lib/grid.libsonnet';
local memory = import '../lib/memory.libsonnet';

// Accuracy in Sukhbaatar et al. (2015), Table 1, column "PE LS RN".
local tasks = [
  ['one supporting fact', 100],
  ['two supporting facts', 91.7],
  ['three supporting facts', 59.7],
  ['two-argument relations', 97.2],
  ['three-argument relations', 86.9],
  ['yes or no', 92.4],
  ['counting', 82.7],
  ['lists and sets', 90],
  ['simple negation', 86.8],
  ['indefinite knowledge', 84.9],
  ['basic coreference', 99.1],
  ['conjunction', 99.8],
  ['compound coreference', 99.6],
  ['time reasoning', 98.3],
  ['basic deduction', 100],
  ['basic induction', 98.7],
  ['positional reasoning', 49],
  ['size reasoning', 88.9],
  ['path finding', 17.2],
  ['motivations', 100],
];
local numbers = std.range(1, std.length(tasks));
local name(task) = 'memnet_babi-%02d' % task;

local row(title, runs, published) = [
  title,
  { runs: runs, on: 'train', spread: false },
  { runs: runs, on: 'dev', spread: false },
  { runs: runs, on: 'test', spread: false, published: published },
];

local run(task, suffix='', changes={}) = {
  name: name(task) + suffix,
  config: memory.babi(task) + changes,
  scored_on: { dev: memory.babi_data(task, 'dev'), test: memory.babi_data(task, 'test') },
  minutes: grid.minutes(0.6),
};

// Counting is the one task that ends more than 5 points behind.
local counting = 7;
local remedies = [
  ['_starts', '30 starts', { model+: { starts: 30 } }],
  ['_rate', 'twice the learning rate', { trainer+: { optimizer+: { lr: 0.01 } } }],
  ['_decay', 'weight decay', { trainer+: { optimizer+: { weight_decay: 0.02 } } }],
];

{
  runs: [run(task) for task in numbers] + [run(counting, remedy[0], remedy[2]) for remedy in remedies],
  tables: [
    {
      name: 'tasks',
      columns: ['task', 'train', 'dev', 'test'],
      rows: [row('%d. %s' % [task, tasks[task - 1][0]], [name(task)], tasks[task - 1][1]) for task in numbers]
            + [row('mean', std.map(name, numbers), 86.1)],
    },
    {
      name: 'counting',
      columns: ['counting, with', 'train', 'dev', 'test'],
      rows: [row(remedy[1], [name(counting) + remedy[0]], tasks[counting - 1][1]) for remedy in remedies],
    },
  ],
}
