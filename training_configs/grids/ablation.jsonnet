// The ablation study of the models' parts.
local grid = import '../lib/grid.libsonnet';

local small = { ordinary: null, per_kind: 200, minutes: 3.5 };
local transformer = { ordinary: 6000, per_kind: 100, minutes: 35 };

local row(name, title, config, seeds=[13], size=small) = {
  title: title + (if std.length(seeds) > 1 then ' (%d seeds)' % std.length(seeds) else ''),
  size: size,
  runs:
    if seeds == [] then [{ name: name, config: config, trained: false }]
    else [{ name: '%s-%d' % [name, seed], config: grid.seeded(config, seed) } for seed in seeds],
};
local rows = [
  row('esim', 'plain ESIM', import '../ablation/esim.jsonnet'),
  row('exact_feature', 'plain ESIM with an exact-match feature', import '../ablation/exact_feature.jsonnet'),
  row('thesis', "the thesis's lambda ESIM", import '../ablation/thesis.jsonnet'),
  row('value_match', '+ matching by value', import '../ablation/value_match.jsonnet'),
  row('word_gate', '+ the word gate, no tagger', import '../ablation/word_gate.jsonnet'),
  row('match_clue', '+ the match clue', import '../ablation/match_clue.jsonnet'),
  row('order_clue', '+ the order clue', import '../ablation/order_clue.jsonnet', [13, 14, 15]),
  row('parsed_roles', '+ parsed roles', import '../ablation/parsed_roles.jsonnet'),
  row('clues_alone', 'match and order clues, without λ', import '../ablation/clues_alone.jsonnet', [13, 14, 15]),
  row('decatt', 'lambda DecAtt with the match clue', import '../ablation/decatt.jsonnet'),
  row('decatt_roles', '+ the order clue', import '../ablation/decatt_roles.jsonnet'),
  row('base_transformer', 'nli-deberta-v3-xsmall', import '../ablation/base_transformer.jsonnet', [], transformer),
  row('transformer', 'fine-tuned without λ', import '../ablation/transformer.jsonnet', size=transformer),
  row('lambda_transformer', 'fine-tuned with λ', import '../ablation/lambda_transformer.jsonnet', size=transformer),
];

// The fixtures have no unseen corpora.
local generated = ['nc_controls', 'rs_controls'] + (if grid.profile == 'tiny' then [] else ['nc_unseen', 'rs_unseen']);
local scored_on(size) = {
  snli: grid.data({ data: 'snli:test', cap: size.ordinary }),
  mnli: grid.data({ data: 'mnli:dev_matched', cap: size.ordinary }),
  rs: grid.data({ data: 'rs:test', cap: 5 * size.per_kind }),
} + { [name]: grid.data({ data: name + ':test', cap: null, cap_per_kind: size.per_kind }) for name in generated };

local cells(row) =
  local score(on, metric='accuracy') = { runs: [run.name for run in row.runs], on: on, metric: metric, spread: false };
  [score('snli'), score('mnli')] + [[score(name, 'mean'), score(name, 'worst')] for name in generated] + [score('rs')];

{
  runs: [run { scored_on: scored_on(row.size), minutes: grid.minutes(row.size.minutes) } for row in rows for run in row.runs],
  tables: [{
    name: 'parts',
    columns: ['model', 'SNLI test', 'MNLI matched'] + ['`%s`' % name for name in generated + ['rs']],
    rows: [[row.title] + cells(row) for row in rows],
  }],
}
