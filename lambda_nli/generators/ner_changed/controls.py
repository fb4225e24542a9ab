"""Pairs that leave no shortcut: edits that keep the meaning, and changes hidden inside them."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Protocol, TypeVar

from lambda_nli.generators.kinds import COPY, Kind
from lambda_nli.generators.ner_changed import dropping, kinds, reordering, respelling, trading
from lambda_nli.generators.ner_changed.changes import is_short
from lambda_nli.generators.ner_changed.edits import Triple
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import SlotType, Words, render, slots_of
from lambda_nli.generators.templates import GeneratedPair

Filled = TypeVar("Filled", covariant=True)
Item = TypeVar("Item")


class Site(Protocol[Filled]):
    """A place in a sentence where one form of edit applies."""

    def fill(self, sampler: ValueSampler) -> Filled: ...


# Each rule has the mean number of draws from a sentence that it fits: rare forms get more.
_EDITS: Sequence[tuple[kinds.Form, Callable[[Words], Iterable[Site[Triple]]], float]] = (
    (kinds.CONJUNCTS_SWAPPED, reordering.swapped_conjuncts, 10),
    (kinds.COUNTS_REORDERED, reordering.reordered_counts, 12),
    (kinds.PHRASE_FRONTED, reordering.fronted_phrases, 8),
    (kinds.MODIFIER_DROPPED, dropping.dropped_modifiers, 4),
    (kinds.CLAUSE_DROPPED, dropping.dropped_clauses, 8),
    (kinds.NUMBER_SPELLED, respelling.spelled_numbers, 4),
    (kinds.DIGITS_GROUPED, respelling.grouped_digits, 8),
    (kinds.DATE_FORMAT, respelling.formatted_dates, 2.5),
    (kinds.SURNAME_ONLY, respelling.surnames, 2.5),
)
_NOT_ENTAILED: Sequence[tuple[Kind, Callable[[Words], Iterable[Site[tuple[str, str]]]], float]] = (
    (kinds.NUMBERS_TRADED, trading.traded_numbers, 8),
    (kinds.DATES_TRADED, trading.traded_dates, 10),
    (kinds.PLACES_TRADED, trading.traded_places, 4),
    (kinds.NAME_PART_CHANGED, trading.changed_name_parts, 1),
    (kinds.NAME_ADDED, dropping.added_names, 4),
    (kinds.DATE_ADDED, dropping.added_dates, 1.5),
    (kinds.NUMBER_ADDED, dropping.added_numbers, 6),
)
_PLAIN_CHANGES = {
    SlotType.PERSON: 0.7, SlotType.CITY: 0.6, SlotType.COUNTRY: 0.3, SlotType.ORGANISATION: 6,
    SlotType.YEAR: 1.5, SlotType.MONTH: 1.5, SlotType.DAY: 4, SlotType.WEEKDAY: 0.5,
    SlotType.NUMERAL: 1.2, SlotType.NUMBER_WORD: 1,
}  # fmt: skip
# Below one, to make up for the kinds that are never entailed.
_HIDDEN_CHANGES_PER_EDIT = 0.7
_COPIES_PER_EDIT = 0.06
_BOOST_IF_SHORT = 3


def control_pairs(words: Words, sampler: ValueSampler) -> Iterator[GeneratedPair]:
    rng = sampler.rng
    boost = _BOOST_IF_SHORT if is_short(words) else 1
    slots = slots_of(words)
    for slot_type, draws in _PLAIN_CHANGES.items():
        for slot in _sample([s for s in slots if s.type is slot_type], draws * boost, rng):
            values = sampler.filled(slots, slot)
            hypothesis = render(words, sampler.changed(slot, values))
            yield GeneratedPair(render(words, values), hypothesis, kinds.CHANGED[slot_type])
    # Rewording a quotation would misquote it, and brackets hide what a phrase belongs to.
    can_be_reworded = not any(word.text in ('"', "“", "(") for word in words)
    for form, find_edits, draws in _EDITS if can_be_reworded else ():
        for edit in _sample(list(find_edits(words)), draws * boost, rng):
            yield from _under_both_labels(edit.fill(sampler), form, rng)
    for kind, find_sites, draws in _NOT_ENTAILED:
        for site in _sample(list(find_sites(words)), draws * boost, rng):
            yield GeneratedPair(*site.fill(sampler), kind)


def _under_both_labels(
    triple: Triple, form: kinds.Form, rng: random.Random
) -> Iterator[GeneratedPair]:
    yield GeneratedPair(triple.premise, triple.kept, form.kept)
    if rng.random() < _HIDDEN_CHANGES_PER_EDIT:
        yield GeneratedPair(triple.premise, triple.changed, form.changed)
    if rng.random() < _COPIES_PER_EDIT:
        yield GeneratedPair(triple.premise, triple.premise, COPY)


def _sample(items: Sequence[Item], mean_draws: float, rng: random.Random) -> list[Item]:
    return rng.choices(items, k=int(mean_draws + rng.random())) if items else []
