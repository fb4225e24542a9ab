"""Tells an answer that says nothing without its question, and words the two as a statement."""

import re

from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.statements import statement_of
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.function_words import (
    FUNCTION_WORDS,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
)
from lambda_nli.text.english.inflections import stem

_LONGEST_PHRASE = 11
_LONGEST_CLAUSE = 7
_ASKS_FOR_STEPS = re.compile(r"\b(?:how|what) (?:to|(?:do|can|should) (?:I|we|you|one))\b", re.I)
_ASKS_FOR_CAUSE = re.compile(r"\b(?:why|cause[ds]?|reason)\b", re.IGNORECASE)


def is_short_answer(text: str, question: str) -> bool:
    answer, asked = Parse(text), Parse(question)
    first, is_open_question = answer.lower[0], not WH_WORDS.isdisjoint(asked.lower)
    if len(answer.words) > _LONGEST_PHRASE:
        return False
    if first in SUBORDINATORS | {"when"} and "," not in answer.words:
        return is_open_question or not answer.is_clause()
    if answer.is_clause():
        # "A fan broke" may be true, and yet not be why the server failed.
        is_reply = _ASKS_FOR_CAUSE.search(question) or not (
            is_closed(text) or first in SUBJECT_PRONOUNS
        )
        is_new = _stems(answer).isdisjoint(_stems(asked)) and first != "there"
        return (
            bool(is_reply) and is_open_question and is_new and len(answer.words) <= _LONGEST_CLAUSE
        )
    if answer.opens_with_verb():
        # "Crest Bank" and "Room 12" look like the instructions "Open Settings" and "Dial 12".
        may_be_name = len(answer.words) > 1 and not answer.words[1].islower()
        return may_be_name and not _ASKS_FOR_STEPS.search(question)
    # "Closes" is a verb in "It closes at five.", and "tablets" is none in "Iron tablets."
    verb = answer.finite_verb()
    has_predicate = verb is not None and verb < len(answer.words) - 2
    return first in PREPOSITIONS or not (has_predicate and is_closed(text))


def with_question(answer: Wording, question: str) -> Wording:
    """Where the answer's words stay whole, they keep their place in the document."""
    statement = statement_of(question, answer.text)
    phrase = answer.cut(0, len(answer.text.rstrip(".! ")))
    places = list(re.finditer(rf"(?<!\w){re.escape(phrase.text)}(?!\w)", statement, re.IGNORECASE))
    if not phrase.text or not places:
        return answer.reworded(statement)
    start, end = places[-1].span()
    return Wording.of(statement[:start], phrase.reworded(statement[start:end]), statement[end:])


def _stems(parse: Parse) -> set[str]:
    return {stem(word) for word in parse.lower if word.isalnum() and word not in FUNCTION_WORDS}
