"""A second screen, for pairs with controls: an edit magnifies a corpus's slips and wrong tags."""

from itertools import pairwise

from lambda_nli.generators.name_lists import gender_of
from lambda_nli.generators.ner_changed import lexicon
from lambda_nli.generators.ner_changed.words import NUMBERS, NameForm, SlotType, Words, at

_BEFORE_PLACES = lexicon.word_set("in into near at on outside around throughout capital city town")
_PLACE_NOUNS = lexicon.word_set("nation country city town province island region capital")


def is_doubtful(words: Words) -> bool:
    stutters = any(a.text == b.text and a.text.isalpha() for a, b in pairwise(words))
    return (
        stutters
        or _counts_a_part(words)
        or any(_may_be_no_person(words, index) for index in range(len(words)))
    )


def _counts_a_part(words: Words) -> bool:
    """In "seven people, including two children", a new number could outgrow the whole."""
    for index, word in enumerate(words):
        if word.text == "including" and any(w.tag == "CD" for w in words[index : index + 4]):
            return any(w.is_a(NUMBERS) for w in words[: index + 4])
    return False


def _may_be_no_person(words: Words, index: int) -> bool:
    slot, before = words[index].slot, at(words, index - 1)
    if not slot or slot.type is not SlotType.PERSON or before.lower.rstrip(".") in lexicon.TITLES:
        return False
    lead = at(words, index - 2) if before.text == "," else before
    # "The Bill and Melinda Gates Foundation", "Saint Kitts and Nevis"
    ends_a_longer_name = before.text == "and" and at(words, index - 2).text.istitle()
    ends_a_longer_name &= not at(words, index - 2).slot
    is_known = slot.form is NameForm.GIVEN or gender_of(slot.original.split()[0]) is not None
    described_as_a_place = any(word.lower in _PLACE_NOUNS for word in words[index : index + 7])
    return (
        lead.lower in _BEFORE_PLACES
        or before.tag == "CD"
        or ends_a_longer_name
        or (described_as_a_place and not is_known)
    )
