"""The kinds of NER-changed pair."""

from typing import NamedTuple

from lambda_nli.generators.kinds import COPY, Kind, Label
from lambda_nli.generators.ner_changed.words import SlotType


class Form(NamedTuple):
    """A form of edit under both labels: alone, and with a change hidden inside it."""

    kept: Kind
    changed: Kind


def _form(name: str) -> Form:
    return Form(Kind(name, Label.ENTAILMENT), Kind(f"{name}_changed", Label.CONTRADICTION))


CHANGED = {slot_type: Kind(f"{slot_type}_changed", Label.CONTRADICTION) for slot_type in SlotType}

CONJUNCTS_SWAPPED = _form("conjuncts_swapped")
COUNTS_REORDERED = _form("counts_reordered")
PHRASE_FRONTED = _form("phrase_fronted")
MODIFIER_DROPPED = _form("modifier_dropped")
CLAUSE_DROPPED = _form("clause_dropped")
NUMBER_SPELLED = _form("number_spelled")
DIGITS_GROUPED = _form("digits_grouped")
DATE_FORMAT = _form("date_format")
SURNAME_ONLY = _form("surname_only")
FORMS = (
    CONJUNCTS_SWAPPED, COUNTS_REORDERED, PHRASE_FRONTED, MODIFIER_DROPPED, CLAUSE_DROPPED,
    NUMBER_SPELLED, DIGITS_GROUPED, DATE_FORMAT, SURNAME_ONLY,
)  # fmt: skip

NUMBERS_TRADED = Kind("numbers_traded", Label.CONTRADICTION)
DATES_TRADED = Kind("dates_traded", Label.CONTRADICTION)
PLACES_TRADED = Kind("places_traded", Label.CONTRADICTION)
NAME_PART_CHANGED = Kind("name_part_changed", Label.CONTRADICTION)

NAME_ADDED = Kind("name_added", Label.NEUTRAL)
DATE_ADDED = Kind("date_added", Label.NEUTRAL)
NUMBER_ADDED = Kind("number_added", Label.NEUTRAL)

KINDS = (
    COPY, *CHANGED.values(), *(kind for form in FORMS for kind in form),
    NUMBERS_TRADED, DATES_TRADED, PLACES_TRADED, NAME_PART_CHANGED,
    NAME_ADDED, DATE_ADDED, NUMBER_ADDED,
)  # fmt: skip
