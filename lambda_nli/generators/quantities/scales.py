"""Draws plausible values for a slot, and words them as exact amounts, bounds, ranges or guesses."""

import random
from collections.abc import Iterator
from decimal import Decimal

from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort
from lambda_nli.generators.quantities.phrases import (
    ENDLESS,
    Value,
    ValueRange,
    Worded,
    exact,
    spanning,
)
from lambda_nli.generators.quantities.units import CURRENCIES, units_by_symbol
from lambda_nli.generators.quantities.writing import Style

CANDIDATES = 16
TINY = Decimal("1e-9")
_CLOSE, _FAR = Decimal("0.03"), Decimal("0.25")
_WHOLE = (SlotSort.COUNT, SlotSort.MONEY, SlotSort.DURATION)


def bounded(text: str, value: Value, rng: random.Random, *, is_count: bool = False) -> Worded:
    gap, less = (1, "fewer") if is_count else (TINY, "less")
    wordings = {
        (value + gap, ENDLESS): ("more than", "more than", "over"),
        (value, ENDLESS): ("at least", "at least", f"no {less} than"),
        (-ENDLESS, value - gap): (f"{less} than", f"{less} than", "under"),
        (-ENDLESS, value): ("at most", "no more than", "not more than"),
    }
    [limits] = rng.choices(list(wordings), (3, 2, 3, 2))
    return spanning(f"{rng.choice(wordings[limits])} {text}", *limits)


def about(text: str, value: Value, rng: random.Random) -> Worded:
    word = rng.choice(("about", "around", "roughly", "approximately"))
    return Worded(f"{word} {text}", _around(value, _CLOSE), _around(value, _FAR))


def hedged(text: str, value: Value, rng: random.Random) -> Worded:
    """About the value, just below it or just above it."""
    close, far = _around(value, _CLOSE), _around(value, _FAR)
    word = rng.choice(("", "", "", "", "nearly", "almost", "just under", "just over", "just over"))
    if word == "just over":
        low = value + TINY
        return Worded(f"{word} {text}", ValueRange(low, close.high), ValueRange(low, far.high))
    if word:
        high = value - TINY
        return Worded(f"{word} {text}", ValueRange(close.low, high), ValueRange(far.low, high))
    return about(text, value, rng)


def _around(value: Value, share: Decimal) -> ValueRange:
    return ValueRange(value * (1 - share), value * (1 + share))


class Scale:
    """For counts, money, percentages, measures and durations."""

    def __init__(self, slot: QuantitySlot, rng: random.Random) -> None:
        self._slot, self._rng = slot, rng
        self._is_count = slot.sort is SlotSort.COUNT
        own = [currency for currency in CURRENCIES if currency.sign == slot.unit]
        self.currency = rng.choice(own or CURRENCIES[:3])
        step = Decimal(10) ** (slot.typical.adjusted() - rng.choice((1, 1, 2)))
        self.step = max(step, Decimal(1) if slot.sort in _WHOLE else Decimal("0.1"))

    def round_value(self) -> Decimal:
        steps = float(self._slot.typical / self.step) * self._rng.uniform(0.75, 1.25)
        coarse = 1 if steps < 20 else 5 if steps < 100 else 50
        value = max(3, round(steps / coarse) * coarse) * self.step
        return min(value, Decimal(90)) if self._slot.sort is SlotSort.PERCENT else value

    def near(self, value: Decimal) -> Iterator[Decimal]:
        """Values on either side, a few of them equal to it."""
        steps = int(value / self.step)
        for _ in range(CANDIDATES):
            reach = self._rng.choice((4, max(4, steps // 5), max(4, steps // 2)))
            if self.allows(drawn := value + self.step * self._rng.randint(-reach, reach)):
                yield drawn

    def allows(self, value: Decimal) -> bool:
        if self._slot.sort in _WHOLE:
            return value >= 2 and value % 1 == 0
        return value > 0 and (value < 100 or self._slot.sort is not SlotSort.PERCENT)

    def text(self, value: Value, style: Style) -> str:
        match self._slot.sort:
            case SlotSort.COUNT:
                return style.number(value, may_abbreviate=style.is_terse)
            case SlotSort.MONEY:
                return style.money(value, self.currency)
            case SlotSort.PERCENT:
                return style.percent(value)
        return style.measure(value, units_by_symbol()[self._slot.unit])

    def exact(self, value: Value, style: Style) -> Worded:
        return exact(self.text(value, style), value)

    def bound(self, value: Value, style: Style) -> Worded:
        return bounded(self.text(value, style), value, self._rng, is_count=self._is_count)

    def range(self, low: Value, high: Value, style: Style) -> Worded:
        first, last = self.text(low, style), self.text(high, style)
        (number, _, unit), (_, _, last_unit) = first.partition(" "), last.partition(" ")
        if unit == last_unit and "illion" not in unit and not number.isupper():
            first = number
        wordings = [f"between {first} and {last}"] * 2 + [f"{first} to {last}"]
        if first.isdigit() and last[0].isdigit():
            wordings.append(f"{first}–{last}")
        return spanning(self._rng.choice(wordings), low, high)
