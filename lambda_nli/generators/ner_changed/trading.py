"""Contradictions that keep nearly every word: two values trade places, or half a name changes."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from lambda_nli.generators.ner_changed import syntax
from lambda_nli.generators.ner_changed.respelling import full_name_slots
from lambda_nli.generators.ner_changed.value_slots import numeric_value
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import (
    NUMBERS,
    PLACES,
    Slot,
    SlotType,
    Word,
    Words,
    at,
    render,
    slots_of,
)
from lambda_nli.text.english.dates import DAYS_FROM_NOW
from lambda_nli.text.english.symmetry import SYMMETRIC_PLACE_CUES

_TRADABLE_DATES = frozenset({SlotType.WEEKDAY, SlotType.MONTH, SlotType.YEAR})
_NAMED = {
    **dict.fromkeys(("today", "yesterday", "week"), ("on", Slot(SlotType.WEEKDAY, "Monday"))),
    "month": ("in", Slot(SlotType.MONTH, "May")),
    "year": ("in", Slot(SlotType.YEAR, "2010")),
}


@dataclass(frozen=True)
class Trade:
    words: Words
    first: Slot
    second: Slot

    def fill(self, sampler: ValueSampler) -> tuple[str, str]:
        first, second = self.first, self.second
        values = sampler.filled(slots_of(self.words), first, second)
        while _same(values[first], values[second], first):
            values = sampler.changed(first, values)
        traded = {**values, first: values[second], second: values[first]}
        if first.type is SlotType.YEAR and (values[first] < values[second]) != (
            first.original < second.original
        ):
            values, traded = traded, values  # the premise keeps its events in their order
        return render(self.words, values), render(self.words, traded)


def _same(one: str, other: str, slot: Slot) -> bool:
    return numeric_value(one) == numeric_value(other) if slot.type in NUMBERS else one == other


def traded_numbers(words: Words) -> Iterator[Trade]:
    if any(word.lower in ("including", "total") for word in words):
        return  # a part could outgrow its whole
    for i, j, trade in _trades(words, NUMBERS):
        alike = _looks(words, i) == _looks(words, j) and trade.first.limit == trade.second.limit
        sizes = sorted(numeric_value(words[index].text) for index in (i, j))
        counts_other_things = words[i + 1 : i + 4] != words[j + 1 : j + 4]
        if alike and counts_other_things and sizes[1] < sizes[0] * 30:
            yield trade


def _looks(words: Words, index: int) -> tuple[bool, ...]:
    """Whether a number has decimals, a sign before or after, or must be in words."""
    number = words[index]
    return "." in number.text, number.glued, at(words, index + 1).glued, number.text[0].isdigit()


def traded_dates(words: Words) -> Iterator[Trade]:
    words = _with_relative_date_named(words)
    for i, j, trade in _trades(words, _TRADABLE_DATES):
        fits = all((slot.limit or 1) <= 28 for slot in (trade.first, trade.second))
        if trade.first.type is trade.second.type and fits and _date_different_things(words, i, j):
            yield trade


def _date_different_things(words: Words, i: int, j: int) -> bool:
    """Not so in "on Monday and again on Friday"."""
    between = words[i:j]
    return syntax.verb_groups(between) > 0 or not any(w.tag in ("CC", ",") for w in between)


def _with_relative_date_named(words: Words) -> Words:
    """Few sentences name two dates, so "last month" becomes a month, to match one that is named."""
    for index in range(1, len(words) - 1):
        end = index + 1 + (words[index].text in ("last", "this", "next"))
        unit = words[end - 1].text
        if unit not in _NAMED or not (end > index + 1 or unit in DAYS_FROM_NOW):
            continue
        start = index - (words[index - 1].text in ("earlier", "later"))
        before, after = at(words, start - 1), at(words, end)
        preposition, slot = _NAMED[unit]
        date = Word(slot.original, slot=slot._replace(position=index))
        if before.tag.startswith(("VB", "NN")) and not syntax.is_nominal(after):
            return (*words[:start], Word(preposition, "IN"), date, *words[end:])
        if after.text == "'s" and before.lower in ("in", "of", "for", "at", "during"):
            return (*words[:start], date, *words[end:])
    return words


def traded_places(words: Words) -> Iterator[Trade]:
    if any(word.lower in SYMMETRIC_PLACE_CUES for word in words):
        return
    for i, j, trade in _trades(words, PLACES):
        listed = any(word.text in ("and", ",") for word in words[i : j + 2])
        roles_differ = at(words, i - 1).lower != at(words, j - 1).lower
        if trade.first.type is trade.second.type and roles_differ and not listed:
            yield trade


def _trades(words: Words, types: frozenset[SlotType]) -> Iterator[tuple[int, int, Trade]]:
    found = [(i, word.slot) for i, word in enumerate(words) if word.slot and word.is_a(types)]
    for (i, first), (j, second) in combinations(found, 2):
        if first != second:
            yield i, j, Trade(words, first, second)


@dataclass(frozen=True)
class PartChange:
    """From "Ana Ruiz" to "Ana Okafor" or "Eva Ruiz"."""

    words: Words
    person: Slot

    def fill(self, sampler: ValueSampler) -> tuple[str, str]:
        values = sampler.names(slots_of(self.words))
        fillers, avoid = sampler.fillers, sampler.avoiding(values)
        gender = self.person.gender or fillers.gender()
        name = fillers.full_name(gender, avoid)
        parts = name.split()
        part = sampler.rng.randrange(2)
        parts[part] = fillers.full_name(gender, f"{avoid} {name}").split()[part]
        return (
            render(self.words, {**values, self.person: name}),
            render(self.words, {**values, self.person: " ".join(parts)}),
        )


def changed_name_parts(words: Words) -> Iterator[PartChange]:
    return (PartChange(words, slot) for slot in full_name_slots(words))
