"""Contrasts of times of day, which are counted in minutes from midnight."""

import random
from decimal import Decimal

from lambda_nli.generators.quantities.frames import QuantitySlot
from lambda_nli.generators.quantities.phrases import Contrast, ValueRange, Worded, contrast, exact
from lambda_nli.generators.quantities.scales import CANDIDATES, bounded
from lambda_nli.generators.quantities.sequence import before_or_after
from lambda_nli.generators.quantities.units import units_by_symbol
from lambda_nli.generators.quantities.writing import Style, spelled

_HOUR, _NOON, _DAY = 60, 720, 1440
_PARTS_OF_DAY = (
    Worded("in the morning", ValueRange(5 * _HOUR, _NOON - 1), ValueRange(0, _NOON)),
    Worded("in the afternoon", ValueRange(_NOON + 15, 17 * _HOUR), ValueRange(_NOON, 19 * _HOUR)),
    Worded("in the evening", ValueRange(18 * _HOUR, 22 * _HOUR), ValueRange(16 * _HOUR, _DAY)),
)
_SPOKEN_MINUTES = {
    5: "five past", 10: "ten past", 15: "a quarter past", 20: "twenty past", 30: "half past",
    40: "twenty to", 45: "a quarter to", 50: "ten to", 55: "five to",
}  # fmt: skip
_FORMS = ("24-hour", "24-hour", "12-hour", "12-hour", "spoken")


def clock_text(time: int, form: str, style: Style) -> str:
    hour, minute = divmod(time, _HOUR)
    if time % _NOON == 0 and form == "spoken":
        return style.pick("noon", "midday") if time else "midnight"
    # Alone, "10:30" could be in the evening.
    if form == "24-hour" and hour not in (10, 11, 12):
        return f"{hour:02}:{minute:02}"
    if form == "spoken" and hour % 12 and hour % 12 != 11 and minute in (0, *_SPOKEN_MINUTES):
        part = "morning" if hour < 12 else "afternoon" if hour < 18 else "evening"
        named = spelled(hour % 12 + (minute > 30))
        spoken = f"{_SPOKEN_MINUTES[minute]} {named}" if minute else f"{named} o'clock"
        return f"{spoken} in the {part}"
    half = style.pick(" am", " a.m.", "am", " AM")
    half = half if hour < 12 else half.replace("a", "p").replace("A", "P")
    return f"{hour % 12 or 12}{f':{minute:02}' if minute else ''}{half}"


def _drawn(rng: random.Random, first_hour: int = 0, last_hour: int = 23) -> int:
    minute = rng.choice((0, 0, 30, 30, 15, 45, rng.randrange(0, 60, 5), rng.randrange(60)))
    return rng.randint(first_hour, last_hour) * _HOUR + minute


def _at(time: int, form: str, style: Style) -> Worded:
    return exact(f"at {clock_text(time, form, style)}", time)


def clock_times(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    stated, claimed = rng.sample(_FORMS, 2)
    source, claim = Style.drawn(rng), Style.drawn(rng)
    if (chance := rng.random()) < 0.12:
        premises = (_at(_drawn(rng, 5, 21), stated, source) for _ in range(CANDIDATES))
        return contrast(rng.choice(_PARTS_OF_DAY), premises)
    time = rng.choice((0, _NOON)) if chance < 0.2 else _drawn(rng, rng.choice((0, 6, 13)))
    # Two hours is the slip of reading 17:00 as 7 pm.
    shift = rng.choice((_NOON, _NOON, _NOON, 2 * _HOUR, _HOUR, 30, 15)) * rng.choice((1, -1))
    premises = (_at(each, stated, source) for each in (time, (time + shift) % _DAY))
    return contrast(_at(time, claimed, claim), premises)


def before_a_time(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    stated, claimed = rng.choices(_FORMS, k=2)
    source, limit = Style.drawn(rng), rng.randint(14, 40) * 30
    hypothesis = before_or_after(clock_text(limit, claimed, Style.drawn(rng)), limit, limit, rng)
    times = (_drawn(rng, limit // _HOUR - 3, limit // _HOUR + 3) for _ in range(CANDIDATES))
    return contrast(hypothesis, (_at(time, stated, source) for time in times))


def hours_between(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    form, source, claim = rng.choice(_FORMS[:4]), Style.drawn(rng), Style.drawn(rng)
    start, length = rng.randint(14, 34) * 30, rng.randint(1, 10) * 30
    in_hours = claim.measure(Decimal(length) / _HOUR, units_by_symbol()["hours"])
    text = f"{length} minutes" if length <= 2 * _HOUR and rng.random() < 0.5 else in_hours
    hypothesis = exact(text, length)
    lengths = [length + shift for shift in rng.sample((-120, -60, -30, 30, 60), 5)]
    if rng.random() < 0.3:
        hypothesis = bounded(text, length, rng)
    else:
        lengths.append(length)
    opening = f"from {clock_text(start, form, source)} {source.pick('to', 'until', 'to')}"
    premises = (
        exact(f"{opening} {clock_text(start + n, form, source)}", n) for n in lengths if n > 0
    )
    return contrast(hypothesis, premises)
