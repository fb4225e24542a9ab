// Turns a config's list of data into training and validation mixes.
local profile = import 'profiles.libsonnet';

local held_out = 0.05;

local as_parts(data) = [
  if std.isString(part) then { data: part } else part
  for part in (if std.isArray(data) then data else [data])
];

local set_name(part) = std.split(part.data, ':')[0];
// From the table in lambda_nli/generators/named_sets.py; null for a file.
local described(name) = std.parseJson(std.native('describe_set')(name));
local is_named(part) = described(set_name(part)) != null;
local in_profile(name) = if profile.name == 'tiny' then described(name).in_tiny_profile else name;

// A named set gets its split, and the profile's cap unless the part has its own.
local locate(part, use) =
  local name = set_name(part);
  local stated = part.data[std.length(name) + 1:];
  local split =
    if stated != '' && in_profile(name) == name then stated
    else if use == 'dev' && in_profile(name) == 'mnli' then 'dev_matched'
    else use;
  local cap = if use == 'train' then profile.generated_cap else profile.generated_dev_cap;
  if !is_named(part) then part
  else { [if described(name).is_capped then 'cap']: cap }
       + (if in_profile(name) == name then part else std.mergePatch(part, { kinds: null }))  // fixtures lack some
       + { data: in_profile(name) + ':' + split };

// MNLI's dev files serve as its test sets, so like a user's file it is validated on a held-out slice.
local brings_dev(part) = is_named(part) && in_profile(set_name(part)) != 'mnli';

local cut(part, start, end) =
  local bounds = std.get(part, 'slice', [0, 1]);
  local at(share) = bounds[0] + share * (bounds[1] - bounds[0]);
  locate(part, 'train') { slice: [at(start), at(end)] };

local train_share(part) = if brings_dev(part) then locate(part, 'train') else cut(part, held_out, 1);

local dev_share(part) =
  if brings_dev(part) then locate({ data: set_name(part) }, 'dev')
  else cut(std.mergePatch(part, { cap: null, weight: null }), 0, held_out) + (
    if 'teacher' in part then { teacher_weight: 0 } else {}  // where there is a label, it alone counts
  );

{
  mixes(train, dev)::
    if dev == null then {
      train: std.map(train_share, as_parts(train)),
      dev: std.map(dev_share, as_parts(train)),
    } else {
      train: [locate(part, 'train') for part in as_parts(train)],
      dev: [locate(part, 'dev') for part in as_parts(dev)],
    },
}
