"""Contrasts of sign: below zero, a fall, a loss."""

import random
import re
from collections.abc import Callable
from decimal import Decimal

from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort
from lambda_nli.generators.quantities.phrases import ENDLESS, Contrast, contrast, exact, spanning
from lambda_nli.generators.quantities.scales import TINY
from lambda_nli.generators.quantities.units import CURRENCIES
from lambda_nli.generators.quantities.writing import Style, digits, rounded

# Each is the wording of a positive value, then of a negative one.
_SIGNS = (("{}", "-{}"), ("{}", "−{}"), ("+{}", "−{}"), ("{}", "minus {}"))
_WORDINGS = {
    SlotSort.SIGNED: (*_SIGNS, ("positive {}", "negative {}")),
    SlotSort.TEMPERATURE: (
        *_SIGNS,
        ("{} above zero", "{} below zero"),
        ("{} above freezing", "{} below freezing"),
    ),
    SlotSort.CHANGE: (
        ("rose {}", "fell {}"),
        ("rose by {}", "dropped by {}"),
        ("increased by {}", "decreased by {}"),
        ("grew by {}", "shrank by {}"),
        ("went up {}", "went down {}"),
        ("climbed {}", "declined {}"),
        ("changed by +{}", "changed by −{}"),
        ("showed a change of +{}", "showed a change of -{}"),
        ("saw an increase of {}", "saw a decline of {}"),
    ),
    SlotSort.RESULT: (
        ("a profit of {}", "a loss of {}"),
        ("a net profit of {}", "a net loss of {}"),
        ("{} in profit", "{} in losses"),
        ("net income of {}", "net income of −{}"),
        ("earnings of {}", "earnings of -{}"),
        ("a net result of +{}", "a net result of minus {}"),
    ),
}
_SIGN_ALONE = {
    SlotSort.SIGNED: (("positive", "negative"), ("above zero", "below zero")),
    SlotSort.TEMPERATURE: (("above freezing", "below freezing"), ("above 0°C", "below 0°C")),
    SlotSort.CHANGE: (("rose", "fell"), ("went up", "went down"), ("increased", "declined")),
    SlotSort.RESULT: (("a profit", "a loss"),),
}


def signs(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    def drawn() -> Decimal:
        size = rounded(slot.typical * Decimal(rng.uniform(0.3, 1.7)), rng.choice((1, 2)))
        return size * rng.choice((1, -1))

    currency = rng.choice(CURRENCIES[:3])

    def writer() -> Callable[[Decimal], str]:
        style, wording = Style.drawn(rng), rng.choice(_WORDINGS[slot.sort])
        degrees = style.pick("°C", " °C", " degrees Celsius")

        def write(value: Decimal) -> str:
            size = abs(value)
            texts = {
                SlotSort.TEMPERATURE: digits(size) + degrees,
                SlotSort.RESULT: Style(True, False, True, style.variant).money(size, currency),
            }
            plain = digits(size) + (style.pick("%", "%", " percent") if slot.unit else "")
            return wording[value < 0].format(texts.get(slot.sort, plain))

        return write

    value, source, claim = drawn(), writer(), writer()
    hypothesis, chance = exact(claim(value), value), rng.random()
    values = [value, -value if rng.random() < 0.8 else drawn()]
    if chance < 0.2:
        limits = (TINY, ENDLESS) if value > 0 else (-ENDLESS, -TINY)
        hypothesis = spanning(rng.choice(_SIGN_ALONE[slot.sort])[value < 0], *limits)
    elif chance < 0.4 and slot.sort in (SlotSort.TEMPERATURE, SlotSort.SIGNED):
        if re.search(r"above|below|positive|\+", hypothesis.text):
            return None
        hypothesis = rng.choice((
            spanning(f"below {hypothesis.text}", -ENDLESS, value - TINY),
            spanning(f"above {hypothesis.text}", value + TINY, ENDLESS),
        ))  # fmt: skip
        values = [drawn() for _ in range(8)]
    return contrast(hypothesis, (exact(source(each), each) for each in values))
