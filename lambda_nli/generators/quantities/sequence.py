"""Contrasts of what came first."""

import random

from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort
from lambda_nli.generators.quantities.phrases import (
    ENDLESS,
    Contrast,
    ValueRange,
    Worded,
    contrast,
    exact,
    spanning,
)

_ORDERS = (("before", "after"), ("before", "after"), ("prior to", "following"))
_GAPS = ("", "", "shortly ", "just ", "an hour ", "two days ", "a week ", "some time ")


def before_or_after(text: str, first: int, last: int, rng: random.Random) -> Worded:
    """Relative to a period that runs from `first` to `last`."""
    earlier, later = ValueRange(-ENDLESS, first - 1), ValueRange(last + 1, ENDLESS)
    wordings = {
        "before": earlier,
        "after": later,
        "prior to": earlier,
        "no later than": ValueRange(-ENDLESS, last),
        "no earlier than": ValueRange(first, ENDLESS),
    }
    [word] = rng.choices(list(wordings), (6, 7, 1, 1, 1))
    return spanning(f"{word} {text}", *wordings[word])


def order_of_events(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    is_later = rng.random() < 0.5
    words, gap = rng.choice(_ORDERS), rng.choice(_GAPS)
    words = _ORDERS[0] if gap else words
    claimed = rng.choice((*_ORDERS[:2], ("earlier than", "later than")))
    hypothesis = exact(claimed[is_later != (slot.sort is SlotSort.REVERSED)], is_later)
    return contrast(hypothesis, (exact(gap + word, place) for place, word in enumerate(words)))
