"""What closed classes of words tell of a phrase."""

import re
from collections.abc import Sequence

from lambda_nli.text.english import function_words
from lambda_nli.text.english.dates import DAYS_FROM_NOW, FUTURE_WORDS
from lambda_nli.text.english.function_words import (
    ARTICLES,
    AUXILIARIES,
    COORDINATORS,
    DEMONSTRATIVES,
    NEGATIVE_POLARITY_ITEMS,
    POSSESSIVE_PRONOUNS,
    POSSESSIVES,
    PRONOUNS,
    REFLEXIVES,
    SUBORDINATORS,
    VERB_PARTICLES,
    WH_WORDS,
)
from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.nouns import COMMON_GROUP_NOUNS, COMMON_PERSON_NOUNS, IRREGULAR_PLURALS
from lambda_nli.text.english.word_lists import word_set

# What may open a phrase that needs no context. "that" more often opens a clause.
DETERMINERS = ARTICLES | DEMONSTRATIVES - {"that"} | word_set("some two three several many another")
# With no parse, a particle passes for one. The named sets were made without the last three.
PREPOSITIONS = (function_words.PREPOSITIONS | VERB_PARTICLES) - {"per", "since", "via"}
SETTING_OPENERS = word_set("after at before during in inside near on outside")
# "once" is more often an adverb, and "nor" makes a phrase unusable.
CLAUSE_OPENERS = (COORDINATORS | SUBORDINATORS | WH_WORDS | {"so", "that"}) - {"once", "nor"}
PERSONAL_PRONOUNS = PRONOUNS - {"it", "they", "them"}  # those may be things
PRONOUNS_FOR_PEOPLE = word_set("anybody anyone everybody everyone somebody someone them they who")

# A pronoun would have to follow the parties; the rest need a negation, a question or a context.
_UNUSABLE = (
    PRONOUNS
    | POSSESSIVES
    | POSSESSIVE_PRONOUNS
    | REFLEXIVES
    | NEGATIVE_POLARITY_ITEMS
    | word_set("u ur ya each other neither nor etc more now one ones too")
    | word_set("st nd rd th")  # what a tokeniser splits off an ordinal
)
_PEOPLE = PERSONAL_PRONOUNS | PRONOUNS_FOR_PEOPLE | COMMON_PERSON_NOUNS
_PARTY_NOUNS = _PEOPLE | COMMON_GROUP_NOUNS
_PLURALS = IRREGULAR_PLURALS | word_set("them they us we")
_TIMED = AUXILIARIES | FUTURE_WORDS | DAYS_FROM_NOW | word_set("last ago earlier previous time")
_SCOPE_TAKERS = word_set("no not never only few little without every all most just even")
_PLAIN_WORD = re.compile(
    r"[A-Za-zÀ-ž][a-zß-ž]*(-[A-Za-z][a-z]+)*|[A-Z]{2,4}|'s|\$|\$?[1-9]([\d,]*\d)?"
)
_NEVER_LAST = ARTICLES | PREPOSITIONS | CLAUSE_OPENERS | AUXILIARIES | word_set("$ be 's some")


def is_usable(phrase: Sequence[str]) -> bool:
    """Whether the words are plain, end where a phrase can, and hold whoever the parties are."""
    if not phrase or phrase[-1].lower() in _NEVER_LAST:
        return False
    return all(_PLAIN_WORD.fullmatch(word) and word.lower() not in _UNUSABLE for word in phrase)


def is_well_spelt(phrase: Sequence[str]) -> bool:
    """Whether a dictionary knows each word that is not a name or a number."""
    closed_classes = DETERMINERS | PREPOSITIONS | CLAUSE_OPENERS | _SCOPE_TAKERS
    plain = (word for word in phrase if word.isalpha() and word.islower())
    return all(word in closed_classes or lemmas(word) for word in plain)


def is_one_person(phrase: Sequence[str]) -> bool:
    """Stricter than `is_personal`: a name may be a firm's, and "them" may be things."""
    return _head(phrase).lower() in _PEOPLE - _PLURALS


def is_personal(phrase: Sequence[str]) -> bool:
    """Whether a noun phrase is a pronoun, a name or a common word for people."""
    head = _head(phrase)
    lower = head.lower()
    if {lower, lower.removesuffix("s")} & _PARTY_NOUNS:
        return True
    is_name = head.istitle() and lower not in DETERMINERS | word_set("it that there what which")
    return is_name and phrase[0].lower() not in DETERMINERS


def is_timeless(phrase: Sequence[str]) -> bool:
    """Whether the words suit the past, the present and the future alike."""
    return not any(
        word.lower().removesuffix("'s") in _TIMED | CLAUSE_OPENERS - {"and", "as"}
        or re.fullmatch(r"[a-z]{3,}ed|\d{4}", word)
        for word in phrase
    )


def is_simple(phrase: Sequence[str]) -> bool:
    """Whether the words hold no verb or quantifier that a later modifier could belong to."""
    for word, following in zip(phrase, [*phrase[1:], ""], strict=False):
        if word in _SCOPE_TAKERS | AUXILIARIES or word.endswith(("ing", "ed")):
            return False
        if word in CLAUSE_OPENERS - {"after", "before"}:
            return False
        if word == "to" and following.islower() and following not in DETERMINERS:
            return False
    return True


def _head(phrase: Sequence[str]) -> str:
    head = ""
    for word in phrase:
        if head and (word in PREPOSITIONS | CLAUSE_OPENERS or word in (",", "(")):
            break
        head = word
    return head
