"""What every form of edit gives: a premise, an entailed rewrite, and that rewrite with a change."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import Slot, Words, render, slots_of


class Triple(NamedTuple):
    premise: str
    kept: str
    changed: str


@dataclass(frozen=True)
class Rewrite:
    """Two wordings, of which the first entails the second."""

    before: Words
    after: Words
    moved: Sequence[Slot] = ()  # the slots that the edit touches
    reversible: bool = False

    def fill(self, sampler: ValueSampler) -> Triple:
        premise, hypothesis = self.before, self.after
        if self.reversible and sampler.rng.random() < 0.5:
            premise, hypothesis = hypothesis, premise
        slot = slot_to_change(self.moved, hypothesis, sampler)
        values = sampler.filled(slots_of(premise), *self.moved, slot)
        return Triple(
            render(premise, values),
            render(hypothesis, values),
            render(hypothesis, sampler.changed(slot, values)),
        )


def slot_to_change(edited: Sequence[Slot], words: Words, sampler: ValueSampler) -> Slot:
    """Mostly one that the edit touches; sometimes any, so that the edit is no sure pointer."""
    return sampler.rng.choice(edited if edited and sampler.rng.random() < 0.6 else slots_of(words))
