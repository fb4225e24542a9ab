// The networks and the data of `fast`'s later stages, and of its pilots.
local lib = import 'experiment.libsonnet';
local profile = import 'profiles.libsonnet';

local bilstm(epochs) = lib.esim(
  attention=lib.lambda(match_weight=200, gate='word', match='quantity'),
  clues=[{ type: 'match', match: 'value', by_shape: true }, 'order', 'quantity'],
  size=lib.muon(epochs) { width: 128, projection: 160, dropout: 0.15, train_vectors: false },
);

local by_kind(data, count, more={}) = { data: data, cap: null, cap_per_kind: count } + more;
local seeded(seed, parts) = [part { seed: seed } for part in parts];

local claims = [{ data: name } for name in ['written_claims', 'defacto', 'factcg', 'fool_me_twice']];

local generated = [
  { data: 'assertions' },
  { data: 'relations', cap: 12000 },
  by_kind('nc_controls', 250),
  by_kind('rs_controls', 400),
  by_kind('rs_controls', 2000, { kinds: ['symmetric_swapped', 'roles_switched'] }),
  { data: 'passages', cap: 4000 },
  by_kind('paraphrases', 1500),
  by_kind('nc_controls', 40, { lowercase: true }),
  by_kind('rs_controls', 80, { lowercase: true }),
];

local unrelated = [{ data: name, cap: 1500, edit: 'unrelated' } for name in ['wiki_nli', 'wanli', 'assertions', 'quantities']];

{
  real_mix: seeded(5, [
    { data: 'snli' },
    { data: 'snli_counterfactual' },
    { data: 'mnli', slice: [0.05, 1] },
    { data: 'new_protocols' },
    { data: 'new_protocols_contrast' },
    { data: 'wiki_nli' },
    { data: 'wanli' },
    { data: 'scitail', skip_bad: true },  // one premise is too long
    { data: 'paws_wiki' },
    { data: 'vitaminc', weight: 2 },
    { data: 'fever', cap: 12000 },
    { data: 'written_pairs', weight: 4 },
    { data: 'quantities', weight: 2 },
  ] + claims + generated + unrelated),

  // The teacher is slow, so it reads a part of the pairs, and the rest keep their gold labels.
  distilled_mix:
    local teacher = { teacher: if profile.name == 'tiny' then 'fast' else 'accurate', teacher_weight: 0.7 };
    local mnli = { data: 'mnli', slice: [0.05, 1] };
    seeded(6, [
      part + teacher
      for part in [
        { data: 'snli', slice: [0, 0.1], weight: 2 },
        { data: 'snli', cap: 6000, edit: 'reversed' },
        mnli { cap: 4000, edit: 'reversed' },
        { data: 'vitaminc', cap: 3000, edit: 'reversed' },
        { data: 'wanli', cap: 4000 },
        { data: 'written_pairs', edit: 'reversed', weight: 2 },
      ]
    ] + [
      { data: 'snli', slice: [0.1, 1], cap: 100000 },
      mnli { cap: 35000 },
      { data: 'new_protocols', cap: 8000 },
      { data: 'paws_wiki' },
      { data: 'vitaminc' },
      { data: 'written_pairs', weight: 3 },
      { data: 'written_claims' },
      { data: 'defacto' },
      { data: 'fool_me_twice' },
      { data: 'quantities' },
    ] + generated + unrelated),

  later_stage(start, train, epochs, lr)::
    local round = lib.muon(epochs);
    lib.experiment(
      lib.trained(start, relations=true) + {
        reader+: { wide_passages: true },
        vocabulary+: { type: 'from_files' },  // more words would make the export too large
        batch_size: round.batch_size,
        // `verify` retrieves by these vectors, so they stay as `accurate` met them in training.
        trainer+: round.trainer { optimizer+: { lr: lr }, no_grad: ['^embedder\\.'] },
      },
      train,
      dev=[
        { data: 'snli', cap: 3000 },
        { data: 'mnli:train', slice: [0, 0.05] },
        { data: 'vitaminc' },
        { data: 'written_pairs' },
        { data: 'nc_controls', cap: 400 },
        { data: 'rs_controls', cap: 400 },
      ],
    ),

  bilstm:: bilstm,

  convolution(epochs, width=192):: bilstm(epochs) + {
    model+: {
      embedder+: { token_embedders+: { tokens+: { projection_dim: 160 } } },
      encoder: { type: 'dilated_convolution', hidden_size: width, dilations: [1, 2, 4] },
      projection+: { hidden_dims: width },
      composer: { type: 'dilated_convolution', input_size: width, hidden_size: width, dilations: [1, 2] },
      classifier+: { input_dim: 4 * width, hidden_dims: width },
    },
  },

  pilot(model):: lib.experiment(
    model,
    train=[
      { data: 'snli', cap: 40000 },
      { data: 'mnli', slice: [0.05, 1], cap: 10000 },
      { data: 'vitaminc', cap: 6000 },
      { data: 'rs_controls', cap: 4000 },
    ],
    dev=[{ data: 'snli', cap: 3000 }],
  ),
}
