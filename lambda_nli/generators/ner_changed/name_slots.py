"""Finds the people, cities, countries and organisations that another name could stand for."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from lambda_nli.generators import gazetteer
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, Entity, EntityType
from lambda_nli.generators.name_lists import Gender, gender_of, names_for, ordinary_words
from lambda_nli.generators.ner_changed import lexicon
from lambda_nli.generators.ner_changed.words import NameForm, Slot, SlotType, Word, Words, at
from lambda_nli.generators.splits import Split
from lambda_nli.text.english.dates import DAYS_FROM_NOW
from lambda_nli.text.english.function_words import ARTICLES, FEMALE_PRONOUNS, MALE_PRONOUNS
from lambda_nli.text.english.names import DEMONYMS, WORDS_THAT_ARE_GIVEN_NAMES
from lambda_nli.text.english.nouns import GENDERED_NOUNS
from lambda_nli.text.english.titles import TITLES, TITLES_OF_GIVEN_NAMES

_COUNTRIES = frozenset(gazetteer.COUNTRIES + gazetteer.OTHER_COUNTRY_NAMES)
_CITIES = frozenset(gazetteer.CITIES + gazetteer.OTHER_CITY_NAMES)
_DEMONYM = re.compile(r"(.{4,}?)(?:i?ans?|ns?|ese|is?|ish)")
_PLACE_STEMS = frozenset(name.split()[-1][:cut] for name in _COUNTRIES for cut in (-2, -1, None))
_NAME_WORD = re.compile(r"(?:[ae]l-)?[^\W\d_a-z][^\W\d_]*(?:['’-][^\W\d_]+)*|(?:[A-Z]\.)+")
_PLACE_TYPES = (EntityType.CITY, EntityType.COUNTRY, EntityType.PLACE, EntityType.ORGANISATION)


class NameMention(NamedTuple):
    start: int
    end: int
    slot: Slot


def name_mentions(words: Words, sentence: AnnotatedSentence) -> list[NameMention]:
    found = list(_candidates(words, sentence))
    return [mention for mention in found if not _is_mentioned_otherwise(mention, found, words)]


def _candidates(words: Words, sentence: AnnotatedSentence) -> Iterator[NameMention]:
    for entity in sentence.entities:
        mention = None
        if entity.type is EntityType.PERSON:
            mention = _person(words, entity)
        elif entity.type in _PLACE_TYPES and _stands_alone(words, entity.start, entity.end):
            acts = sentence.dependencies[entity.end - 1 : entity.end] == ("nsubj",)
            mention = _place(words, entity) or _organisation(words, entity, acts)
        if mention:
            yield mention


def _is_mentioned_otherwise(mention: NameMention, found: list[NameMention], words: Words) -> bool:
    """As in "Ana Ruiz ... Ms. Ruiz", where replacing one mention would part them."""
    covered = {i for m in found if m.slot == mention.slot for i in range(m.start, m.end)}
    own = {word.text for word in words[mention.start : mention.end] if word.text[0].isupper()}
    return any(word.text in own for i, word in enumerate(words) if i not in covered)


def _text(words: Words, start: int, end: int) -> str:
    return "".join(w.text if w.glued else f" {w.text}" for w in words[start:end]).strip()


def _is_title(text: str) -> bool:
    return text.lower().rstrip(".") in TITLES


def _stands_alone(words: Words, start: int, end: int) -> bool:
    """Neither half of a compound, nor part of a longer name that the corpus cut short."""
    before, after = at(words, start - 1), at(words, end)
    if (before.text in ("-", "/") and words[start].glued) or after.text == "/":
        return False
    if after.glued and (after.text == "-" or after.text[0].isalnum()):
        return False
    if (
        after.text[:1].isupper()
        and after.text not in gazetteer.CALENDAR_NAMES
        and after.text != "I"
    ):
        return False
    if after.text in lexicon.NAME_PARTICLES and at(words, end + 1).text.istitle():
        return False
    if before.text == "of" and start > 2 and at(words, start - 2).text.istitle():
        return _is_title(words[start - 2].text)
    opens_sentence = start == 1 and (before.lower in ordinary_words() or before.tag in ("IN", "RB"))
    return (
        not before.text[:1].isupper()
        or before.text in gazetteer.CALENDAR_NAMES
        or _is_title(before.text)
        or (opens_sentence and not before.in_entity)
    )


def _place(words: Words, entity: Entity) -> NameMention | None:
    start, end = entity.start, entity.end
    start += words[start].lower == "the" and end - start > 1
    name, before, after = _text(words, start, end), at(words, start - 1), at(words, end)
    modifies_a_noun = after.tag.startswith(("NN", "JJ")) and after.text.islower()
    if name in gazetteer.COUNTRIES_WITH_ARTICLE:
        # "The United States" gives way to a name that takes no article, and a singular verb.
        ends_phrase = not after.text[:1].isalnum() or after.tag in ("IN", "TO", "VBZ", "VBD", "MD")
        if before.lower == "the" and ends_phrase and " " in name:
            return NameMention(start - 1, end, Slot(SlotType.COUNTRY, name))
        return None
    if before.lower in ARTICLES and not modifies_a_noun:
        return None
    if after.lower in lexicon.REGION_NOUNS or at(words, start - 2).lower in lexicon.REGION_NOUNS:
        return None
    if name in _COUNTRIES or entity.type is EntityType.COUNTRY:
        return None if _is_demonym(name) else NameMention(start, end, Slot(SlotType.COUNTRY, name))
    called_a_city = before.text == "of" and at(words, start - 2).text in ("city", "town")
    if name in _CITIES or entity.type is EntityType.CITY or (called_a_city and name.istitle()):
        return NameMention(start, end, Slot(SlotType.CITY, name))
    return None


def _organisation(words: Words, entity: Entity, is_subject: bool) -> NameMention | None:
    """Firms, acronyms and singular subjects that take no article; others are often generic."""
    start, end = entity.start, entity.end
    name, before = _text(words, start, end), at(words, start - 1)
    is_acronym = re.fullmatch("[A-Z]{3,6}", name) and name.lower() not in lexicon.NOT_ORGANISATIONS
    is_company = end - start > 1 and words[end - 1].lower.rstrip(".") in lexicon.COMPANY_ENDINGS
    acts_alone = is_subject and at(words, end).tag in ("VBD", "VBZ", "MD") and name.istitle()
    opens_phrase = start == 0 or before.tag in ("IN", "TO") or before.tag.startswith("VB")
    if not before.tag:
        opens_phrase = before.lower not in lexicon.DETERMINERS and before.text != "("
    if (
        entity.type is EntityType.ORGANISATION
        and (is_acronym or is_company or acts_alone or name in gazetteer.FIRMS)
        and (is_company or not _may_be_a_person(name, words))
        and opens_phrase
        and not any(word.lower in lexicon.WAR_AND_PARTIES for word in words)
        and words[start].lower != "the"
        and at(words, end).text != "("
    ):
        return NameMention(start, end, Slot(SlotType.ORGANISATION, name))
    return None


def _may_be_a_person(name: str, words: Words) -> bool:
    """Taggers often take a person for a firm, and then "Nokia" would lose "her" keys."""
    if name in gazetteer.FIRMS or name.isupper():
        return False
    first, *_ = name.split()
    is_known = first in _surnames() or first.lower() in WORDS_THAT_ARE_GIVEN_NAMES
    return is_known or gender_of(first) is not None or _gender_of_pronouns(words) is not None


@cache
def _surnames() -> frozenset[str]:
    return frozenset(
        name for split in Split for region in names_for(split).surnames for name in region
    )


def _is_a_firm(parts: list[str]) -> bool:
    return parts[0] in gazetteer.FIRMS or parts[-1].lower() in lexicon.COMPANY_ENDINGS


def _person(words: Words, entity: Entity) -> NameMention | None:
    """The name proper: corpora often put a title inside the entity."""
    end = entity.end - (words[entity.end - 1].text in ("'s", "’s"))
    titles = [i for i in range(entity.start, end - 1) if _is_title(words[i].text)]
    start = titles[-1] + 1 if titles else entity.start
    parts = [word.text for word in words[start:end]]
    before = at(words, start - 1)
    title = before.lower.rstrip(".") if _is_title(before.text) else ""
    if not _is_personal_name(parts, bool(title)) or not _stands_alone(words, start, end):
        return None
    if before.lower in lexicon.DETERMINERS - {"that"} or before.text == ".":
        return None
    form = _form(parts, title)
    if not title and (_is_a_firm(parts) or not _acts_as_a_person(at(words, end), form)):
        return None
    gender = lexicon.TITLE_GENDERS.get(title)
    if gender is None and form is not NameForm.SURNAME and _gender_matters(words):
        gender = gender_of(parts[0]) or _gender_of_pronouns(words)
        if gender is None:
            return None
    return NameMention(start, end, Slot(SlotType.PERSON, " ".join(parts), form, gender))


def _is_personal_name(parts: list[str], titled: bool) -> bool:
    if not 1 <= len(parts) <= 4 or parts[-1].isupper() or parts[-1].islower():
        return False
    if not all(_NAME_WORD.fullmatch(part) or part in lexicon.NAME_PARTICLES for part in parts):
        return False
    if any(_is_title(part) or _is_demonym(part) or part in gazetteer.WEEKDAYS for part in parts):
        return False
    if len(parts) == 1:
        return parts[0] not in gazetteer.PLACE_NAMES or titled
    # "Mark Brown" is a person, but "Hurricane Rita" and "White House" are mistagged.
    first = parts[0].lower()
    plain_first = first in ordinary_words() and first not in WORDS_THAT_ARE_GIVEN_NAMES
    return parts[0] not in gazetteer.PLACE_NAMES and not plain_first


def _is_demonym(word: str) -> bool:
    if word in gazetteer.PLACE_NAMES or gender_of(word):
        return False
    stem = _DEMONYM.fullmatch(word)
    listed = not DEMONYMS.isdisjoint((word.lower(), word.lower().removesuffix("s")))
    return listed or (stem is not None and stem[1] in _PLACE_STEMS)


def _form(parts: list[str], title: str) -> NameForm:
    if len(parts) > 1:
        return NameForm.FULL
    if title:
        return NameForm.GIVEN if title in TITLES_OF_GIVEN_NAMES else NameForm.SURNAME
    is_given = gender_of(parts[0]) or parts[0].lower() in WORDS_THAT_ARE_GIVEN_NAMES
    return NameForm.GIVEN if is_given else NameForm.SURNAME


def _acts_as_a_person(next_word: Word, form: NameForm) -> bool:
    """Taggers often take a place or a group for a person, above all when it is one unknown word."""
    if form is NameForm.SURNAME and next_word.tag:
        return next_word.tag in ("VBD", "VBZ", "MD", "RB", "POS")
    if next_word.text == "et":
        return False  # a citation
    return next_word.tag not in ("NN", "NNS") or next_word.lower in DAYS_FROM_NOW


def _gender_matters(words: Words) -> bool:
    return any(word.lower in _GENDERED for word in words)


_GENDERED = MALE_PRONOUNS | FEMALE_PRONOUNS | GENDERED_NOUNS


def _gender_of_pronouns(words: Words) -> Gender | None:
    lowered = {word.lower for word in words}
    male, female = lowered & MALE_PRONOUNS, lowered & FEMALE_PRONOUNS
    if bool(male) == bool(female):
        return None
    return Gender.MALE if male else Gender.FEMALE
