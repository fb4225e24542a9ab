"""Finds what the "he", "she", "it" or "they" that opens a sentence may refer to."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lambda_nli.documents.grammar import THIRD_PERSON, NounPhrase, Parse
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.dates import WEEKDAYS
from lambda_nli.text.english.discourse import INTERJECTIONS, NO, YES
from lambda_nli.text.english.function_words import (
    FEMALE_PRONOUNS,
    FUNCTION_WORDS,
    MALE_PRONOUNS,
    POSSESSIVES,
    SUBORDINATORS,
)
from lambda_nli.text.english.inflections import verb_tags
from lambda_nli.text.english.titles import FEMALE_TITLES, MALE_TITLES, TITLES
from lambda_nli.text.english.word_lists import word_set

SENTENCES_BACK = 4

# A name is a woman's, a man's or a thing's by which of these its vector lies nearest to.
_EXAMPLES = (
    "Mary Sarah Anna Emma Maria Mrs woman",
    "John David Peter Ahmed Carlos Mr man",
    "London Microsoft company city France product",
)
_UNKNOWN_BELOW, _CLEARLY_NEARER = 0.25, 0.06
_EMPTY_IT = re.compile(
    r"it(?: \w+ly| also)?(?:['’]s| is| was| (?:can|may|might|will|would) be| seems| appears| takes"
    r"| took)(?P<predicate>(?: \w+){0,4}?)"
    r"(?: (?:that|whether|worth \w+ing)\b|(?: for(?: (?!who )\w+){1,3})? to (?P<verb>\w+))"
    r"|it (?:rain|snow)",
    re.IGNORECASE,
)
_POSSESSIVE = re.compile(r"['’]s ")
_ADVISING = word_set("advised recommended required suggested")
_BEFORE_PLACE = re.compile(r"\b(?:in|at|near|across|the) $", re.IGNORECASE)
_NO_REFERENT = INTERJECTIONS | YES | NO | FUNCTION_WORDS | {"lot", *WEEKDAYS}
_NO_REFERENT |= {f"{day}s" for day in WEEKDAYS}


class Reference(NamedTuple):
    pronoun: NounPhrase
    referents: tuple[NounPhrase, ...]
    """The likeliest first."""

    def resolved(self, wording: Wording) -> Wording:
        """With the likeliest referent in the pronoun's place."""
        pronoun, referent = self.pronoun, self.referents[0].text
        if pronoun.text.lower() in POSSESSIVES:
            referent += "'s"
        return wording.edited([(pronoun.start, pronoun.end, referent)])


def opening_pronoun(text: str) -> NounPhrase | None:
    subject = Parse(text).subject()
    if subject is None or subject.text.lower() not in THIRD_PERSON:
        return None
    return None if _is_empty_it(text, subject.start) else subject


def _is_empty_it(text: str, start: int) -> bool:
    """As in "It is easy to park", and not in "It is close to town" or "It is built to last"."""
    empty = _EMPTY_IT.match(text, start)
    if empty is None or empty["verb"] is None:
        return empty is not None
    last = empty["predicate"].rpartition(" ")[2]
    is_passive = "VBN" in verb_tags(last)
    is_verb = "VB" in verb_tags(empty["verb"]) or empty["verb"] in ("be", "have", "do")
    return is_verb and (not is_passive or last in _ADVISING)


def find_reference(text: str, earlier: Sequence[str], title: str | None) -> Reference | None:
    """`earlier` are the sentences between it and its heading, `title`, the nearest first."""
    if (pronoun := opening_pronoun(text)) is None:
        return None
    word = pronoun.text.lower()
    if _is_named_within(word, text[: pronoun.start]):
        return None
    referents: list[NounPhrase] = []
    for sentence in earlier[:SENTENCES_BACK]:
        referents += _candidates(word, sentence)
        # Where that sentence has a pronoun too, this one may go on from it.
        if referents and opening_pronoun(sentence) is None:
            break
    else:
        if title:
            referents.insert(0, NounPhrase(title, 0, len(title), is_name=False))
    ordered = list(_subject_first(referents, earlier))
    if is_personal(word):
        ordered.sort(key=lambda phrase: not (phrase.is_name or _POSSESSIVE.search(phrase.text)))
    return Reference(pronoun, tuple(ordered)) if ordered else None


def certain_reference(text: str, earlier: Sequence[str]) -> Reference | None:
    """Only a "he" or "she" after a sentence whose subject is the one person who fits."""
    pronoun = opening_pronoun(text)
    if pronoun is None or not is_personal(word := pronoun.text.lower()):
        return None
    for sentence in earlier[:SENTENCES_BACK]:
        subject = Parse(sentence).subject()
        if subject is None or any(
            phrase != subject and _may_be(word, phrase) and _is_known_person(phrase)
            for phrase in mentions(sentence)
        ):
            return None
        if subject.is_name and _may_be(word, subject):
            return Reference(pronoun, (subject,))
        if subject.text.lower() not in _same_gender(word):
            return None
    return None


def is_personal(pronoun: str) -> bool:
    return pronoun in MALE_PRONOUNS | FEMALE_PRONOUNS


def mentions(sentence: str) -> list[NounPhrase]:
    """Its subject, then its other names and noun phrases."""
    parse = Parse(sentence)
    subject = parse.subject()
    found = [subject] if subject and subject.text.lower() not in THIRD_PERSON else []
    return list(dict.fromkeys([*found, *parse.noun_phrases()]))


def _is_named_within(pronoun: str, opening: str) -> bool:
    """ "Although the shop is small, it is busy" has all that it needs."""
    first, _, clause = opening.partition(" ")
    own = Parse(clause).subject() if clause and first.lower() in SUBORDINATORS else None
    if own is None or own.text.lower() in THIRD_PERSON:
        return False
    return _may_be(pronoun, own) and (own.is_name or not is_personal(pronoun))


def _candidates(pronoun: str, sentence: str) -> Iterator[NounPhrase]:
    for phrase in mentions(sentence):
        is_place = phrase.is_name and _BEFORE_PLACE.search(sentence, 0, phrase.start)
        if is_place and is_personal(pronoun) and not _is_known_person(phrase):
            continue
        if _may_be(pronoun, phrase) and not _NO_REFERENT.issuperset(phrase.text.lower().split()):
            yield phrase


def _subject_first(referents: list[NounPhrase], earlier: Sequence[str]) -> Iterable[NounPhrase]:
    """A chain of pronouns goes on about the subject with which it began."""
    for sentence in earlier[:SENTENCES_BACK]:
        if opening_pronoun(sentence) is None:
            subject = Parse(sentence).subject()
            return sorted(referents, key=lambda phrase: phrase != subject)
    return referents


def _same_gender(pronoun: str) -> frozenset[str]:
    return FEMALE_PRONOUNS if pronoun in FEMALE_PRONOUNS else MALE_PRONOUNS


def _may_be(pronoun: str, phrase: NounPhrase) -> bool:
    if not phrase.is_name:
        if is_personal(pronoun) and _POSSESSIVE.search(phrase.text):
            # "Ada's brother" may be "he", and "Ada's career" may not.
            woman, man, thing = _likeness(phrase.text.split()[-1])
            own, other = (woman, man) if pronoun in FEMALE_PRONOUNS else (man, woman)
            return own > max(other - _CLEARLY_NEARER / 2, thing + 2 * _CLEARLY_NEARER)
        return not is_personal(pronoun) or phrase.start == 0
    woman, man, thing = _likeness(_telling_word(phrase))
    if not is_personal(pronoun):
        return pronoun in ("they", "their") or not _is_known_person(phrase)
    own, other = (woman, man) if pronoun in FEMALE_PRONOUNS else (man, woman)
    return max(own, other, thing) < _UNKNOWN_BELOW or own + _CLEARLY_NEARER > max(other, thing)


def _is_known_person(phrase: NounPhrase) -> bool:
    woman, man, thing = _likeness(_telling_word(phrase))
    return phrase.is_name and max(woman, man) > max(_UNKNOWN_BELOW, thing + 2 * _CLEARLY_NEARER)


def _telling_word(name: NounPhrase) -> str:
    """Its first, past any title that women and men both hold."""
    words, either = name.text.split(), TITLES - FEMALE_TITLES - MALE_TITLES
    return next((word for word in words if word.lower().rstrip(".") not in either), words[0])


@lru_cache(maxsize=4096)
def _likeness(name: str) -> tuple[float, ...]:
    if (examples := _examples()) is None:
        return (0.0,) * len(_EXAMPLES)
    return tuple((examples @ _directions([name.rstrip(".")])[0]).tolist())


@cache
def _examples() -> NDArray[np.float32] | None:
    if packaged_vectors() is None:
        return None
    return np.stack([_directions(words.split()).mean(axis=0) for words in _EXAMPLES])


def _directions(words: Sequence[str]) -> NDArray[np.float32]:
    vectors = packaged_vectors()
    assert vectors
    found = vectors(words)
    return found / np.maximum(np.linalg.norm(found, axis=1, keepdims=True), 1e-9)
