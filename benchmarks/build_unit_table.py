"""Writes the table of units and currencies from Pint and Babel, which are too slow to load.

python benchmarks/build_unit_table.py
"""

import json
import re
import unicodedata
from collections import defaultdict
from datetime import date

import pint
from babel import localedata, numbers
from babel.core import get_global

from lambda_nli.text.english.unit_names import UNIT_SPELLINGS
from lambda_nli.text.quantities.units import TABLE_FILE

IN_USE_ON = date(2024, 1, 1)
# A name's last word is the currency by itself ("francs"), but for these.
_NO_CURRENCY = {"gold", "soberano", "soberanos"}


def unit_sizes() -> dict[str, dict[str, list[float]]]:
    """For each unit, the scale and offset that give its dimension's first unit."""
    registry = pint.UnitRegistry()
    sizes: dict[str, dict[str, list[float]]] = {}
    for dimension, spellings in UNIT_SPELLINGS.items():
        measure = next(iter(spellings))
        sizes[dimension] = {}
        for name in spellings:
            one = registry.Quantity(1, name) if name.isidentifier() else registry(name)
            zero = registry.Quantity(0, one.units).m_as(measure)
            sizes[dimension][name] = [float(f"{x:.15g}") for x in (one.m_as(measure) - zero, zero)]
    return sizes


def currency_spellings() -> dict[str, str]:
    """Each code, sign and English name, with the codes that it may stand for."""
    codes = defaultdict(set)
    for territory in get_global("territory_currencies"):
        for code in numbers.get_territory_currencies(territory, IN_USE_ON):
            for spelling in (code, *_signs(code, territory), *_names(code)):
                codes[spelling].add(code)
    return {spelling: " ".join(sorted(codes[spelling])) for spelling in sorted(codes)}


def _signs(code: str, territory: str) -> set[str]:
    signs = {numbers.get_currency_symbol(code, "en")}
    if likely := get_global("likely_subtags").get(f"und_{territory}"):
        home = f"{likely.partition('_')[0]}_{territory}"
        signs.add(numbers.get_currency_symbol(code, home if localedata.exists(home) else "en"))
    signs = {unicodedata.normalize("NFKC", sign).lower() for sign in signs}
    marked = {sign for sign in signs if re.fullmatch(r"[a-z]*\W", sign)}
    marked = {sign for sign in marked if unicodedata.category(sign[-1]) == "Sc"}
    if any("dollar" in name for name in _names(code)):
        marked.add("$")
    return {f"{sign[:-1]} {sign[-1]}".strip() for sign in marked} | {sign[-1] for sign in marked}


def _names(code: str) -> set[str]:
    names = {numbers.get_currency_name(code, count, "en").lower() for count in (1, 2)}
    plain = {re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", name)) for name in names}
    plain = {name.replace("ł", "l") for name in plain}
    plain = {name for name in plain if re.fullmatch("[a-z ]+", name)}
    return (plain | {name.split()[-1] for name in plain}) - _NO_CURRENCY


def table() -> dict[str, dict]:
    return {"units": unit_sizes(), "currencies": currency_spellings()}


if __name__ == "__main__":
    text = re.sub(r"\[\s+(\S+)\s+(\S+)\s+\]", r"[\1 \2]", json.dumps(table(), indent=1))
    TABLE_FILE.write_text(text + "\n", encoding="utf-8")
