"""Writes the `assertions` set, in which each claim comes under both labels."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import cycle
from pathlib import Path

from lambda_nli.data.pair_files import PairFile
from lambda_nli.generators.assertions import actors, stances, two_parties, written_sentences
from lambda_nli.generators.assertions.real_sentences import Found, Rewording, usable_rewordings
from lambda_nli.generators.assertions.scenes import Material, Sourced, draw_scene
from lambda_nli.generators.assertions.schemes import ClaimScheme, Topic, sentence
from lambda_nli.generators.derived_sets import TrainingFiles, write_set
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import Label
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.splits import Split, skeleton, split_of_sentence, stable_hash

# Raise this when the same sources would give other pairs: the cache is keyed by it.
RULES_VERSION = 1

# The short premises of vitaminc are often absurd, and those of mnli are scraps of fiction.
SOURCES = ("wiki_nli", "new_protocols", "wanli", "fever")
KINDS: Mapping[str, Sequence[ClaimScheme]] = {
    "modifier": actors.MODIFIER,
    "converse": two_parties.CONVERSE,
    "nominalisation": two_parties.NOMINALISATION,
    "exception": actors.EXCEPTION,
    "comparative": two_parties.COMPARATIVE,
    "symmetric": two_parties.SYMMETRIC,
    "alias": actors.ALIAS,
    "someone_else": actors.SOMEONE_ELSE,
    "report": stances.REPORT,
    "allegation": stances.ALLEGATION,
    "denial": stances.DENIAL,
    "condition": stances.CONDITION,
    "plan": stances.PLAN,
    "hedge": stances.HEDGE,
    "question": stances.QUESTION,
}
CLAIMS_OF_A_KIND = {Split.TRAIN: 700, Split.DEV: 50, Split.TEST: 50}

_USES_OF_A_PATTERN = 12
_WRITTEN = {
    Topic.STATEMENT: written_sentences.STATEMENTS,
    Topic.PERSONAL_DEED: written_sentences.PERSONAL_DEEDS,
    Topic.CORPORATE_DEED: written_sentences.CORPORATE_DEEDS,
    Topic.OFFENCE: written_sentences.OFFENCES,
}


def write_assertions(sources: TrainingFiles, folder: Path, seed: int = 0) -> None:
    materials = gather_material(sources)
    rows = (row for split in Split for row in _rows(materials[split], split, seed))
    write_set("assertions", RULES_VERSION, seed, dict.fromkeys(Split, sources), rows, folder)


def gather_material(sources: TrainingFiles) -> dict[Split, Material]:
    real: dict[Split | None, dict[Topic, list[Sourced]]] = defaultdict(lambda: defaultdict(list))
    for name, path in sources.items():
        for topic, rewording in _varied(usable_rewordings(PairFile(path, skip_bad=True))):
            real[split_of_sentence(rewording.premise)][topic].append(Sourced(rewording, name))
    return {split: Material(real[split], _written(split)) for split in Split}


def _varied(found: Iterable[Found]) -> Iterator[tuple[Topic, Rewording]]:
    """Each sentence once, and few alike: an encyclopedia has thousands of "X is a film"."""
    uses: Counter[str] = Counter()
    seen = set()
    for rewording, is_a_deed in sorted(
        found, key=lambda f: f.rewording.premise == f.rewording.claim
    ):
        words = rewording.premise.split()
        pattern = words[0] if is_a_deed else " ".join(skeleton(rewording.claim)[:2])
        if rewording.premise not in seen and uses[pattern] < _USES_OF_A_PATTERN:
            seen.add(rewording.premise)
            uses[pattern] += 1
            yield Topic.PERSONAL_DEED if is_a_deed else Topic.STATEMENT, rewording


def _written(split: Split) -> dict[Topic, list[Rewording]]:
    """These are too few for a hash to give each split its tenth, so they are dealt in turn."""
    turns = (Split.TEST, Split.DEV, *[Split.TRAIN] * 8)
    return {
        topic: [line for line, turn in zip(lines, cycle(turns)) if turn is split]
        for topic, lines in _WRITTEN.items()
    }


def _rows(material: Material, split: Split, seed: int) -> list[Row]:
    rows: list[Row] = []
    for kind, schemes in KINDS.items():
        rng = random.Random(f"{seed} {split} {kind}")
        fillers = Fillers(split, rng)
        for scheme in rng.choices(schemes, [s.weight for s in schemes], k=CLAIMS_OF_A_KIND[split]):
            rows += claim_under_both_labels(kind, scheme, material, fillers)
    random.Random(f"{seed} {split}").shuffle(rows)
    return list(dict.fromkeys(rows))


def claim_under_both_labels(
    kind: str, scheme: ClaimScheme, material: Material, fillers: Fillers
) -> Iterator[Row]:
    rng = fillers.rng
    others = scheme.others
    [other_label] = rng.choices(list(others), [len(each) for each in others.values()])
    # "It is false that she sold the farm to Bo" does not contradict "She sold the farm".
    may_say_less = scheme.is_upward and other_label is Label.NEUTRAL
    scene = draw_scene(scheme, material, fillers, may_say_less)
    wording = rng.choice(scheme.claims)
    claim = sentence(wording, scene.claim_slots, rng)
    template_id = stable_hash(scene.template).hex()
    choices = {Label.ENTAILMENT: scheme.entailing, other_label: others[other_label]}
    for label, premises in choices.items():
        texts = (sentence(w, scene.premise_slots, rng) for w in rng.sample(premises, len(premises)))
        premise = next(text for text in texts if text != claim)
        yield Row(
            fillers.split, premise, claim, label, f"{kind}_{label}", scene.source, template_id
        )
