"""Puts a text's words in the order that they would have as plain, active statements."""

import re
from collections.abc import Iterator

from lambda_nli.checking.mismatches.word_classes import ClassedWords

SEAM = "|"  # the class of a stand-in between two words that were not neighbours

# The letters are those of word_classes. Every repeat is bounded, so a search takes linear time.
_NAME = r"T?N(?:[-d]?N){0,5}"
_AMOUNT = r"\$?[19uY]_{0,4}%?"
_NOUN = rf"(?:(?:t?{_NAME}s)?{_NAME}|t?(?:{_NAME}s)?(?:{_AMOUNT})?(?:[wN]{{0,3}}[wz]|{_NAME})|P)"
_PARTY = rf"{_NOUN}(?:o{_NOUN})?"
_PARTIES = rf"{_PARTY}(?:(?:,{_PARTY}){{0,4}},?&{_PARTY})?"
_SUBJECT = rf"(?:{_NAME}(?:&{_NAME})?|P|tw{{0,2}}?[wz])"
_LONGEST_PARTIES = 16

_PASSIVE = re.compile(
    r"(?P<verb>(?:,?[rh])?[xf!]{0,3}b{1,2}[af!]{0,2}(?:w-)?(?:v|w(?=y)))"
    rf"(?:(?P<rest>[^.,;&by]{{0,12}})y(?P<subject>{_PARTIES}))?"
)
# "It was Tom that Ada paid", and "Tom, whom Ada paid".
_OBJECT_CLAUSE = re.compile(
    rf",?(?P<pronoun>[rhm])(?P<clause>(?=[TNtP]){_SUBJECT}[xaf!]{{0,3}}(?:w-)?[vwz]"
    r"(?:[^.,;]{0,10}p(?![^.,;]))?)"
)
# It never starts inside a name, an amount or a date.
_OBJECT = re.compile(rf"(?!(?<=[$19uY_NTMd/-])[19uYN]|(?<=,)Y)(?:{_PARTIES}|(?<![po]){_AMOUNT})$")

_Range = tuple[int, int]
_Move = tuple[int, int, list[_Range]]  # a start, an end, and the ranges that go between them


def in_active_order(words: ClassedWords) -> ClassedWords:
    """Drops the "by" before an agent, and the "whom" before a clause."""
    moves = sorted([*_passives(words.classes), *_object_clauses(words.classes)])
    if not moves:
        return words
    pieces, done = [], 0
    for start, end, parts in moves:
        if start >= done:
            pieces += [(done, start), *parts]
            done = end
    pieces.append((done, len(words.classes)))
    keys, spans = [], []
    for start, end in pieces:
        keys += [*words.keys[start:end], SEAM]
        spans += [*words.spans[start:end], (0, 0)]
    return ClassedWords(
        "".join(words.classes[start:end] + SEAM for start, end in pieces), keys, spans
    )


def _passives(classes: str) -> Iterator[_Move]:
    if "b" not in classes:
        return
    for found in _PASSIVE.finditer(classes):
        if first := _object_before(classes, found.start()):
            parts = [found.span("subject"), found.span("verb"), first, found.span("rest")]
            yield first[0], found.end(), [(start, end) for start, end in parts if start < end]


def _object_clauses(classes: str) -> Iterator[_Move]:
    for found in _OBJECT_CLAUSE.finditer(classes):
        first = _object_before(classes, found.start())
        # Outside a cleft, "that" mostly opens reported speech.
        if first and (found["pronoun"] != "h" or classes.endswith("ib", 0, first[0])):
            yield first[0], found.end(), [found.span("clause"), first]


def _object_before(classes: str, end: int) -> _Range | None:
    found = _OBJECT.search(classes, max(0, end - _LONGEST_PARTIES), end)
    return found.span() if found else None
