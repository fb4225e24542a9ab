// What a grid for `lambda-nli reproduce` is built with.
local data = import 'data.libsonnet';
local profile = import 'profiles.libsonnet';

{
  profile:: profile.name,

  seeded(config, seed):: config {
    random_seed: seed,
    numpy_seed: seed,
    pytorch_seed: seed,
    data_loader+: { seed: seed },
  },

  // A run's time on one core. The paper profile is untimed, so its first run gives the estimate.
  minutes(cpu):: { paper: null, cpu: cpu, tiny: 0.2 }[profile.name],

  // Pairs to score on. The tiny profile has fixtures in place of the named sets.
  data(part):: data.mixes(train=[], dev=[part]).dev[0],
}
