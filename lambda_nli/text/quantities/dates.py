"""Reads a date, a weekday, a quarter, a year, a decade or a century, in days."""

import re

from lambda_nli.text.english.dates import MONTHS, NAME_OF_ABBREVIATION, WEEKDAYS
from lambda_nli.text.english.function_words import POSSESSIVES
from lambda_nli.text.english.quantity_words import (
    BEFORE_MONTHS,
    BEFORE_TIMES,
    DAYS_OF_WORD,
    DOUBTFUL_MONTHS,
    PARTS_OF_PERIOD,
    RANGE_LINKS,
)
from lambda_nli.text.numerals import ORDINAL_MARK
from lambda_nli.text.quantities.figures import number_of, numeral_end, ordinal_at
from lambda_nli.text.quantities.intervals import (
    DATE,
    DAY_OF_YEAR,
    DAYS_PER_MONTH,
    DAYS_PER_YEAR,
    NO_UNIT,
    WEEKDAY,
    Interval,
    MeasureUnit,
    Quantity,
    closed,
)
from lambda_nli.text.quantities.scanned import ScannedWords

_MONTH_NUMBERS = {name: number for number, name in enumerate(MONTHS, start=1)}
_MONTH_OF_VALUE = _MONTH_NUMBERS | {"mar": 3}  # which `value_keys` leaves in "4-Mar-2021"
_DAYS = {name: (number, number) for number, name in enumerate(WEEKDAYS)} | DAYS_OF_WORD
_DAYS |= {f"{name}s": _DAYS[name] for name in WEEKDAYS}
_DOUBTFUL_DAYS = ("wed", "sat", "sun")
# Each with its number in the year, and its length in months.
_PARTS_OF_YEAR = {f"q{n}": (n, 3) for n in range(1, 5)} | {"h1": (1, 6), "h2": (2, 6)}
_DECADE = re.compile(r"(\d\d)?(\d0)s")
_DOTTED = re.compile(r"(\d\d?)\.(\d\d?)\.(\d{4})")
_BEFORE_CHRIST = ("bc", "bce")
_YEARS = range(1000, 2200)
_LAST_SHORT_YEAR = 49  # "/49" is 2049, and "/50" is 1950

DATE_OPENERS = frozenset({*_MONTH_OF_VALUE, *_DAYS, *_DOUBTFUL_DAYS, *_PARTS_OF_YEAR})


def date_at(words: ScannedWords, start: int) -> Quantity | None:
    """Any but a year that stands alone, which may as well be a count."""
    value = words.values[start]
    if value in _DOUBTFUL_DAYS and _is_among_days(words, start):
        value = NAME_OF_ABBREVIATION[value]
    if value in _DAYS:
        return Quantity(start, start + 1, (closed(MeasureUnit(WEEKDAY), *_DAYS[value]),))
    if value in _PARTS_OF_YEAR:
        return _part_of_year(words, start, start + 1, *_PARTS_OF_YEAR[value])
    if value in _MONTH_OF_VALUE:
        found = _month_first(words, start)
    else:
        found = (
            _in_digits(words, start)
            or _day_first(words, start)
            or _numbered_period(words, start)
            or _decade(words, start)
            or _with_era(words, start)
        )
    return found and narrowed(words, found)


def _is_among_days(words: ScannedWords, place: int) -> bool:
    """As in "Mon-Sat", or "Sat: 9:00"."""
    neighbours = (words.values[place - 2], words.values[place + 2])
    is_field = words.lower[place + 1] == ":" and words.lower[place + 2][:1].isdigit()
    return is_field or any(each in _DAYS or each in _DOUBTFUL_DAYS for each in neighbours)


def years(first: int, last: int) -> Interval:
    return closed(MeasureUnit(DATE), first * DAYS_PER_YEAR, (last + 1) * DAYS_PER_YEAR - 1)


def year_at(words: ScannedWords, place: int) -> int | None:
    year = words.integer(place, 4)
    return year if year is not None and year in _YEARS else None


def year_after(words: ScannedWords, end: int) -> tuple[int | None, int]:
    """The year that closes a date, if any, and the date's end."""
    place = end + (
        words.lower[end] in (",", "of") or words.lower[end - 2 : end + 1 : 2] == ["-"] * 2
    )
    year = year_at(words, place)
    return (year, place + 1) if year else (None, end)


def in_year(days: Interval, year: int | None) -> tuple[Interval, ...]:
    """The readings of some days of the year, once their year is known."""
    if year is None:
        return (days,)
    first = year * DAYS_PER_YEAR
    date = closed(MeasureUnit(DATE, days.unit.name), first + days.low[0], first + days.high[0])
    return date, days._replace(is_partial=True)


def narrowed(words: ScannedWords, whole: Quantity) -> Quantity:
    """Reads "early March", or "the mid-1990s"."""
    place = whole.start - 1 - (words.lower[whole.start - 1] in ("-", "'"))
    shares = PARTS_OF_PERIOD.get(words.lower[place])
    if not shares or place < words.taken or whole.readings[0].low == whole.readings[0].high:
        return whole
    readings = []
    for each in whole.readings:
        first, length = each.low[0], each.high[0] - each.low[0] + 1
        low, high = (first + round(share * length) for share in shares)
        readings.append(closed(each.unit, low, high - 1, each.is_partial))
    return Quantity(place, whole.end, tuple(readings))


def _readings(
    year: int | None, month: int, day: int | None, convention: str = ""
) -> tuple[Interval, ...]:
    if not 1 <= month <= 12 or (day is not None and not 1 <= day <= DAYS_PER_MONTH):
        return ()
    first = (month - 1) * DAYS_PER_MONTH
    low, high = (first + day - 1,) * 2 if day else (first, first + DAYS_PER_MONTH - 1)
    return in_year(closed(MeasureUnit(DAY_OF_YEAR, convention), low, high), year)


def day_at(words: ScannedWords, place: int) -> tuple[int, int] | None:
    """A day of the month, and its end."""
    day = number_of(words.values[place].removesuffix(ORDINAL_MARK))
    if day is None or day not in range(1, DAYS_PER_MONTH + 1) or ":" in words.lower[place]:
        return None
    return int(day), numeral_end(words, place)


def _month_end(words: ScannedWords, place: int) -> int:
    """Tokenised and lower-case text has "sept . 3"."""
    is_short = words.lower[place] not in _MONTH_NUMBERS
    has_stop = words.lower[place + 1] == "." and words.lower[place + 2][:1].isdigit()
    return place + 1 + (is_short and has_stop)


def _month_first(words: ScannedWords, start: int) -> Quantity | None:
    month, end = _MONTH_OF_VALUE[words.values[start]], _month_end(words, start)
    day, end = day_at(words, end + (words.lower[end] == "the")) or (None, end)
    year, end = year_after(words, end)
    if not year and not _is_month(words, start, has_day=day is not None):
        return None
    return Quantity(start, end, _readings(year, month, day))


def _is_month(words: ScannedWords, place: int, has_day: bool) -> bool:
    word, before = words.lower[place], words.lower[place - 1]
    is_verb = words.written[place] in ("may", "march")
    if word in _MONTH_NUMBERS and word not in DOUBTFUL_MONTHS:
        return True
    if is_verb and before in ("this", "every", "last", "next") and not has_day:
        return word == "march" or not words.lower[place + 1].isalpha()  # "this may help"
    if before in BEFORE_MONTHS or (before == "-" and words.lower[place - 2] == "mid"):
        return True
    if has_day:
        return not is_verb or before in BEFORE_TIMES or not words.lower[place + 2].isalpha()
    links = (*RANGE_LINKS, "and", "or")
    if any(
        words.lower[place + side] in links and words.values[place + 2 * side] in _MONTH_NUMBERS
        for side in (-1, 1)
    ):
        return True
    return word in _MONTH_NUMBERS and (before in BEFORE_TIMES or (before == "of" and not is_verb))


def _day_first(words: ScannedWords, start: int) -> Quantity | None:
    if not (found := day_at(words, start)):
        return None
    day, place = found
    place += words.lower[place] in ("of", "-")
    month = _MONTH_OF_VALUE.get(words.values[place])
    if not month:
        return None
    year, end = year_after(words, _month_end(words, place))
    is_marked = year or place > found[1] or words.lower[start - 1] in BEFORE_TIMES
    if words.written[place] in ("may", "march") and words.lower[end].isalpha() and not is_marked:
        return None  # "5 may apply"
    return Quantity(start, end, _readings(year, month, day))


def _in_digits(words: ScannedWords, start: int) -> Quantity | None:
    if dotted := _DOTTED.fullmatch(words.lower[start]):
        first, second, whole_year = map(int, dotted.groups())
        return _either_order(start, start + 1, first, second, whole_year)
    mark, middle = words.lower[start + 1], words.integer(start + 2)
    if mark not in ("/", "-"):
        return None
    has_third = words.lower[start + 3] == mark
    if year := year_at(words, start):
        day = words.integer(start + 4) if has_third else None
        readings = _readings(year, middle, day) if middle and day else ()
        return Quantity(start, start + 5, readings) if readings else None
    leading = words.integer(start)
    if not leading:
        return None
    if mark == "/" and (year := year_at(words, start + 2)):
        readings = _readings(year, leading, None)
        return Quantity(start, start + 3, readings) if readings else None
    if not middle:
        return None
    if has_third:
        year, short = year_at(words, start + 4), words.integer(start + 4)
        if mark == "/" and short is not None and len(words.lower[start + 4]) == 2:
            year = short + (2000 if short <= _LAST_SHORT_YEAR else 1900)
        return _either_order(start, start + 5, leading, middle, year) if year else None
    is_padded = "0" in (words.lower[start][0], words.lower[start + 2][0])
    if mark == "/" and (is_padded or words.lower[start - 1] in ("on", "until", "since")):
        return _either_order(start, start + 3, leading, middle, None)
    return None


def _either_order(
    start: int, end: int, first: int, second: int, year: int | None
) -> Quantity | None:
    readings = (
        *_readings(year, first, second, "month first"),
        *_readings(year, second, first, "day first"),
    )
    return Quantity(start, end, readings) if readings else None


def _numbered_period(words: ScannedWords, start: int) -> Quantity | None:
    """Reads "19th century", "third quarter" or "first half of 2020"."""
    if not (found := ordinal_at(words, start)):
        return None
    number, place = found
    place += words.lower[place] == "-"
    noun, end = words.lower[place], place + 1
    if noun == "century" and number < 100:
        # Both years that end in 00 are counted in, since usage differs.
        first, last = 100 * (number - 1), 100 * number
        if words.values[end] in _BEFORE_CHRIST:
            first, last, end = -last, -first, end + 1
        return Quantity(start, end, (years(first, last),))
    if noun == "quarter" and number <= 4:
        return _part_of_year(words, start, end, number, 3)
    if noun == "half" and number <= 2 and year_after(words, end)[0]:
        return _part_of_year(words, start, end, number, 6)
    return None


def _part_of_year(words: ScannedWords, start: int, end: int, number: int, months: int) -> Quantity:
    year, end = year_after(words, end)
    length = months * DAYS_PER_MONTH
    days = closed(MeasureUnit(DAY_OF_YEAR), (number - 1) * length, number * length - 1)
    return Quantity(start, end, in_year(days, year))


def _decade(words: ScannedWords, start: int) -> Quantity | None:
    if not (found := _DECADE.fullmatch(words.lower[start])):
        return None
    tens, before = int(found[2]), words.lower[max(0, start - 3) : start]
    if found[1]:
        first = 100 * int(found[1]) + tens
        is_century = tens == 0 and first < 2000
        readings = (years(first, first + (99 if is_century else 9)),)
    elif POSSESSIVES.intersection(before):  # "in her 30s"
        readings = (Interval(NO_UNIT, (tens, 0), (tens + 10, -1), tens),)
        return Quantity(start, start + 1, readings)
    elif "the" in before or before[-1:] == ["'"]:
        first = tens + (2000 if tens < 20 else 1900)
        readings = (years(first, first + 9),)
    else:
        return None
    return Quantity(start, start + 1, readings)


def _with_era(words: ScannedWords, start: int) -> Quantity | None:
    year, era = words.integer(start, 4), words.values[start + 1]
    if not year:
        return None
    if era in _BEFORE_CHRIST:
        return Quantity(start, start + 2, (years(-year, -year),))
    if era == "ce" or words.written[start + 1] in ("AD", "A.D."):
        return Quantity(start, start + 2, (years(year, year),))
    if words.written[start - 1] in ("AD", "A.D.") and start > words.taken:
        return Quantity(start - 1, start + 1, (years(year, year),))
    return None
