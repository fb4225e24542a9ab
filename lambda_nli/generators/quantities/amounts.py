"""Contrasts of bounds, ranges, roundings and currencies."""

import random
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal

from lambda_nli.generators.kinds import Label
from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort
from lambda_nli.generators.quantities.phrases import (
    ENDLESS,
    Contrast,
    Worded,
    contrast,
    exact,
    label_of,
    spanning,
)
from lambda_nli.generators.quantities.scales import CANDIDATES, TINY, Scale, hedged
from lambda_nli.generators.quantities.units import CURRENCIES
from lambda_nli.generators.quantities.writing import Style, rounded

_MILLION = 10**6


def _styles(rng: random.Random) -> tuple[Style, Style]:
    """The premise's and the hypothesis's. Most claims spell an amount as their source does."""
    style = Style.drawn(rng)
    if rng.random() < 0.6:
        style = replace(style, is_terse=True)
    return style, style if rng.random() < 0.7 else Style.drawn(rng)


def bound_of_value(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, (source, claim) = Scale(slot, rng), _styles(rng)
    limit = scale.round_value()
    return contrast(scale.bound(limit, claim), (scale.exact(v, source) for v in scale.near(limit)))


def bound_of_bound(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, (source, claim) = Scale(slot, rng), _styles(rng)
    limit = scale.round_value()
    premises = (scale.bound(scale.round_value(), source) for _ in range(CANDIDATES))
    return contrast(scale.bound(limit, claim), premises)


def value_of_bound(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, (source, claim) = Scale(slot, rng), _styles(rng)
    value = next(scale.near(scale.round_value()), None)
    if value is None:
        return None
    hypothesis = scale.exact(value, claim)
    bounds = [scale.bound(scale.round_value(), source) for _ in range(CANDIDATES)]
    if rng.random() < 0.3:
        hypothesis = replace(hypothesis, text=f"exactly {hypothesis.text}")
    else:
        # Whoever has more than 40 has 40, in one sense.
        bounds = [b for b in bounds if b.strict.low < value and value not in b.strict]
    return contrast(hypothesis, [scale.exact(value, source), *bounds])


def negated_bound(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    """For a hypothesis whose verb is negated: "did not cost more than $40"."""
    scale, (source, claim) = Scale(slot, rng), _styles(rng)
    limit = scale.round_value()
    text = scale.text(limit, claim)
    less = "fewer" if slot.sort is SlotSort.COUNT else "less"
    hypothesis = rng.choice((
        spanning(f"more than {text}", -ENDLESS, limit),
        spanning(f"as {'many' if less == 'fewer' else 'much'} as {text}", -ENDLESS, limit - TINY),
        spanning(f"{less} than {text}", limit, ENDLESS),
    ))  # fmt: skip
    return contrast(hypothesis, (scale.exact(value, source) for value in scale.near(limit)))


def ranges(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, (source, claim) = Scale(slot, rng), _styles(rng)

    def drawn(style: Style) -> Iterator[Worded]:
        for _ in range(CANDIDATES):
            low, high = sorted((scale.round_value(), scale.round_value()))
            if high - low > scale.step:
                yield scale.range(low, high, style)

    hypothesis, middle = next(drawn(claim), None), scale.round_value()
    if hypothesis is None:
        return None
    clear = (each for each in drawn(source) if middle not in each.strict)
    match rng.randrange(6):
        case 0:
            return contrast(hypothesis, drawn(source))
        case 1:
            return contrast(scale.bound(middle, claim), clear)
        case 2:
            return contrast(scale.exact(middle, claim), [scale.exact(middle, source), *clear])
    values = (value for value in scale.near(middle) if value not in hypothesis.strict)
    return contrast(hypothesis, (scale.exact(value, source) for value in values))


def rounding(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, (source, claim) = Scale(slot, rng), _styles(rng)
    target = rounded(scale.round_value(), 2)
    # Half are close, so that the other premise is often just on the wrong side of "nearly".
    factors = (
        rng.uniform(*rng.choice(((0.97, 1.03), (0.97, 1.03), (0.4, 0.72), (1.3, 2.2))))
        for _ in range(CANDIDATES)
    )
    precision = rng.choice((2, 3, 3, 4))
    values = (rounded(target * Decimal(factor), precision) for factor in factors)
    premises = (
        scale.exact(v, source)
        for v in values
        if scale.allows(v) and v != target and v * 100 % 1 == 0
    )
    return contrast(hedged(scale.text(target, claim), target, rng), premises)


def hedged_premise(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, (source, claim) = Scale(slot, rng), _styles(rng)
    target = rounded(scale.round_value(), 2)
    text = scale.text(target, claim)
    hypothesis = rng.choice((
        hedged(text, target, rng), scale.bound(target, claim), exact(f"exactly {text}", target)
    ))  # fmt: skip
    values = rng.choices((target, target * 2, rounded(target / 2, 2)), (4, 1, 1), k=CANDIDATES)
    premises = [hedged(scale.text(v, source), v, rng) for v in values if scale.allows(v)]
    # Readers differ on what "about 40" says of "over 40" and of "nearly 40".
    clear = [p for p in premises if label_of(p, hypothesis) is not Label.NEUTRAL]
    if hypothesis.text.startswith("exactly"):
        clear = [scale.exact(target, source), *premises]
    return contrast(hypothesis, clear)


def magnitude(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    """3.2m, 3.2 million and 3,200,000."""
    scale = Scale(slot, rng)
    value = rounded(slot.typical * Decimal(rng.uniform(0.6, 1.6)), 2)
    source, claim = Style.drawn(rng), Style.drawn(rng)
    if value < _MILLION or scale.text(value, source) == scale.text(value, claim):
        return None
    thousandfold = value * 1000 if value < 1000 * _MILLION else value / 1000
    wrong = rng.choice((value * 10, value / 10, thousandfold, thousandfold))
    return contrast(scale.exact(value, claim), (scale.exact(v, source) for v in (value, wrong)))


def currencies(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    scale, source, claim = Scale(slot, rng), Style.drawn(rng), Style.drawn(rng)
    weights = (6, 5, 5, 2, 1, 1, 1)
    currency, rival = rng.choices(CURRENCIES, weights, k=2)
    value, other_value = scale.round_value(), scale.round_value()
    if rival is not currency:
        other_value = value
    elif other_value == value:
        return None
    same, other = source.money(value, currency), source.money(other_value, rival)
    return Contrast(claim.money(value, currency), (same, other), (other, same), Label.CONTRADICTION)
