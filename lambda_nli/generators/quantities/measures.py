"""Contrasts of units: their symbols, their conversions, and another unit with the same number."""

import random
from dataclasses import replace
from decimal import Decimal

from lambda_nli.generators.quantities.frames import QuantitySlot
from lambda_nli.generators.quantities.phrases import Contrast, Worded, contrast, exact
from lambda_nli.generators.quantities.scales import Scale, about, bounded
from lambda_nli.generators.quantities.units import (
    DURATION,
    WrittenUnit,
    exact_steps,
    units_by_symbol,
)
from lambda_nli.generators.quantities.writing import Style, rounded

_LARGEST_CONVERTED = {DURATION: 200}
_LARGEST_OTHERWISE = 50_000


def _measure(value: Decimal, unit: WrittenUnit, style: Style) -> Worded:
    return exact(style.measure(value, unit), value * unit.size)


def _neighbour(unit: WrittenUnit, rng: random.Random) -> WrittenUnit:
    """The unit that is closest in size, or another that is close."""

    def ratio(other: WrittenUnit) -> Decimal:
        return max(other.size / unit.size, unit.size / other.size)

    others = [u for u in units_by_symbol().values() if u.dimension == unit.dimension and u != unit]
    return rng.choice([u for u in others if ratio(u) < 4] or [min(others, key=ratio)])


def respelled_unit(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, source = Scale(slot, rng), Style.drawn(rng)
    claim = replace(Style.drawn(rng), is_terse=source.is_terse == (rng.random() < 0.2))
    own = units_by_symbol()[slot.unit]
    unit, rival = rng.sample((own, _neighbour(own, rng)), 2)
    value = scale.round_value()
    wrong = (value, rival) if rng.random() < 0.8 else (scale.round_value(), unit)
    premises = _measure(value, unit, source), _measure(*wrong, source)
    return contrast(_measure(value, unit, claim), premises)


def exact_conversion(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    own = units_by_symbol()[slot.unit]
    steps = [pair for pair in exact_steps() if own in pair]
    if not steps:
        return None
    smaller, larger = rng.choice(steps)
    ratio = larger.size / smaller.size
    is_time = own.dimension == DURATION
    # In the larger unit. "2.3 hours" and "1.5 weeks" are not how people speak.
    grain = Decimal(1 if ratio == 7 else "0.5" if is_time or ratio % 10 else "0.1")
    typical = slot.typical * own.size / larger.size
    count = rounded(round(typical * Decimal(rng.uniform(0.6, 1.6)) / grain) * grain, 2)
    if not 0 < count * ratio <= _LARGEST_CONVERTED.get(own.dimension, _LARGEST_OTHERWISE):
        return None
    stated, claimed = rng.sample((smaller, larger), 2)
    source, claim = Style.drawn(rng), Style.drawn(rng)
    hypothesis = _measure(count * larger.size / claimed.size, claimed, claim)
    others = [
        count + max(grain, rounded(count / 4, 1) // grain * grain) * n for n in (-2, -1, 1, 2)
    ]
    if rng.random() < 0.3:
        hypothesis = bounded(hypothesis.text, hypothesis.strict.low, rng)
    else:
        others += [] if is_time else [count * 10, count / 10] * 2
        others = [count, rng.choice(others)]
    rng.shuffle(others)
    premises = [_measure(n * larger.size / stated.size, stated, source) for n in others if n > 0]
    if rng.random() < 0.12:
        premises.insert(0, _measure(count * larger.size / claimed.size, stated, source))
    return contrast(hypothesis, premises)


def rough_conversion(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    """Between systems: 14 km is about 8.7 miles, and not about 14."""
    own = units_by_symbol()[slot.unit]
    other = _neighbour(own, rng)
    if {(own, other), (other, own)} & set(exact_steps()):
        return None
    stated, claimed = rng.sample((own, other), 2)
    value = rounded(Scale(slot, rng).round_value() * own.size / stated.size, 2)
    converted = rounded(value * stated.size / claimed.size, 2)
    if min(value, converted) < 1 or (own.dimension == DURATION and (value % 1 or converted % 1)):
        return None
    source, claim = Style.drawn(rng), Style.drawn(rng)
    wrong = rng.choice((converted, converted, value * 2, rounded(value / 2, 2)))
    hypothesis = about(claim.measure(converted, claimed), converted * claimed.size, rng)
    return contrast(hypothesis, (_measure(v, stated, source) for v in (value, wrong)))
