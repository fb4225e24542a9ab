"""Writes a value in one of the many ways that people do."""

import random
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from lambda_nli.generators.quantities.phrases import Value
from lambda_nli.generators.quantities.units import DURATION, Currency, WrittenUnit, british
from lambda_nli.text.english.articles import indefinite_article
from lambda_nli.text.english.numbers import SPELLED

_MAGNITUDES = ((10**9, " billion", "bn"), (10**6, " million", "m"))
_HALF = Decimal("0.5")
_LARGEST_SPELLED = 20


def digits(value: Value) -> str:
    return f"{Decimal(value).normalize():,f}"


def spelled(value: Value) -> str:
    """In words if it is small and whole."""
    return SPELLED[int(value)] if value % 1 == 0 and value <= _LARGEST_SPELLED else digits(value)


def ordinal(number: int) -> str:
    suffixes = {} if 11 <= number % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}
    return f"{number}{suffixes.get(number % 10, 'th')}"


def rounded(value: Value, significant: int) -> Decimal:
    return Decimal(f"{Decimal(value):.{significant}g}")


@dataclass(frozen=True)
class Style:
    """One writer's habits. A contrast's two premises share them, so that they are no cue."""

    is_terse: bool
    """Whether units and currencies are symbols."""
    spells_numbers: bool
    names_magnitudes: bool
    variant: int
    """Chooses among equal spellings."""

    @classmethod
    def drawn(cls, rng: random.Random) -> Self:
        return cls(rng.random() < 0.5, rng.random() < 0.3, rng.random() < 0.75, rng.randrange(60))

    def pick(self, *spellings: str) -> str:
        return spellings[self.variant % len(spellings)]

    def number(self, value: Value, *, may_abbreviate: bool = False) -> str:
        for size, word, suffix in _MAGNITUDES:
            if value >= size and self.names_magnitudes and value * 100 % size == 0:
                is_short = may_abbreviate and self.variant >= 30
                return digits(Decimal(value) / size) + (suffix if is_short else word)
        return spelled(value) if self.spells_numbers and not self.is_terse else digits(value)

    def money(self, value: Value, currency: Currency) -> str:
        if not self.is_terse and self.variant % 5 < 3:
            return f"{self.number(value)} {self.pick(*currency.names)}"
        amount = Style(True, False, self.names_magnitudes, self.variant).number(
            value, may_abbreviate=self.is_terse
        )
        if self.is_terse:
            return currency.sign + amount
        return self.pick(f"{currency.code} {amount}", f"{amount} {currency.code}")

    def percent(self, value: Value) -> str:
        if self.is_terse:
            return f"{digits(value)}%"
        return f"{self.number(value)} {self.pick('percent', 'per cent')}"

    def measure(self, value: Value, unit: WrittenUnit) -> str:
        if unit.dimension == DURATION:
            return self._duration(value, unit)
        # "In" and "t" are hard to read as units.
        if self.is_terse and unit.symbol not in ("in", "t"):
            return f"{digits(value)} {unit.symbol}"
        name = unit.singular if value == 1 else unit.plural
        return f"{self.number(value)} {self.pick(name, british(name))}"

    def _duration(self, value: Value, unit: WrittenUnit) -> str:
        one = f"{indefinite_article(unit.singular)} {unit.singular}"
        idioms = {_HALF: f"half {one}", 1: f"one {unit.singular}", 1 + _HALF: f"{one} and a half"}
        if value in idioms and (value <= 1 or not self.is_terse):
            return idioms[value]
        if self.is_terse:
            return f"{digits(value)} {unit.plural}"
        if value % 1 == _HALF:
            return f"{spelled(value - _HALF)} and a half {unit.plural}"
        return f"{spelled(value)} {unit.plural}"
