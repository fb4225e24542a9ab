"""Puts a question's auxiliary back after its subject: "did Ada pay Tom" says "Ada paid Tom"."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from lambda_nli.text.english.function_words import (
    BE,
    DEMONSTRATIVES,
    DETERMINERS,
    DO,
    FUNCTION_WORDS,
    HAVE,
    PREPOSITIONS,
    RELATIVE_PRONOUNS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
)
from lambda_nli.text.english.inflections import has_part_of_speech, inflected, verb_lemma, verb_tags
from lambda_nli.text.english.questions import LIKELY_ADJECTIVES, LIKELY_VERBS

Words = Sequence[str]

CLAUSE_OPENERS = RELATIVE_PRONOUNS | SUBORDINATORS | WH_WORDS

_WHOLE_SUBJECTS = SUBJECT_PRONOUNS | {"there"}
_TENSE_OF_DO = {"do": "VB", "does": "VBZ", "did": "VBD"}
_IRREGULAR_NEGATIVES = {"won't": "will", "can't": "can", "cannot": "can"}


class Uninverted(NamedTuple):
    head: Words
    """The subject and its verbs."""
    rest: Words
    lemma: str
    """Of the main verb."""


def without_negation(word: str) -> str:
    """In lower case: "did" for "Didn't"."""
    return _IRREGULAR_NEGATIVES.get(word.lower(), word.lower().removesuffix("n't"))


def uninverted(auxiliary: str, words: Words, *, negated: bool) -> Uninverted | None:
    """None where the end of the subject is in doubt."""
    verbs = [auxiliary, "not"] if negated else [auxiliary]
    at = main_verb(auxiliary, words)
    if at is None:
        end = _end_of_subject(words) if auxiliary in BE | HAVE and len(words) > 1 else None
        return Uninverted([*words[:end], *verbs], words[end:], "be") if end else None
    if auxiliary in DO and not negated:
        verb = inflected(words[at], _TENSE_OF_DO[auxiliary])
        return Uninverted([*words[:at], verb], words[at + 1 :], words[at])
    end = 1 if words[0].lower() in _WHOLE_SUBJECTS else at
    head = [*words[:end], *verbs, *words[end : at + 1]]
    return Uninverted(head, words[at + 1 :], verb_lemma(words[at]))


def possible_verbs(auxiliary: str, words: Words) -> list[int]:
    """The words past the first that have the form which the auxiliary calls for."""
    return [
        at
        for at in range(1, len(words))
        if can_follow(auxiliary, words[at])
        and (not _precedes_noun(words[at - 1]) or at == 1 and _opens_with_pronoun(words))
    ]


def _opens_with_pronoun(words: Words) -> bool:
    """As in "does this work" and "was that paid by Ada", and not in "does this work pay"."""
    return words[0] in DEMONSTRATIVES and (
        len(words) == 2 or words[2] in PREPOSITIONS and not _may_be_noun(words[1])
    )


def main_verb(auxiliary: str, words: Words) -> int | None:
    """None if there is none, or no telling which it is."""
    places = possible_verbs(auxiliary, words)
    if not places:
        return None
    first = places[0]
    if not CLAUSE_OPENERS.isdisjoint(words[1:first]):
        # It may be the inner clause's, unless the question needs a verb and has no other.
        return first if len(places) == 1 and auxiliary not in BE | HAVE else None
    before = words[first - 1]
    if not before.islower() or before in _WHOLE_SUBJECTS or not _may_be_noun(words[first]):
        return first
    # In "did the city report say", the first is part of the subject.
    in_a_row = len(list(takewhile(_is_plain_word, words[first + 1 :])))
    rivals = [at for at in places if at <= first + in_a_row]
    if len(rivals) == 1:
        return first
    sure = [at for at in rivals if not _may_be_noun(words[at])]
    likely = [at for at in rivals if words[at] in LIKELY_VERBS]
    return next(iter(sure + likely), None)


def can_follow(auxiliary: str, word: str) -> bool:
    wanted = {"VBN", "VBG"} if auxiliary in BE else {"VBN"} if auxiliary in HAVE else {"VB"}
    return bool(verb_tags(word) & wanted)


def is_noun_phrase(words: Words) -> bool:
    """As "the capital of Peru" is, and "the play a success" and "the shop open" are not."""
    return not _ends_in_adjective(words) and not any(
        word in DETERMINERS and previous not in PREPOSITIONS
        for previous, word in zip(words, words[1:], strict=False)
    )


def _end_of_subject(words: Words) -> int | None:
    """Where no verb marks it, as in "is the shop open on Sunday"."""
    if words[0].lower() in _WHOLE_SUBJECTS or words[1] in DETERMINERS:
        return 1
    is_no_noun = words[-1] in LIKELY_ADJECTIVES or not _may_be_noun(words[-1])
    ends_in_predicate = is_no_noun and _ends_in_adjective(words)
    for at in range(1, len(words)):
        word, previous = words[at], words[at - 1]
        if word in CLAUSE_OPENERS:
            return None
        if _precedes_noun(previous):
            continue
        if word == "of" or word in PREPOSITIONS and ends_in_predicate:
            continue
        opens_phrase = word in DETERMINERS | PREPOSITIONS or word[0].isdigit()
        after_name = previous[0].isupper() and word.islower() and word != "and"
        is_predicate = has_part_of_speech(word, "ADJ") and not has_part_of_speech(previous, "ADJ")
        if opens_phrase or after_name or is_predicate:
            return at
    return len(words) - 1


def _ends_in_adjective(words: Words) -> bool:
    return len(words) > 1 and has_part_of_speech(words[-1], "ADJ") and not _precedes_noun(words[-2])


def _precedes_noun(word: str) -> bool:
    return word in DETERMINERS or word in PREPOSITIONS or word.endswith("'s")


def _may_be_noun(word: str) -> bool:
    return has_part_of_speech(word, "NOUN")


def _is_plain_word(word: str) -> bool:
    return word.islower() and (word not in FUNCTION_WORDS or bool(verb_tags(word)))
