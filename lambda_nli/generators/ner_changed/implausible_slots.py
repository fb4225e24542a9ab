"""Finds slots that a new value may not fit: a name of another sort, or a number tied to another."""

from lambda_nli.generators.name_lists import gender_of
from lambda_nli.generators.ner_changed.words import NUMBERS, NameForm, SlotType, Words, at
from lambda_nli.text.english.modality import REPORTING_VERBS
from lambda_nli.text.english.titles import TITLES
from lambda_nli.text.english.word_lists import word_set

_BEFORE_NO_PERSON = word_set("""
    in into near at on outside around throughout capital city town group band movement ship
    company firm newspaper
""")
_PLACE_NOUNS = word_set("nation country city town province island region capital hurricane")
_STORMS = word_set("storm hurricane typhoon cyclone tropical winds rains landfall forecasters")
_NO_FIRM_HAS = word_set("""
    ministers members agents forces countries nations states summit leader leaders disarmament
""")
_BEFORE_A_FIRM = word_set("tell tells told with for by to")
# With one of these, a number is tied to a scale or to another number.
_TIES_NUMBERS = word_set("magnitude quake earthquake whom")


def has_an_implausible_slot(words: Words) -> bool:
    checks = (_may_be_no_person, _may_be_no_firm, _is_a_tied_number)
    return any(
        check(words, index) for index, word in enumerate(words) if word.slot for check in checks
    )


def _is_a_tied_number(words: Words, index: int) -> bool:
    """In "seven people, including two children", a new number could outgrow the whole."""
    if not words[index].is_a(NUMBERS):
        return False
    nearby = [word.lower for word in words[max(index - 3, 0) : index + 5]]
    counts_a_part = any(
        word.text == "including" and any(part.tag == "CD" for part in words[start : start + 4])
        for start, word in enumerate(words)
    )
    in_a_name = at(words, index - 1).text == "of" and at(words, index - 2).text.istitle()
    is_an_early_year = at(words, index - 1).text == "in" and len(words[index].text) == 4
    return counts_a_part or in_a_name or is_an_early_year or not _TIES_NUMBERS.isdisjoint(nearby)


def _may_be_no_person(words: Words, index: int) -> bool:
    slot, before = words[index].slot, at(words, index - 1)
    if not slot or slot.type is not SlotType.PERSON or before.lower.rstrip(".") in TITLES:
        return False
    lead = at(words, index - 2) if before.text == "," else before
    # "The Bill and Melinda Gates Foundation", "Saint Kitts and Nevis"
    partner = at(words, index - 2)
    ends_a_longer_name = before.text == "and" and partner.text.istitle() and not partner.slot
    is_a_thing = lead.lower in _BEFORE_NO_PERSON or at(words, index + 2).text == "which"
    if is_a_thing or before.tag == "CD" or ends_a_longer_name:
        return True
    if slot.form is not NameForm.FULL and any(word.lower in _STORMS for word in words):
        return True
    if slot.form is NameForm.GIVEN or gender_of(slot.original.split()[0]):
        return False
    # Two unknown words are as often El Salvador, unless a role precedes them or they speak.
    speaks = at(words, index + 1).lower in REPORTING_VERBS
    unsupported = slot.form is NameForm.FULL and lead.tag not in ("", "NN") and not speaks
    return unsupported or any(word.lower in _PLACE_NOUNS for word in words[index : index + 7])


def _may_be_no_firm(words: Words, index: int) -> bool:
    """Capitals may spell a treaty, a measure or a surname, unless they act as a firm does."""
    word, after = words[index], at(words, index + 1)
    if not word.is_a({SlotType.ORGANISATION}) or not word.text.isupper():
        return False
    is_addressed = at(words, index - 1).lower in _BEFORE_A_FIRM
    has_staff = after.tag in ("POS", "NN", "NNS") and at(words, index - 1).text != "in"
    acts = is_addressed or has_staff or after.lower in REPORTING_VERBS
    return len(word.text) > 4 or not acts or after.lower in _NO_FIRM_HAS
