"""Writes the `relations` set. Its splits share their wordings, so it has no test split."""

import random
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.generators.derived_sets import Origin, SourceFiles, source_pairs, write_set
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.relations import frames
from lambda_nli.generators.relations.wordings import CONTRASTS
from lambda_nli.generators.splits import Split, stable_hash
from lambda_nli.generators.templates import GeneratedPair

# Raise this when the same sources would give other pairs: the cache is keyed by it.
RULES_VERSION = 2

_DRAWS = {Split.TRAIN: 13_000, Split.DEV: 600}
SPLITS = tuple(_DRAWS)
_FRAMES = {
    frames.converses: 16,
    frames.both_ways: 1,
    frames.counts: 3,
    frames.hedges: 1,
}
_USES_OF_A_WORD = 30
_MAX_SENTENCE_CHARS = 140
_CONTRAST_OF_WORD = {word: line for line in CONTRASTS for alike in line for word in alike}
# Under these, an opposite need not contradict: "not big" and "not small".
_LOOSENERS = re.compile(r"n't|\?|\b(not|no|if|or|may|might|some|can|could|whether)\b", re.I)


def write_relations(sources: SourceFiles, folder: Path, seed: int = 0) -> None:
    rows = (row for split in _DRAWS for row in _rows(sources, split, seed))
    write_set("relations", RULES_VERSION, seed, sources, rows, folder)


def _rows(sources: SourceFiles, split: Split, seed: int) -> Iterator[Row]:
    rng = random.Random(f"{seed} {split}")
    fillers = Fillers(split, rng)
    for frame in rng.choices(list(_FRAMES), list(_FRAMES.values()), k=_DRAWS[split]):
        yield from (_row(pair, split, "wordings", frame.__name__) for pair in frame(fillers))
    for origin in (Origin.MNLI, Origin.ENTITIES):
        pairs = source_pairs(sources[split][origin], origin, split)
        for pair in contrasts(pairs, rng):
            yield _row(pair, split, origin, stable_hash(pair.premise).hex())


def _row(pair: GeneratedPair, split: Split, source: str, template_id: str) -> Row:
    kind = pair.kind
    return Row(split, pair.premise, pair.hypothesis, kind.label, kind.name, source, template_id)


def contrasts(pairs: Iterable[Pair], rng: random.Random) -> Iterator[GeneratedPair]:
    """An entailed pair, with one word of its claim kept in meaning, and with it turned around."""
    uses: Counter[str] = Counter()
    for pair in pairs:
        if pair.label != ENTAILMENT or len(pair.premise) > _MAX_SENTENCE_CHARS:
            continue
        premise, claim = (
            text.removesuffix(".").split() for text in (pair.premise, pair.hypothesis)
        )
        for place, word in enumerate(claim):
            line = _CONTRAST_OF_WORD.get(word)
            if not line or uses[word] == _USES_OF_A_WORD:
                continue
            related = [each for each in premise if any(each in alike for alike in line)]
            if related == [word] and not _LOOSENERS.search(f"{pair.premise} {pair.hypothesis}"):
                uses[word] += 1
                same = next(alike for alike in line if word in alike)
                other = rng.choice([alike for alike in line if alike is not same])
                for words, kind in (
                    (same, Kind("word_kept", Label.ENTAILMENT)),
                    (other, Kind("word_opposed", Label.CONTRADICTION)),
                ):
                    edited = " ".join([*claim[:place], rng.choice(words), *claim[place + 1 :]])
                    yield GeneratedPair(pair.premise, f"{edited}.", kind)
                break
