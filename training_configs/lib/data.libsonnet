// Turns a config's list of data into training and validation mixes.
local profile = import 'profiles.libsonnet';

local generated = ['nc', 'rs', 'nc_controls', 'rs_controls'];
local named = ['snli', 'sick', 'mnli', 'tiny', 'tiny_nc', 'tiny_rs'] + generated;

// MNLI's dev files serve as its tests, so like a user's file it is validated on a slice of itself.
local has_dev(name) = std.member(named, name) && name != 'mnli';
local held_out = 0.05;

local as_object(part) = if std.isString(part) then { data: part } else part;

local in_profile(name) =
  if profile.name != 'tiny' || std.startsWith(name, 'tiny') then name
  else if std.member(generated, name) then 'tiny_' + name[:2]
  else 'tiny';

// A named set gets its split and the profile's cap, which the part's own cap overrides.
local locate(part, split) =
  local cap = if split == 'train' then profile.generated_cap else profile.generated_dev_cap;
  if !std.member(named, part.data) then part
  else { [if std.member(generated, part.data) then 'cap']: cap }
       + part
       + { data: in_profile(part.data) + ':' + split };

// Applies to data that brings no dev split.
local cut(part, start, end) =
  local bounds = std.get(part, 'slice', [0, 1]);
  local at(share) = bounds[0] + share * (bounds[1] - bounds[0]);
  locate(part, 'train') { slice: [at(start), at(end)] };

local unscaled(part) = { [key]: part[key] for key in std.objectFields(part) if key != 'cap' && key != 'weight' };

local brings_dev(part) = has_dev(part.data) || (profile.name == 'tiny' && part.data == 'mnli');

{
  mixes(train, dev)::
    local parts = std.map(as_object, train);
    if dev != null then {
      train: [locate(part, 'train') for part in parts],
      dev: [locate(as_object(part), 'dev') for part in dev],
    } else {
      train: [if brings_dev(part) then locate(part, 'train') else cut(part, held_out, 1) for part in parts],
      dev: [if brings_dev(part) then locate({ data: part.data }, 'dev') else cut(unscaled(part), 0, held_out) for part in parts],
    },
}
