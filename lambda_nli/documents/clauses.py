"""Splits a statement that joins several facts, so that each can find its own evidence."""

import re

from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.function_words import NEGATIONS, PREPOSITIONS
from lambda_nli.text.english.inflections import verb_tags

_MOST_FACTS = 6
_LONGEST_ITEM = 5
_JOINT = re.compile(r",? (?:and|but|while|whereas|although|though) (?:also )?|; ")
# Under one of these, "A and B" does not say that A, and that B.
_SHIFTS_SCOPE = NEGATIONS | {"n't", "if", "unless", "or", "either", "between", "both", "whether"}
_LIST = re.compile(r"((?:, [^,]{1,60})*?),? and ([^,]{1,60}?)(\.?)$")


def facts_of(wording: Wording) -> list[Wording]:
    """Two or more, which together say what the statement says; or none."""
    facts = [fact for clause in _clauses(wording) for fact in _items(clause)]
    return facts if 1 < len(facts) <= _MOST_FACTS else []


def _clauses(wording: Wording) -> list[Wording]:
    text = wording.text
    for joint in _JOINT.finditer(text):
        first, second = wording.cut(0, joint.start()), wording.cut(joint.end())
        left, right = Parse(first.text), Parse(second.text)
        verb = left.finite_verb(surely=True)
        if verb is None or not second.text or first.text.count('"') % 2:
            continue
        if {"if", "unless", "whether", "that"} & set(left.lower):
            break
        subject = first.cut(0, left.spans[verb][0])
        if _shares_subject(left.lower[verb], right):
            if _SHIFTS_SCOPE.isdisjoint(left.lower[:verb]):
                return [first + ".", *_clauses(subject + second)]
        elif joint[0][0] in ",;" and right.is_clause() and (own := right.subject()):
            if own.text.lower() in ("he", "she", "it", "they"):
                second = subject + second.cut(own.end + 1)
            return [first + ".", *_clauses(second)]
    return [wording]


def _shares_subject(first_verb: str, rest: Parse) -> bool:
    """Whether the rest opens with a verb in the first one's tense."""
    opening = rest.lower[0]
    if opening in ("is", "was", "are", "were", "has", "had", "have", "does", "did", "will", "can"):
        return True
    tenses = {"is": "VBZ", "has": "VBZ", "was": "VBD", "were": "VBD", "had": "VBD"}
    tense = {tenses[first_verb]} if first_verb in tenses else verb_tags(first_verb) & {"VBZ", "VBD"}
    is_passive = first_verb in ("was", "were", "is")
    if is_passive and "VBN" in verb_tags(rest.words[0]):
        return False  # "was arrested and charged"
    return bool(verb_tags(rest.words[0]) & tense) and len(rest.words) > 2


def _items(wording: Wording) -> list[Wording]:
    """ "It sells tea" and "It sells cake", from "It sells tea and cake"."""
    text = wording.text
    listed = _LIST.search(text)
    if listed is None:
        return [wording]
    opening = Parse(text[: listed.start()])
    verb = opening.finite_verb(surely=True)
    if verb is None or not _SHIFTS_SCOPE.isdisjoint(opening.lower):
        return [wording]
    governing = [
        at
        for at, word in enumerate(opening.lower[:-1])
        if at == verb or at > verb and (word in PREPOSITIONS or word in ("including", "like"))
    ]
    if not governing or len(opening.words) - governing[-1] > _LONGEST_ITEM + 1:
        return [wording]
    start = opening.spans[governing[-1] + 1][0]
    spans = [item.span() for item in re.compile(r"[^, ][^,]*").finditer(text, start, listed.end(1))]
    spans.append(listed.span(2))
    if any(
        len(text[a:b].split()) > _LONGEST_ITEM or Parse(text[a:b]).is_clause() for a, b in spans
    ):
        return [wording]
    return [wording.cut(0, start) + wording.cut(*span) + "." for span in spans]
