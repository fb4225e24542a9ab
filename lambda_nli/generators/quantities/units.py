"""How units and currencies are written in pairs. Their sizes are those of text/quantities."""

from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from itertools import pairwise

from lambda_nli.text.quantities.units import unit_named


@dataclass(frozen=True)
class WrittenUnit:
    symbol: str
    singular: str
    plural: str
    dimension: str
    size: Decimal


@dataclass(frozen=True)
class Currency:
    sign: str
    code: str
    names: tuple[str, ...]


# On a line, each unit holds a whole number of the one before. An entry is "SYMBOL NAME", and then
# the singular and the plural where they are not the name and the name with an "s".
_LADDERS = """
    mm millimeter, cm centimeter, m meter, km kilometer
    in inch inch inches, ft foot foot feet
    mi mile
    µg microgram, mg milligram, g gram, kg kilogram, t metric_ton tonne tonnes
    oz ounce, lb pound
    ml milliliter, L liter
    gal gallon
    ha hectare
    acres acre
    km² kilometer~**~2 square~kilometer square~kilometers
    sq~mi mile~**~2 square~mile square~miles
    m² meter~**~2 square~meter square~meters
    sq~ft foot~**~2 square~foot square~feet
    km/h kilometer~/~hour kilometer~per~hour kilometers~per~hour
    mph mile~/~hour mile~per~hour miles~per~hour
    kB kilobyte, MB megabyte, GB gigabyte, TB terabyte
    W watt, kW kilowatt, MW megawatt, GW gigawatt
    seconds second, minutes minute, hours hour, days day, weeks week
    months month, years year, decades 10~*~year decade decades
"""
DURATION = "duration"


def _unit(entry: str) -> WrittenUnit:
    symbol, name, *forms = (field.replace("~", " ") for field in entry.split())
    singular, plural = forms or (name, f"{name}s")
    known = unit_named(name)
    return WrittenUnit(symbol, singular, plural, known.dimension, Decimal(str(known.scale)))


@cache
def _ladders() -> list[list[WrittenUnit]]:
    return [list(map(_unit, line.split(","))) for line in _LADDERS.strip().splitlines()]


@cache
def units_by_symbol() -> dict[str, WrittenUnit]:
    return {unit.symbol: unit for ladder in _ladders() for unit in ladder}


@cache
def exact_steps() -> list[tuple[WrittenUnit, WrittenUnit]]:
    """Each unit with the next larger one."""
    return [pair for ladder in _ladders() for pair in pairwise(ladder)]


def british(name: str) -> str:
    return name.replace("meter", "metre").replace("liter", "litre")


# No two share a sign or a name, so that any two conflict.
CURRENCIES = (
    Currency("$", "USD", ("dollars", "US dollars")),
    Currency("€", "EUR", ("euros",)),
    Currency("£", "GBP", ("pounds", "pounds sterling", "British pounds")),
    Currency("¥", "JPY", ("yen", "Japanese yen")),
    Currency("₹", "INR", ("rupees", "Indian rupees")),
    Currency("CHF ", "CHF", ("Swiss francs",)),
    Currency("₩", "KRW", ("Korean won",)),
)
