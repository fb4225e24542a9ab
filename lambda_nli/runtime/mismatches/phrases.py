"""Cuts a text into names, numbers, dates and content words, and notes the slot that each fills."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.runtime.mismatches.voice import active_order
from lambda_nli.runtime.mismatches.word_classes import ClassedWords, class_words

NAME, NUMBER, DATE, WORD, PRONOUN = "name", "number", "date", "word", "pronoun"
EDGE = ""  # the neighbour of a sentence's first and last phrases

# The letters are those of word_classes.
_DAY = r"[1u]_{0,3}"
_PHRASE = re.compile(
    rf"""
      (?P<word>[wzva])
    | (?P<name>T?N(?:[-d]{{0,2}}N)*)
    | (?P<date>
          Y-M-1 | 1/1/[Y19] | [19u]c
        | (?:D,?)?(?:{_DAY}o?M | Mt?{_DAY}(?![z%_]) | M)(?:,?Y)?
        | D | (?<=[tp])Y(?![_%]) | Y(?![_%$z]))
    | (?P<number>\$?[19uY]_*(?:%_?|\$(?![19uY]))?)
    | (?P<pronoun>P)
    | (?P<negation>nu|[n!])
    | (?P<end>\.)
    """,
    re.VERBOSE,
)
_MARKERS = "poy"
_UNITS = "T$%"
_NO_KEY = "-/,otd_"
_LINKS = frozenset({"&", ",&", "&t", ",&t", ",", ",t"})


@dataclass(slots=True, eq=False)
class Phrase:
    kind: str
    parts: tuple[str, ...]  # the keys of its words
    unit: str  # a title, a currency or "percent"
    first: int  # the places of its first and last words
    last: int
    sentence: int
    marker: str = ""  # the preposition before it, or a possessive after it
    link: str = ""  # the classes of an "and" or a comma that joins it to the phrase before
    left: str = EDGE  # keys of the neighbouring phrases; the members of a list share theirs
    right: str = EDGE


class Negation(NamedTuple):
    first: int
    last: int
    sentence: int
    scope: str  # the key of the phrase that follows


class Phrases(NamedTuple):
    text: str
    words: ClassedWords
    phrases: list[Phrase]  # in the order of the active voice
    places: dict[str, list[int]]  # for each key, the phrases that have it
    negations: list[Negation]
    sentences: int


def fit(one: Phrase, other: Phrase) -> int:
    """How alike two phrases' slots are, from 0 to 7. A shared word says more than a shared edge."""
    score = 2 if one.marker == other.marker else 0
    if one.left == other.left:
        score += 2 if one.left else 1
    if one.right == other.right:
        score += 1 if not one.right else 3 if one.kind == NUMBER else 2
    return score


def shares_a_neighbour(one: Phrase, other: Phrase) -> bool:
    return one.left == other.left != EDGE or one.right == other.right != EDGE


@lru_cache(maxsize=64)
def read_phrases(text: str) -> Phrases:
    words = class_words(text)
    phrases, negations, sentences = _cut(words)
    order = active_order(words.classes)
    if order is None:
        _note_markers(phrases, words)
    else:
        phrases = _reordered(phrases, words, order)
    _note_neighbours(phrases)
    places: dict[str, list[int]] = {}
    for place, phrase in enumerate(phrases):
        for part in phrase.parts:
            places.setdefault(part, []).append(place)
    return Phrases(text, words, phrases, places, negations, sentences)


def _cut(words: ClassedWords) -> tuple[list[Phrase], list[Negation], int]:
    phrases: list[Phrase] = []
    negated: list[tuple[int, int, int, int]] = []
    sentence, keys = 0, words.keys
    for found in _PHRASE.finditer(words.classes):
        kind, (first, end) = found.lastgroup or WORD, found.span()
        if kind == "end":
            is_initial = first and words.classes[first - 1] == "N" and len(keys[first - 1]) == 1
            sentence += not is_initial and end < len(keys)
        elif kind == "negation":
            negated.append((first, end - 1, sentence, len(phrases)))
        elif end - first == 1:
            phrases.append(Phrase(kind, (keys[first],), "", first, first, sentence))
        else:
            parts, unit = _parts(kind, found[0], keys[first:end])
            phrases.append(Phrase(kind, parts, unit, first, end - 1, sentence))
    negations = [
        Negation(first, last, sentence, phrases[scope].parts[-1] if scope < len(phrases) else EDGE)
        for first, last, sentence, scope in negated
    ]
    return phrases, negations, sentence + 1


def _parts(kind: str, classes: str, keys: list[str]) -> tuple[tuple[str, ...], str]:
    parts, unit = [], ""
    for letter, key in zip(classes, keys, strict=True):
        if letter in _UNITS:
            unit = key
        elif kind == DATE and letter in "1u":
            parts.append(f"#{key}")  # the 5 of "5 March" is not that of "5 people"
        elif letter not in _NO_KEY:
            parts.append(key)
    return tuple(sorted(parts) if kind == DATE else parts), unit


def _note_markers(phrases: list[Phrase], words: ClassedWords) -> None:
    classes, keys, _ = words
    previous_end = 0
    for phrase in phrases:
        if gap := classes[previous_end : phrase.first]:
            if gap in _LINKS:
                phrase.link = gap
            elif (lead := gap.rstrip("t")) and lead[-1] in _MARKERS:
                phrase.marker = keys[previous_end + len(lead) - 1]
        previous_end = phrase.last + 1
        if classes.startswith("s", previous_end):
            phrase.marker = "of"


def _reordered(phrases: list[Phrase], words: ClassedWords, order: list[int]) -> list[Phrase]:
    _note_markers(phrases, words)
    rank = {place: rank for rank, place in enumerate(order)}
    for phrase in phrases:
        article = phrase.first > 0 and words.classes[phrase.first - 1] == "t"
        if phrase.marker == "by" and phrase.first - 1 - article not in rank:
            phrase.marker = ""
    return sorted(phrases, key=lambda phrase: rank[phrase.first])


def _note_neighbours(phrases: list[Phrase]) -> None:
    listed = []
    for place in range(1, len(phrases)):
        before, phrase = phrases[place - 1], phrases[place]
        if before.sentence == phrase.sentence:
            before.right, phrase.left = phrase.parts[-1], before.parts[-1]
            if phrase.link and (
                before.kind == phrase.kind or PRONOUN in (before.kind, phrase.kind)
            ):
                listed.append(place)
    # From the end, because commas make a list only if an "and" closes it.
    members: list[int] = []
    for place in reversed(listed):
        if "&" in phrases[place].link or members[-1:] == [place + 1]:
            members.append(place)
            phrases[place - 1].right = phrases[place].right
    for place in reversed(members):
        before, phrase = phrases[place - 1], phrases[place]
        phrase.left, phrase.marker = before.left, phrase.marker or before.marker


def joined(run: list[Phrase]) -> Phrase:
    """Neighbouring phrases as one. "five dogs" is no longer a number, but a thing."""
    start, end = run[0], run[-1]
    if start is end:
        return start
    return Phrase(
        WORD, end.parts, "", start.first, end.last, start.sentence,
        start.marker, start.link, start.left, end.right,
    )  # fmt: skip
