"""Finds the unit or currency beside a number.

Their sizes and names are Pint's and Babel's, in a table from benchmarks/build_unit_table.py.
"""

import json
from collections import defaultdict
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lambda_nli.text.english import unit_names
from lambda_nli.text.quantities.intervals import COUNT, MONEY, NO_UNIT, MeasureUnit
from lambda_nli.text.quantities.scanned import PhraseTable, ScannedWords

TABLE_FILE = Path(__file__).with_name("unit_table.json")

Units = tuple[MeasureUnit, ...]  # one for each meaning of a spelling

_MILLION = MeasureUnit(COUNT, "million", 1e6)
_AFTER_INCHES = frozenset({")", "x", "×", "wide", "tall", "thick"})
_BETWEEN_FIELD_AND_VALUE = frozenset(":=\"')]")


class _Spellings(NamedTuple):
    after: PhraseTable[Units]
    before: PhraseTable[Units]  # signs and codes of currencies
    cased: dict[str, Units]  # "mW" is not "MW"
    by_name: dict[str, MeasureUnit]


@cache
def _spellings() -> _Spellings:
    table = json.loads(TABLE_FILE.read_bytes())
    units: dict[str, Units] = defaultdict(tuple)
    by_name: dict[str, MeasureUnit] = {}
    for dimension, spellings_of_unit in unit_names.UNIT_SPELLINGS.items():
        for name, spellings in spellings_of_unit.items():
            unit = MeasureUnit(dimension, name, *table["units"][dimension][name])
            by_name.setdefault(name, unit)
            for spelling in spellings.split():
                for form in {spelling.replace("*", ""), spelling.replace("*", "s")}:
                    units[form.replace("_", " ")] += (unit,)
    units["m"] += (_MILLION,)
    before = {}
    for spelling, unit in _currencies(table["currencies"]).items():
        units[spelling] += (unit,)
        is_code = spelling in unit_names.LOWER_CASE_CURRENCY_CODES or spelling in ("rs", "rmb")
        if unit.scale == 1 and (is_code or not spelling[-1].isalpha()):
            before[spelling] = (unit,)
    for spelling in unit_names.DOUBTFUL_UNITS & units.keys():
        units[spelling] += (NO_UNIT,)
    cased = {spelling: each for spelling, each in units.items() if spelling != spelling.lower()}
    return _Spellings(PhraseTable(units), PhraseTable(before), cased, by_name)


def _currencies(from_babel: dict[str, str]) -> dict[str, MeasureUnit]:
    listed = from_babel | unit_names.CURRENCY_SPELLINGS
    listed |= {code: code.upper() for code in unit_names.LOWER_CASE_CURRENCY_CODES}
    currencies = {
        spelling: MeasureUnit(MONEY, currencies=frozenset(codes.split()))
        for spelling, codes in listed.items()
        if spelling not in unit_names.WORDS_LIKE_CURRENCY_CODES
    }
    for spelling, signs in unit_names.CURRENCY_OF_HUNDREDTH.items():
        codes = frozenset(code for sign in signs.split() for code in listed[sign].split())
        currencies[spelling] = MeasureUnit(MONEY, "hundredth", 0.01, currencies=codes)
    return currencies


def unit_named(name: str) -> MeasureUnit:
    """By Pint's name."""
    return _spellings().by_name[name]


def unit_at(words: ScannedWords, start: int) -> tuple[Units, int] | None:
    """The unit that starts at this word, and where it ends."""
    spellings = _spellings()
    if units := spellings.cased.get(words.written[start]):
        return units, start + 1
    word = words.lower[start]
    if (
        word == "in"
        and not words.is_attached(start)
        and words.lower[start + 1] not in _AFTER_INCHES
    ):
        return None
    found = spellings.after.starting(words.lower, start)
    if not found and not word.isascii():  # "km²", "µg" and "złoty" are listed in plain forms
        return spellings.after.starting(words.values, start)
    return found


def currency_before(words: ScannedWords, end: int) -> tuple[Units, int] | None:
    """The sign or code that ends before this word, and where it starts."""
    spellings = _spellings()
    end -= words.lower[end - 1] == "." and words.lower[end - 2] == "rs"
    if found := spellings.before.ending(words.lower, end, words.taken):
        units, start = found
        if end - start == 1 or words.is_attached(end - 1) or words.lower[start] in ("us", "u.s."):
            return units, start
        return spellings.before.ending(words.lower, end, end - 1)  # "a $5 fee" is not "A$5"
    units = spellings.cased.get(words.written[end - 1], ())
    return (units, end - 1) if units and units[0].currencies and end > words.taken else None


def unit_of_field(words: ScannedWords, value: int) -> Units:
    """The unit that ends the name of the field with this value: "price_usd: 40", "size (km): 3"."""
    if words.lower[value - 1] not in _BETWEEN_FIELD_AND_VALUE:
        return ()
    name = value - 1
    while name > value - 4 and words.lower[name] in _BETWEEN_FIELD_AND_VALUE:
        name -= 1
    if name < words.taken or not {":", "="} & {*words.lower[name:value]}:
        return ()
    is_marked = words.lower[name - 1] in ("_", "(", "[")
    if words.lower[name] in unit_names.UNITS_AFTER_ARTICLE or (
        len(words.lower[name]) < 2 and not is_marked
    ):
        return ()  # "year: 1951", "C: 4"
    found = unit_at(words, name)
    return (*found[0], NO_UNIT) if found else ()
