"""Contrasts of dates, years and the periods that hold them."""

import random
from datetime import date, timedelta

from lambda_nli.generators.quantities.frames import QuantitySlot
from lambda_nli.generators.quantities.phrases import (
    Contrast,
    ValueRange,
    Worded,
    contrast,
    exact,
    spanning,
)
from lambda_nli.generators.quantities.scales import CANDIDATES
from lambda_nli.generators.quantities.sequence import before_or_after
from lambda_nli.generators.quantities.units import units_by_symbol
from lambda_nli.generators.quantities.writing import Style, ordinal
from lambda_nli.text.english.dates import MONTHS

_LAST_YEAR = 2025
_ISO = "{year}-{month:02}-{day:02}"
_WITH_NAMES = (
    "{day} {name} {year}",
    "{name} {day}, {year}",
    "{nth} {name} {year}",
    "{name} {nth}, {year}",
    "the {nth} of {name} {year}",
    "{short} {day}, {year}",
    "{day} {short} {year}",
)
_IN_DIGITS = ("{day:02}/{month:02}/{year}", "{month}/{day}/{year}", "{day:02}.{month:02}.{year}")
_FORMATS = (*_WITH_NAMES, *_WITH_NAMES[:2], _ISO, _ISO, _ISO, *_IN_DIGITS)
_QUARTERS = ("first", "second", "third", "fourth")
# The years of a decade that surely are in each part, then those that may be.
_PARTS_OF_DECADE = {
    "early ": ((0, 3), (0, 5)),
    "mid-": ((4, 6), (2, 8)),
    "late ": ((7, 9), (4, 9)),
}


def date_text(day: date, form: str) -> str:
    name = MONTHS[day.month - 1].capitalize()
    # 03/04/2021 is two dates.
    form = _ISO if form in _IN_DIGITS and day.day <= 12 else form
    numbers = {"year": day.year, "month": day.month, "day": day.day}
    return form.format(name=name, short=name[:3], nth=ordinal(day.day), **numbers)


def _year(slot: QuantitySlot, rng: random.Random) -> int:
    return min(int(slot.typical) + rng.randint(-6, 6), _LAST_YEAR - rng.randrange(4))


def _day(slot: QuantitySlot, rng: random.Random) -> date:
    return date(_year(slot, rng), rng.randint(1, 12), rng.randint(1, 28))


def _on(day: date, form: str) -> Worded:
    return exact(f"on {date_text(day, form)}", day.toordinal())


def _months(text: str, year: int, first: int, count: int) -> Worded:
    years_on, month = divmod(first - 1 + count, 12)
    end = date(year + years_on, month + 1, 1)
    return spanning(text, date(year, first, 1).toordinal(), end.toordinal() - 1)


def _in_month(day: date) -> Worded:
    return _months(f"in {date_text(day, '{name} {year}')}", day.year, day.month, 1)


def _in_year(year: int) -> Worded:
    return exact(f"in {year}", year)


def _in_decade(year: int) -> Worded:
    first = year - year % 10
    # "The 1900s" is also a century.
    loose = ValueRange(first, first + (9 if first % 100 else 99))
    return Worded(f"in the {first}s", ValueRange(first, first + 9), loose)


def date_formats(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    day, (stated, claimed) = _day(slot, rng), rng.sample(_FORMATS, 2)
    rivals = [
        day.replace(day=rng.randint(1, 28)),
        day.replace(month=rng.randint(1, 12)),
        day.replace(month=day.month % 12 + 1),
        day.replace(year=day.year - rng.choice((1, 2, 10))),
        *[date(day.year, day.day, day.month) for _ in range(3) if day.day <= 12],
    ]
    premises = [_on(each, stated) for each in (day, *rng.sample(rivals, 3))]
    if (chance := rng.random()) < 0.15:
        return contrast(_in_month(day), premises)
    if chance < 0.23:
        premises[1] = _in_month(day)
    return contrast(_on(day, claimed), premises)


def quarters(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    year, index = _year(slot, rng), rng.randrange(4)
    hypothesis = rng.choice((
        _months(f"in the {_QUARTERS[index]} quarter of {year}", year, 3 * index + 1, 3),
        _months(f"in Q{index + 1} {year}", year, 3 * index + 1, 3),
        _months(f"in the {_QUARTERS[index // 2]} half of {year}", year, index // 2 * 6 + 1, 6),
    ))  # fmt: skip
    form = rng.choice((*_WITH_NAMES[:2], _ISO, "", ""))
    days = (date(year, month, rng.randint(1, 28)) for month in rng.sample(range(1, 13), 12))
    return contrast(hypothesis, (_on(day, form) if form else _in_month(day) for day in days))


def decades(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    year = _year(slot, rng)
    first, chance = year - year % 10, rng.random()
    years = [y for y in rng.sample(range(first - 10, first + 20), 30) if y <= _LAST_YEAR]
    if chance < 0.15:
        vaguer = _in_decade(year - rng.choice((0, 0, 10)))
        return contrast(_in_year(year), (_in_year(year), vaguer))
    hypothesis = _in_decade(year)
    if chance < 0.45 and first % 100:
        part, offsets = rng.choice(list(_PARTS_OF_DECADE.items()))
        strict, loose = (ValueRange(first + low, first + high) for low, high in offsets)
        hypothesis = Worded(f"in the {part}{first}s", strict, loose)
    return contrast(hypothesis, map(_in_year, years))


def centuries(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    year = _year(slot, rng)
    first = year - year % 100 + rng.choice((0, 0, -100))
    text = f"in the {ordinal(first // 100 + 1)} century"
    hypothesis = Worded(text, ValueRange(first + 1, first + 99), ValueRange(first, first + 100))
    years = [y for y in (year, year - 100, year + 100) if y <= _LAST_YEAR]
    return contrast(hypothesis, map(rng.choice((_in_year, _in_year, _in_decade)), years))


def before_a_year(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    limit = _year(slot, rng)
    drawn = (limit + rng.randint(-12, 12) for _ in range(CANDIDATES))
    years = [year for year in drawn if year <= _LAST_YEAR]
    hypothesis, chance = before_or_after(str(limit), limit, limit, rng), rng.random()
    if chance < 0.25:
        # A year apart, "after 1990" and "before 1991" would leave it to the reader.
        clear = (year for year in years if abs(year - limit) != 1)
        return contrast(hypothesis, (before_or_after(str(y), y, y, rng) for y in clear))
    if chance < 0.33:
        bounds = (before_or_after(str(y), y, y, rng) for y in years)
        return contrast(_in_year(limit), (_in_year(limit), *bounds))
    return contrast(hypothesis, map(_in_year, years))


def before_a_date(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    limit, form = _day(slot, rng), rng.choice(_WITH_NAMES[:2])
    period = _in_month(limit) if rng.random() < 0.3 else _on(limit, rng.choice((form, *_FORMATS)))
    first, last = map(int, period.strict)
    hypothesis = before_or_after(period.text.partition(" ")[2], first, last, rng)
    reach = rng.choice((5, 20, 90, 300))
    days = (limit + timedelta(rng.randint(-reach, reach)) for _ in range(CANDIDATES))
    return contrast(hypothesis, (_on(day, form) for day in days))


def years_between(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    length = rng.choice((rng.randint(2, 12), rng.randint(2, 12), rng.randint(10, 30), 10, 20))
    start, style = _year(slot, rng) - length, Style.drawn(rng)
    text = style.measure(length, units_by_symbol()["years"])
    text = rng.choice((text, {10: "a decade", 20: "two decades"}.get(length, text)))
    # Counting both ends gives a year more.
    hypothesis = Worded(text, ValueRange(length, length), ValueRange(length - 1, length + 1))
    lengths = (length, length + rng.choice((-10, -5, -3, -2, 2, 3, 5, 10)))
    link = rng.choice(("to", "to", "until"))
    spans = (n for n in lengths if n > 0 and start + n <= _LAST_YEAR)
    return contrast(hypothesis, (exact(f"from {start} {link} {start + n}", n) for n in spans))
