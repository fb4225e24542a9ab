"""A template's words and slots, and how they become a sentence."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from lambda_nli.generators.name_lists import Gender
from lambda_nli.text.english.articles import capitalise, indefinite_article


class SlotType(StrEnum):
    PERSON = "person"
    CITY = "city"
    COUNTRY = "country"
    ORGANISATION = "organisation"
    YEAR = "year"
    MONTH = "month"
    DAY = "day"
    WEEKDAY = "weekday"
    NUMERAL = "numeral"
    NUMBER_WORD = "number_word"


PLACES = frozenset({SlotType.CITY, SlotType.COUNTRY})
NAMES = PLACES | {SlotType.PERSON, SlotType.ORGANISATION}
DATES = frozenset({SlotType.YEAR, SlotType.MONTH, SlotType.DAY, SlotType.WEEKDAY})
NUMBERS = frozenset({SlotType.NUMERAL, SlotType.NUMBER_WORD})


class NameForm(StrEnum):
    GIVEN = "given"
    SURNAME = "surname"
    FULL = "full"


class Slot(NamedTuple):
    """Something that can be changed. Two mentions of one name are equal, and change alike."""

    type: SlotType
    original: str
    form: NameForm | None = None
    gender: Gender | None = None  # set where a title or pronoun depends on it
    limit: int | None = None  # a number's highest value, or the day that a month must have
    position: int | None = None  # tells apart dates and numbers that happen to be equal


Values = Mapping[Slot, str]


@dataclass(frozen=True, slots=True)
class Word:
    """A word or, if it has a slot, a whole name."""

    text: str
    tag: str = ""  # empty where the corpus has no parts of speech
    glued: bool = False  # no space comes before it
    slot: Slot | None = None
    in_entity: bool = False

    @property
    def lower(self) -> str:
        return self.text.lower()

    def is_a(self, types: Iterable[SlotType]) -> bool:
        return self.slot is not None and self.slot.type in types


Words = tuple[Word, ...]
_NOTHING = Word("")


def at(words: Sequence[Word], index: int) -> Word:
    """The word at `index`, or an empty one beyond either end."""
    return words[index] if 0 <= index < len(words) else _NOTHING


def slots_of(words: Iterable[Word]) -> list[Slot]:
    return list(dict.fromkeys(word.slot for word in words if word.slot))


def render(words: Sequence[Word], values: Values) -> str:
    """The sentence with `values` in its slots; a slot without one keeps its own text."""
    parts: list[str] = []
    for index, word in enumerate(words):
        text = word.text
        if text == "'s" and words[index - 1].is_a({SlotType.ORGANISATION}) and parts[-1][-1] == "s":
            text = "'"  # Okafor Foods'
        if text == "." and parts and parts[-1].endswith("."):
            continue  # "in the U.S." needs no second stop
        if word.slot:
            text = values.get(word.slot, text)
            if parts and parts[-1] in (" a", " an", " A", " An"):
                parts[-1] = parts[-1][:2] + indefinite_article(text)[1:]
        parts.append(text if word.glued else f" {text}")
    return capitalise("".join(parts).lstrip())
