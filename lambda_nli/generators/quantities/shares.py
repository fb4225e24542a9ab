"""Contrasts of fractions and percentages."""

import random
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort
from lambda_nli.generators.quantities.phrases import Contrast, Worded, contrast, exact, spanning
from lambda_nli.generators.quantities.scales import CANDIDATES, TINY, about, bounded
from lambda_nli.generators.quantities.writing import Style, digits, rounded, spelled

_NAMES = {
    Fraction(1, 10): ("a tenth", "one-tenth"),
    Fraction(1, 5): ("a fifth", "one-fifth"),
    Fraction(1, 4): ("a quarter", "one quarter"),
    Fraction(1, 3): ("a third", "one-third"),
    Fraction(2, 5): ("two-fifths", "two fifths"),
    Fraction(1, 2): ("half",),
    Fraction(3, 5): ("three-fifths", "three fifths"),
    Fraction(2, 3): ("two-thirds", "two thirds"),
    Fraction(3, 4): ("three-quarters", "three quarters"),
    Fraction(4, 5): ("four-fifths", "four fifths"),
    Fraction(9, 10): ("nine-tenths",),
}
_WEIGHTS = [2 if share.denominator < 5 else 1 for share in _NAMES]
_MULTIPLES = {50: "halved", 200: "doubled", 300: "tripled", 400: "quadrupled"}
_LATER_PERCENTAGES = (25, 50, 50, 75, 80, 90, 110, 120, 125, 150, 200, 200, 300, 400)


def _percentage(share: Fraction) -> Decimal:
    return Decimal(100 * share.numerator) / share.denominator


def shares(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    is_part = slot.sort is SlotSort.PART
    source, claim = Style.drawn(rng), Style.drawn(rng)
    [share] = rng.choices(list(_NAMES), _WEIGHTS)
    whole = share.denominator * rng.choice((4, 5, 6, 8, 10, 12, 20, 30, 40, 50, 100))

    def worded(share: Fraction, form: str, style: Style) -> Worded | None:
        value = _percentage(share)
        if form == "name" and share in _NAMES:
            return exact(style.pick(*_NAMES[share]), value)
        if form == "percent" and value % 1 == 0:
            return exact(style.percent(value), value)
        if form == "ratio" and share in _NAMES:
            link = "in" if share.numerator == 1 else style.pick("in", "out of")
            return exact(f"{spelled(share.numerator)} {link} {spelled(share.denominator)}", value)
        if form == "count" and (part := share * whole).denominator == 1:
            return exact(f"{part} {style.pick('of the', 'out of')} {whole:,}", value)
        return None

    def with_of(phrase: Worded, form: str) -> Worded:
        is_bare = not is_part or form == "count"
        return phrase if is_bare else replace(phrase, text=f"{phrase.text} of the")

    forms = ("name", "name", "percent", "ratio") if is_part else ("name", "name", "percent")
    claimed = rng.choice(forms)
    stated = rng.choice([f for f in (*forms, "percent", *["count"] * 3 * is_part) if f != claimed])
    if not (hypothesis := worded(share, claimed, claim)):
        return None
    # A fifth is not 5%, nor is a tenth 1%.
    rivals = [*rng.sample(list(_NAMES), 3), Fraction(share.denominator, 100)]
    candidates = [share, rng.choice(rivals)]
    if (chance := rng.random()) < 0.5:
        parts = whole if stated == "count" else 100
        drawn = (Fraction(round(share * parts * rng.uniform(0.5, 1.5)), parts) for _ in range(40))
        candidates = [each for each in drawn if 0 < each < 1][:CANDIDATES]
        candidates = rng.sample(list(_NAMES), 8) if stated in ("name", "ratio") else candidates
        hedge = about if chance < 0.15 else bounded
        hypothesis = hedge(hypothesis.text, hypothesis.strict.low, rng)
        if share == Fraction(1, 2) and chance > 0.3:
            most = spanning(rng.choice(("most", "a majority")), 50 + TINY, 100)
            hypothesis = rng.choice((most, most, spanning("a minority", 0, 50 - TINY)))
    # 33% is a third to most readers.
    clear = (each for each in candidates if each == share or abs(each - share) > Fraction(1, 100))
    premises = filter(None, (worded(each, stated, source) for each in clear))
    return contrast(with_of(hypothesis, claimed), (with_of(each, stated) for each in premises))


def growth(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    """From 40 to 50 is a rise of 25%."""
    start = rounded(slot.typical * Decimal(rng.uniform(0.5, 1.5)), 1)
    later, wrong = rng.sample(_LATER_PERCENTAGES, 2)
    rises, falls = rng.choice((("rose", "fell"), ("increased", "decreased"), ("grew", "dropped")))
    size = Style.drawn(rng).percent(abs(later - 100))
    names = _NAMES.get(Fraction(abs(later - 100), 100), ())
    text = f"{rises if later > 100 else falls} by {rng.choice((size, *names[:1]))}"
    if later in _MULTIPLES and rng.random() < 0.8:
        text = _MULTIPLES[later]
    has_direction = rng.random() < 0.5
    premises = []
    for percentage in (later, wrong):
        if (end := start * percentage / 100) % 1:
            return None
        verb = ("rose" if end > start else "fell") if has_direction else "went"
        stated = f"{verb} from {slot.unit}{digits(start)} to {slot.unit}{digits(end)}"
        premises.append(exact(stated, percentage))
    return contrast(exact(text, later), premises)
