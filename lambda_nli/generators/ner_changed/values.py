"""Draws a value that fits a slot."""

import calendar
import random
from collections.abc import Iterable

from lambda_nli.generators import gazetteer
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.ner_changed.value_slots import numeric_value
from lambda_nli.generators.ner_changed.words import NAMES, NameForm, Slot, SlotType, Values
from lambda_nli.text.english.numbers import SPELLED

_COMMON_YEAR = 2001
_DAYS_IN_EVERY_MONTH = 28
_NEARBY_YEARS = 20


class ValueSampler:
    """Draws for one template, avoiding the names that its text and its other slots hold."""

    def __init__(self, fillers: Fillers, text: str) -> None:
        self.fillers = fillers
        self.rng = fillers.rng
        self._text = text

    def names(self, slots: Iterable[Slot]) -> dict[Slot, str]:
        """A new name for every name slot, so that a corpus's own names never cross splits."""
        values: dict[Slot, str] = {}
        for slot in slots:
            if slot.type in NAMES:
                values[slot] = self.value(slot, values)
        return values

    def filled(self, slots: Iterable[Slot], *focus: Slot) -> dict[Slot, str]:
        """New names, and new values for `focus`, so that its change looks no less natural."""
        values = self.names(slots)
        for slot in focus:
            values[slot] = values.get(slot) or self.value(slot, values)
        return values

    def changed(self, slot: Slot, values: Values) -> dict[Slot, str]:
        """`values` with something else in `slot`."""
        current = values.get(slot, slot.original)
        while (other := self.value(slot, values)) == current:
            pass
        return {**values, slot: other}

    def avoiding(self, values: Values) -> str:
        return " ".join((self._text, *values.values()))

    def value(self, slot: Slot, values: Values) -> str:
        match slot.type:
            case SlotType.PERSON:
                return self._person(slot, self.avoiding(values))
            case SlotType.CITY:
                return self.fillers.city(self.avoiding(values))
            case SlotType.COUNTRY:
                return self.fillers.country(self.avoiding(values))
            case SlotType.ORGANISATION:
                return self.fillers.organisation(self.avoiding(values))
            case SlotType.YEAR:
                return self._year(int(slot.original))
            case SlotType.MONTH:
                return self.rng.choice(_months_with(slot.limit or 1))
            case SlotType.DAY:
                return str(self.rng.randint(1, _DAYS_IN_EVERY_MONTH))
            case SlotType.WEEKDAY:
                return self.rng.choice(gazetteer.WEEKDAYS)
            case SlotType.NUMBER_WORD:
                return SPELLED[min(int(_nearby_number(slot, self.rng)), self.rng.randint(90, 99))]
            case SlotType.NUMERAL:
                return _numeral(slot, self.rng)

    def _person(self, slot: Slot, avoid: str) -> str:
        if slot.form is NameForm.SURNAME:
            return self.fillers.surname(avoid)
        if slot.form is NameForm.GIVEN:
            return self.fillers.given_name(slot.gender, avoid)
        return self.fillers.full_name(slot.gender, avoid)

    def _year(self, original: int) -> str:
        if original >= 1900 and self.rng.random() < 0.4:
            return self.fillers.year()
        return str(original + self.rng.randint(-_NEARBY_YEARS, _NEARBY_YEARS))


def _months_with(day: int) -> list[str]:
    return [
        month
        for number, month in enumerate(gazetteer.MONTHS, start=1)
        if calendar.monthrange(_COMMON_YEAR, number)[1] >= day
    ]


def _nearby_number(slot: Slot, rng: random.Random) -> float:
    """Two or more, and of the original's size, so that the sentence stays believable."""
    original = numeric_value(slot.original)
    highest = min(max(original * 3, 20), slot.limit or float("inf"))
    return rng.uniform(max(min(original, highest) / 3, 2), highest)


def _numeral(slot: Slot, rng: random.Random) -> str:
    number = _nearby_number(slot, rng)
    whole, _, decimals = slot.original.partition(".")
    if not decimals:
        zeros = len(whole) - len(whole.rstrip("0,"))
        # A round original such as 50,000 gives a round number.
        number = float(f"{number:.2g}") if zeros > 1 else int(number)
    separator = "," if "," in whole or len(whole) < 4 else ""
    return f"{number:{separator}.{len(decimals)}f}"
