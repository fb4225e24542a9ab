// The ablation's transformer rows: a small NLI model, trained on generated edits.
local lib = import 'experiment.libsonnet';
local profile = import 'profiles.libsonnet';

// Oversampled: the kinds of pair with the most dev errors after a short run.
local weak_kinds = [
  { data: 'nc_controls', kinds: ['counts_reordered', 'counts_reordered_changed', 'numbers_traded', 'dates_traded', 'places_traded'], cap_per_kind: 120, seed: 1 },
  { data: 'rs_controls', kinds: ['symmetric_swapped', 'roles_switched'], cap_per_kind: 700, seed: 1 },
  { data: 'rs_controls', kinds: ['symmetric_swapped_roles_switched', 'cleft', 'cleft_roles_switched', 'nouns_reworded', 'nouns_roles_switched'], cap_per_kind: 200, seed: 1 },
];

{
  experiment(match_weight=10, fates=true)::
    local is_tiny = profile.name == 'tiny';  // its encoder has no NLI head, and its data few kinds
    lib.experiment(
      model=lib.lambda_transformer(match_weight=match_weight, fates=fates, rehearsal_weight=if is_tiny then 0 else 1.5),
      train=[
        { data: 'nc_controls', cap_per_kind: 70 },
        { data: 'rs_controls', cap_per_kind: 120 },
        { data: 'passages', cap: 3700 },
        { data: 'paraphrases', cap: 1500 },
        { data: 'snli', cap: 3000 },
        { data: 'mnli', slice: [0.05, 1], cap: 5000 },
      ] + (if is_tiny then [] else weak_kinds),
      dev=[
        { data: 'nc_controls', cap: 150 },
        { data: 'rs_controls', cap: 150 },
        { data: 'passages', cap: 300 },
        { data: 'snli', cap: 600 },
      ],
    ) + { trainer+: { checkpointer+: { save_every_num_batches: 100 } } },
}
