"""Decides whether a clause of the user's text is about people or about organisations.

spaCy often types a given name as a firm and a firm as a person, so its word counts last.
"""

import importlib
from collections.abc import Sequence
from functools import cache

from lambda_nli.generators import gazetteer
from lambda_nli.generators.corpora.propositions import Argument
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, EntityType
from lambda_nli.generators.name_lists import gender_of
from lambda_nli.generators.role_switched import text_lists, verbs, words
from lambda_nli.generators.role_switched.clauses import Clause
from lambda_nli.generators.role_switched.parties import Cast
from lambda_nli.text.english.nouns import GROUP_NOUNS, PERSON_NOUNS
from lambda_nli.text.english.numbers import MAGNITUDES
from lambda_nli.text.english.titles import HONORIFICS
from lambda_nli.text.english.word_lists import word_set

_FIRMS = frozenset([*gazetteer.FIRMS, *text_lists.FIRMS.split()])
_FIRM_ENDINGS = frozenset([*gazetteer.FIRM_ENDINGS, *text_lists.FIRM_ENDINGS.split()])
# Most other titles also open the names of firms and places: "General Motors", "King Street".
_TITLES = frozenset(
    title.title()
    for title in HONORIFICS
    | word_set("dame judge justice miss nurse officer president professor senator sir")
)
_PERSON_NOUNS = PERSON_NOUNS | words.PRONOUNS_FOR_PEOPLE
_LARGE_SUMS = frozenset(word for word, size in MAGNITUDES.items() if size >= 10**6)


def choose_cast(
    sentence: AnnotatedSentence, parties: Sequence[Argument], clause: Clause
) -> Cast | None:
    """None if the verb is for firms and its object is a person."""
    known = [_known_cast(sentence.words[party.start : party.end]) for party in parties]
    if verbs.needs_firms(clause.verb, clause.link) and not _gives_something(clause):
        return None if known[-1] is Cast.NAMES else Cast.ORGANISATIONS
    if Cast.NAMES in known:
        return Cast.NAMES
    if set(known) == {Cast.ORGANISATIONS} or _LARGE_SUMS.intersection(clause.own_words):
        return Cast.ORGANISATIONS
    if any(_is_firm_name(sentence.words[party.start : party.end]) for party in parties):
        return Cast.ORGANISATIONS
    ends = {party.end for party in parties}
    typed = [e for e in sentence.entities if e.end in ends and e.type is EntityType.ORGANISATION]
    seems_firms = Cast.ORGANISATIONS in known or len(typed) == len(parties)
    return Cast.ORGANISATIONS if seems_firms and verbs.is_institutional(clause.verb) else Cast.NAMES


def noun_cast(word: str) -> Cast | None:
    """What a pronoun or a common noun stands for, if it is a party at all."""
    spellings = {word.lower(), word.lower().removesuffix("s")}
    if spellings & GROUP_NOUNS:
        return Cast.ORGANISATIONS
    if word.lower() in words.PERSONAL_PRONOUNS or spellings & _PERSON_NOUNS:
        return Cast.NAMES
    is_profession = any(
        len(noun) > 6 and noun.endswith(("ist", "cian")) and not noun.endswith(("klist", "tlist"))
        for noun in spellings
    )
    return Cast.NAMES if is_profession else None


def _gives_something(clause: Clause) -> bool:
    """People do sell each other things: "sold Y a bicycle"."""
    opener = clause.tail.partition(" ")[0]
    return bool(opener) and opener not in words.PREPOSITIONS and verbs.takes(clause.verb, "Y *")


def _known_cast(phrase: Sequence[str]) -> Cast | None:
    phrase = [word.rstrip(".") for word in phrase if word not in words.PREPOSITIONS]
    if not phrase:
        return None
    if phrase[0] in _TITLES:
        return Cast.NAMES
    if cast := noun_cast(phrase[-1]):
        return cast
    if _is_firm_name(phrase):
        return Cast.ORGANISATIONS
    return Cast.NAMES if gender_of(phrase[0]) or phrase[0] in _english_given_names() else None


def _is_firm_name(phrase: Sequence[str]) -> bool:
    """By its first word, since "Henry Ford" is a person."""
    names = [word.rstrip(".") for word in phrase if word not in words.PREPOSITIONS]
    return bool(names) and (names[0] in _FIRMS or names[-1] in _FIRM_ENDINGS)


@cache
def _english_given_names() -> frozenset[str]:
    """With those that `gender_of` lacks: names given to both sexes, and words such as Mark."""
    return frozenset(importlib.import_module("faker.providers.person.en").Provider.first_names)
