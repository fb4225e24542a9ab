"""The thesis's pairs: a copy is entailed, and a changed name, date or number is a contradiction."""

from collections.abc import Iterator
from itertools import cycle, islice

from lambda_nli.generators.kinds import COPY
from lambda_nli.generators.ner_changed import kinds
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import SlotType, Words, at, render, slots_of
from lambda_nli.generators.templates import GeneratedPair

_DRAWS, _DRAWS_IF_SHORT = 8, 24


def thesis_pairs(words: Words, sampler: ValueSampler) -> Iterator[GeneratedPair]:
    slots = slots_of(words)
    draws = _DRAWS_IF_SHORT if is_short(words) else _DRAWS
    premises = set()
    for draw, slot in enumerate(islice(cycle(sampler.rng.sample(slots, len(slots))), draws)):
        values = sampler.filled(slots, slot)
        premise = render(words, values)
        if premise in premises:
            continue
        premises.add(premise)
        if draw % 2 and _opens_with_two_people(words):
            swapped = render((words[2], words[1], words[0], *words[3:]), values)
            yield GeneratedPair(premise, swapped, kinds.CONJUNCTS_SWAPPED.kept)
        else:
            yield GeneratedPair(premise, premise, COPY)
        hypothesis = render(words, sampler.changed(slot, values))
        yield GeneratedPair(premise, hypothesis, kinds.CHANGED[slot.type])


def is_short(words: Words) -> bool:
    """Short sentences are scarce in the corpora and common in use, so each is filled more often."""
    return len(words) <= 12


def _opens_with_two_people(words: Words) -> bool:
    """bAbI's "Mary and John went ...", the one edit that the thesis labels entailed."""
    return (
        at(words, 1).text == "and"
        and all(at(words, index).is_a({SlotType.PERSON}) for index in (0, 2))
        and words[0].slot != words[2].slot
        and at(words, 3).tag == "VBD"
        and all(word.text != "respectively" for word in words)
    )
