"""Cuts a text into names, numbers, dates and content words, and notes the slot that each fills."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.checking.mismatches.voice import SEAM, in_active_order
from lambda_nli.checking.mismatches.word_classes import ClassedWords, class_words

NAME, NUMBER, DATE, WORD, PRONOUN = "name", "number", "date", "word", "pronoun"
EDGE = ""  # in place of a neighbour, at a comma or at either end of a sentence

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
    | (?P<negation>nu|n(?![,.])|!)
    | (?P<end>\.)
    """,
    re.VERBOSE,
)
_MARKERS = ("p", "o", "y")
_UNITS = "T$%"
_NO_KEY = "-/,otd_"
_LINKS = ("&", ",&", ",")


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
    subject: str  # the keys of the phrases before and after it
    scope: str


class Phrases(NamedTuple):
    text: str
    words: ClassedWords  # in the order of the active voice
    phrases: list[Phrase]
    places: dict[str, list[int]]  # for each key, the phrases that have it
    negations: list[Negation]
    sentences: int

    def form(self, phrase: Phrase) -> str:
        """The class of the phrase's last word."""
        return self.words.classes[phrase.last]


class _Gap(NamedTuple):
    marker: int | None  # the place in the gap of the preposition that ends it
    link: str
    is_break: bool
    is_possessive: bool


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
    words = in_active_order(class_words(text))
    phrases, negations, sentences = _cut(words)
    _note_slots(phrases, words)
    places: dict[str, list[int]] = {}
    for place, phrase in enumerate(phrases):
        for part in phrase.parts:
            places.setdefault(part, []).append(place)
    return Phrases(text, words, phrases, places, negations, sentences)


def _cut(words: ClassedWords) -> tuple[list[Phrase], list[Negation], int]:
    phrases: list[Phrase] = []
    negated: list[tuple[int, int, int]] = []
    sentence, keys = 0, words.keys
    for found in _PHRASE.finditer(words.classes):
        kind, (first, end) = found.lastgroup or WORD, found.span()
        if kind == "end":
            is_initial = first and words.classes[first - 1] == "N" and len(keys[first - 1]) == 1
            sentence += not is_initial
        elif kind == "negation":
            negated.append((first, end - 1, len(phrases)))
        elif end - first == 1:
            phrases.append(Phrase(kind, (keys[first],), "", first, first, sentence))
        else:
            parts, unit = _parts(kind, found[0], keys[first:end])
            phrases.append(Phrase(kind, parts, unit, first, end - 1, sentence))
    negations = [_negation(*places, phrases) for places in negated]
    return phrases, negations, phrases[-1].sentence + 1 if phrases else 1


def _negation(first: int, last: int, following: int, phrases: list[Phrase]) -> Negation:
    before, after = phrases[max(0, following - 1) : following], phrases[following : following + 1]
    subject, scope = (side[0].parts[-1] if side else EDGE for side in (before, after))
    sentence = next((phrase.sentence for phrase in after + before), 0)
    return Negation(first, last, sentence, subject, scope)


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


@lru_cache(maxsize=4096)
def _read_gap(classes: str) -> _Gap:
    """What the function words between two phrases say of the second."""
    lead = classes.rstrip(f"t{SEAM}")
    return _Gap(
        marker=len(lead) - 1 if lead[-1:] in _MARKERS else None,
        link=link if (link := lead.replace(SEAM, "")) in _LINKS else "",
        is_break="." in classes or "," in classes and "r" not in classes,
        is_possessive=classes.startswith("s"),
    )


def _note_slots(phrases: list[Phrase], words: ClassedWords) -> None:
    classes, keys, _ = words
    before, start, listed = None, 0, []
    for place, phrase in enumerate(phrases):
        marker, phrase.link, is_break, is_possessive = _read_gap(classes[start : phrase.first])
        if marker is not None:
            phrase.marker = keys[start + marker]
        if before:
            if is_possessive:
                before.marker = "of"
            if not is_break:
                before.right, phrase.left = phrase.parts[-1], before.parts[-1]
            if phrase.link and (
                before.kind == phrase.kind or PRONOUN in (before.kind, phrase.kind)
            ):
                listed.append(place)
        before, start = phrase, phrase.last + 1
    if listed:
        _share_slots(phrases, listed)


def _share_slots(phrases: list[Phrase], listed: list[int]) -> None:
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
