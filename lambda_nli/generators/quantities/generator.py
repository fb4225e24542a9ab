"""Writes the `quantities` set: fills frames with contrasts, kind by kind."""

import random
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from lambda_nli.data.pair_files import PairFile
from lambda_nli.generators.derived_sets import Origin, TrainingFiles, source_pairs, write_set
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import Label
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.quantities import (
    amounts,
    clock,
    dates,
    measures,
    sequence,
    shares,
    signs,
    totals,
)
from lambda_nli.generators.quantities.frames import (
    WRITTEN,
    PairFrame,
    QuantitySlot,
    SlotSort,
    written_frames,
)
from lambda_nli.generators.quantities.phrases import Contrast
from lambda_nli.generators.quantities.real_frames import real_frames
from lambda_nli.generators.splits import Split, skeleton, split_of_sentence, stable_hash
from lambda_nli.text.english.articles import capitalise
from lambda_nli.text.english.function_words import AUXILIARIES, BE
from lambda_nli.text.english.inflections import verb_lemma, verb_tags

# Raise this when the same sources would give other pairs: the cache is keyed by it.
RULES_VERSION = 3

SOURCES = ("mnli", "vitaminc", "fever", "wanli", "new_protocols")
# Of each kind. A contrast is two pairs.
CONTRASTS = {Split.TRAIN: 600, Split.DEV: 40, Split.TEST: 40}
_ATTEMPTS_PER_CONTRAST = 8
# Of frames that are written, reworded by people or by rule, and copied: the weight of each, which
# is less where it has fewer frames than that. Written ones always have theirs.
_WRITTEN_WEIGHT, _REWORDED_WEIGHT, _COPIED_WEIGHT = 30, 50, 25
_FRAMES_PER_SENTENCE = 2
# A share is drawn from all of 0 to 100%, and so would not add up with another.
_OTHER_SHARE = re.compile(r"\{1\}|%|per ?cent")


class _WeightedDraw(NamedTuple):
    draw: Callable[[QuantitySlot, random.Random], Contrast | None]
    sorts: Sequence[SlotSort]
    weight: int = 1
    negates: bool = False


_LARGE = (SlotSort.COUNT, SlotSort.MONEY)
_AMOUNTS = (*_LARGE, *_LARGE, SlotSort.PERCENT, SlotSort.MEASURE, SlotSort.DURATION)
KINDS = {
    "unit": (
        _WeightedDraw(measures.respelled_unit, [SlotSort.MEASURE], 3),
        _WeightedDraw(measures.exact_conversion, [SlotSort.MEASURE], 4),
        _WeightedDraw(measures.rough_conversion, [SlotSort.MEASURE], 3),
    ),
    "currency": (_WeightedDraw(amounts.currencies, [SlotSort.MONEY]),),
    "sign": (
        _WeightedDraw(signs.signs, [SlotSort.TEMPERATURE, SlotSort.CHANGE], 3),
        _WeightedDraw(signs.signs, [SlotSort.SIGNED, SlotSort.RESULT], 2),
    ),
    "bound": (
        _WeightedDraw(amounts.bound_of_value, _AMOUNTS, 5),
        _WeightedDraw(amounts.bound_of_bound, _AMOUNTS, 2),
        _WeightedDraw(amounts.value_of_bound, _AMOUNTS),
        _WeightedDraw(amounts.negated_bound, _AMOUNTS, negates=True),
    ),
    "range": (_WeightedDraw(amounts.ranges, _AMOUNTS),),
    "rounding": (
        _WeightedDraw(amounts.rounding, _AMOUNTS, 4),
        _WeightedDraw(amounts.hedged_premise, _AMOUNTS),
        _WeightedDraw(amounts.magnitude, _LARGE, 4),
    ),
    "fraction": (
        _WeightedDraw(shares.shares, [SlotSort.SHARE, SlotSort.PART], 5),
        _WeightedDraw(shares.growth, [SlotSort.GROWTH]),
    ),
    "total": (
        _WeightedDraw(totals.totals, [SlotSort.SUM, SlotSort.REMAINDER], 10),
        _WeightedDraw(totals.totals, [SlotSort.PRODUCT]),
    ),
    "clock_time": (_WeightedDraw(clock.clock_times, [SlotSort.CLOCK]),),
    "date_format": (_WeightedDraw(dates.date_formats, [SlotSort.DATE]),),
    "time_span": (
        _WeightedDraw(measures.exact_conversion, [SlotSort.DURATION], 6),
        _WeightedDraw(measures.respelled_unit, [SlotSort.DURATION]),
        _WeightedDraw(clock.hours_between, [SlotSort.HOURS], 2),
        _WeightedDraw(dates.years_between, [SlotSort.YEARS], 2),
    ),
    "decade": (
        _WeightedDraw(dates.decades, [SlotSort.YEAR], 2),
        _WeightedDraw(dates.centuries, [SlotSort.YEAR]),
        _WeightedDraw(dates.quarters, [SlotSort.DATE]),
    ),
    "before_after": (
        _WeightedDraw(dates.before_a_year, [SlotSort.YEAR], 3),
        _WeightedDraw(dates.before_a_date, [SlotSort.DATE], 2),
        _WeightedDraw(clock.before_a_time, [SlotSort.CLOCK], 2),
        _WeightedDraw(sequence.order_of_events, [SlotSort.ORDER, SlotSort.REVERSED], 2),
    ),
}


def write_quantities(files: TrainingFiles, folder: Path, seed: int = 0) -> None:
    frames = list(written_frames())
    for name, path in files.items():
        is_mnli = name == Origin.MNLI
        pairs = (
            source_pairs(path, Origin.MNLI, Split.TRAIN)
            if is_mnli
            else PairFile(path, skip_bad=True)
        )
        frames += real_frames(pairs, name)
    sources = dict.fromkeys(Split, files)
    write_set("quantities", RULES_VERSION, seed, sources, quantity_rows(frames, seed), folder)


def quantity_rows(frames: Iterable[PairFrame], seed: int = 0) -> Iterator[Row]:
    pools = {split: _FramePool() for split in Split}
    for frame in frames:
        if split := split_of_sentence(frame.original):
            pools[split].add(frame)
    for split, pool in pools.items():
        rng = random.Random(f"{seed} {split}")
        rows = [
            row
            for kind in KINDS
            for both in islice(_contrasts(kind, pool, Fillers(split, rng)), CONTRASTS[split])
            for row in both
        ]
        rng.shuffle(rows)
        yield from rows


class _FramePool:
    """One split's frames, by their slot's sort."""

    def __init__(self) -> None:
        self._frames: dict[SlotSort, tuple[list[PairFrame], ...]] = defaultdict(
            lambda: ([], [], [])
        )
        self._by_sentence: dict[str, set[str]] = defaultdict(set)

    def add(self, frame: PairFrame) -> None:
        # Wikipedia's revisions repeat one sentence many times, with other numbers.
        kept = self._by_sentence[_template_id(frame)]
        if len(kept) >= _FRAMES_PER_SENTENCE or frame.hypothesis in kept:
            return
        kept.add(frame.hypothesis)
        written, reworded, copied = self._frames[frame.slot.sort]
        real = copied if frame.premise == frame.hypothesis else reworded
        (written if frame.source == WRITTEN else real).append(frame)
        is_share = all("{0} of " in text for text in (frame.premise, frame.hypothesis))
        if (
            frame.slot.sort is SlotSort.PERCENT
            and is_share
            and not _OTHER_SHARE.search(frame.premise)
        ):
            self._frames[SlotSort.SHARE][1].append(
                replace(frame, slot=QuantitySlot(SlotSort.SHARE))
            )

    def draw(self, sort: SlotSort, rng: random.Random) -> PairFrame | None:
        written, reworded, copied = groups = self._frames[sort]
        weights = (
            _WRITTEN_WEIGHT * bool(written),
            min(_REWORDED_WEIGHT, len(reworded)),
            min(_COPIED_WEIGHT, len(copied)),
        )
        return rng.choice(rng.choices(groups, weights)[0]) if any(weights) else None


def _template_id(frame: PairFrame) -> str:
    return stable_hash(" ".join(skeleton(frame.original))).hex()


def _contrasts(kind: str, pool: _FramePool, fillers: Fillers) -> Iterator[list[Row]]:
    rng, recipes = fillers.rng, KINDS[kind]
    seen: set[tuple[str, str]] = set()
    attempts = CONTRASTS[fillers.split] * _ATTEMPTS_PER_CONTRAST
    for recipe in rng.choices(recipes, [recipe.weight for recipe in recipes], k=attempts):
        frame = pool.draw(rng.choice(recipe.sorts), rng)
        if frame and recipe.negates:
            frame = _negated(frame)
        if not frame or not (contrast := recipe.draw(frame.slot, rng)):
            continue
        rows = _filled(frame, contrast, kind, fillers)
        pairs = {(row.sentence1, row.sentence2) for row in rows}
        if seen.isdisjoint(pairs) and all(premise != claim for premise, claim in pairs):
            seen |= pairs
            yield rows


def _negated(frame: PairFrame) -> PairFrame | None:
    """With the verb before the hypothesis's slot negated, if that is a simple matter."""
    before, _, after = frame.hypothesis.partition(" {0}")
    subject, _, verb = before.rpartition(" ")
    if frame.source != WRITTEN or not AUXILIARIES.isdisjoint(subject.split()):
        return None
    if verb in BE:
        return replace(frame, hypothesis=f"{before} not {{0}}{after}")
    if verb == "had" or "VBD" in verb_tags(verb):
        return replace(frame, hypothesis=f"{subject} did not {verb_lemma(verb)} {{0}}{after}")
    return None


def _filled(frame: PairFrame, contrast: Contrast, kind: str, fillers: Fillers) -> list[Row]:
    names = {"name": fillers.full_name(), "firm": fillers.organisation(), "city": fillers.city()}

    def sentence(text: str, *phrases: str) -> str:
        filled = re.sub(r"\.\.$", ".", text.format(*phrases, **names))
        if frame.source == WRITTEN:
            filled = re.sub(r"(?<=[^s]s')s ", " ", filled)  # "Holdings' debt"
        return capitalise(filled) if text.startswith("{") else filled

    hypothesis = sentence(frame.hypothesis, contrast.hypothesis)
    origin = frame.source, _template_id(frame)
    premises = (contrast.entailing, Label.ENTAILMENT), (contrast.other, contrast.other_label)
    return [
        Row(
            fillers.split,
            sentence(frame.premise, *phrases),
            hypothesis,
            label,
            f"{kind}_{label}",
            *origin,
        )
        for phrases, label in premises
    ]
