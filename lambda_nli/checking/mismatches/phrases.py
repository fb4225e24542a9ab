"""Cuts a text into names, numbers, dates and content words, and notes the slot that each fills."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.checking.mismatches.tagging import TaggedWords, tag_words
from lambda_nli.checking.mismatches.tags import (
    CARDINALS,
    NUMERALS,
    Tag,
    after,
    named,
    not_before,
    one_of,
    optional,
    repeated,
    up_to,
)
from lambda_nli.checking.mismatches.voice import in_active_order

NAME, NUMBER, DATE, WORD, PRONOUN = "name", "number", "date", "word", "pronoun"
EDGE = ""  # in place of a neighbour, at a comma or at either end of a sentence

_NAME = (
    optional(Tag.HONORIFIC)
    + Tag.NAME
    + repeated(up_to(2, one_of(Tag.HYPHEN, Tag.NAME_PARTICLE)) + Tag.NAME)
)

_DAY_TAGS = (Tag.SMALL_NUMBER, Tag.ONE)
_DAY = one_of(*_DAY_TAGS) + up_to(3, Tag.CONTINUATION)
_ISO_DATE = Tag.YEAR + Tag.HYPHEN + Tag.MONTH + Tag.HYPHEN + Tag.SMALL_NUMBER
_SLASHED_DATE = 2 * (Tag.SMALL_NUMBER + Tag.SLASH) + one_of(Tag.YEAR, Tag.SMALL_NUMBER, Tag.NUMBER)
_CLOCK_TIME = one_of(*CARDINALS) + Tag.CLOCK
_IS_NO_AMOUNT = not_before(Tag.CONTINUATION, Tag.PERCENT)
_IS_NO_COUNT = not_before(Tag.PLURAL)  # "in March 5 people left"
_DAY_THEN_MONTH = _DAY + optional(Tag.OF) + Tag.MONTH
_MONTH_THEN_DAY = Tag.MONTH + optional(Tag.DETERMINER) + _DAY + _IS_NO_AMOUNT + _IS_NO_COUNT
_WRITTEN_DATE = (
    optional(Tag.DAY_NAME + optional(Tag.COMMA))
    + one_of(_DAY_THEN_MONTH, _MONTH_THEN_DAY, Tag.MONTH)
    + optional(optional(Tag.COMMA) + Tag.YEAR)
)
_INTRODUCED_YEAR = after(Tag.DETERMINER, Tag.PREPOSITION) + Tag.YEAR + _IS_NO_AMOUNT
_BARE_YEAR = Tag.YEAR + _IS_NO_AMOUNT + _IS_NO_COUNT + not_before(Tag.CURRENCY)
_DATE = one_of(
    _ISO_DATE, _SLASHED_DATE, _CLOCK_TIME, _WRITTEN_DATE, Tag.DAY_NAME, _INTRODUCED_YEAR, _BARE_YEAR
)

_TRAILING_UNIT = one_of(
    Tag.PERCENT + optional(Tag.CONTINUATION), Tag.CURRENCY + not_before(*NUMERALS)
)
_NUMBER = (
    optional(Tag.CURRENCY)
    + one_of(*NUMERALS)
    + repeated(Tag.CONTINUATION)
    + optional(_TRAILING_UNIT)
)

_NO_AS_DETERMINER = Tag.NO + not_before(Tag.COMMA, Tag.SENTENCE_END)
_PHRASE = re.compile(
    one_of(
        named(WORD, one_of(Tag.WORD, Tag.PLURAL, Tag.PARTICIPLE, Tag.ADVERB)),
        named(NAME, _NAME),
        named(DATE, _DATE),
        named(NUMBER, _NUMBER),
        named(PRONOUN, Tag.PRONOUN),
        named("negation", one_of(Tag.NO + Tag.ONE, _NO_AS_DETERMINER, Tag.NEGATION)),
        named("end", Tag.SENTENCE_END),
    )
)

_MARKERS = (Tag.PREPOSITION, Tag.OF, Tag.BY)
_UNITS = frozenset({Tag.HONORIFIC, Tag.CURRENCY, Tag.PERCENT})
_WITHOUT_KEY = frozenset(
    {Tag.HYPHEN, Tag.SLASH, Tag.COMMA, Tag.OF, Tag.DETERMINER, Tag.NAME_PARTICLE, Tag.CONTINUATION}
)
_LINKS = (Tag.CONJUNCTION, Tag.COMMA + Tag.CONJUNCTION, Tag.COMMA)


@dataclass(slots=True, eq=False)
class Phrase:
    kind: str
    parts: tuple[str, ...]  # the keys of its words
    unit: str  # an honorific, a currency or "percent"
    first: int  # the places of its first and last words
    last: int
    sentence: int
    marker: str = ""  # the preposition before it, or a possessive after it
    link: str = ""  # the tags of an "and" or a comma that joins it to the phrase before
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
    words: TaggedWords  # in the order of the active voice
    phrases: list[Phrase]
    places: dict[str, list[int]]  # for each key, the phrases that have it
    negations: list[Negation]
    sentences: int

    def last_tag(self, phrase: Phrase) -> str:
        return self.words.tags[phrase.last]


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
    words = in_active_order(tag_words(text), text)
    phrases, negations, sentences = _cut(words)
    _note_slots(phrases, words)
    places: dict[str, list[int]] = {}
    for place, phrase in enumerate(phrases):
        for part in phrase.parts:
            places.setdefault(part, []).append(place)
    return Phrases(text, words, phrases, places, negations, sentences)


def _cut(words: TaggedWords) -> tuple[list[Phrase], list[Negation], int]:
    phrases: list[Phrase] = []
    negated: list[tuple[int, int, int]] = []
    sentence, keys = 0, words.keys
    for found in _PHRASE.finditer(words.tags):
        kind, (first, end) = found.lastgroup or WORD, found.span()
        if kind == "end":
            is_initial = first and words.tags[first - 1] == Tag.NAME and len(keys[first - 1]) == 1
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
    left, right = phrases[max(0, following - 1) : following], phrases[following : following + 1]
    subject, scope = (side[0].parts[-1] if side else EDGE for side in (left, right))
    sentence = next((phrase.sentence for phrase in right + left), 0)
    return Negation(first, last, sentence, subject, scope)


def _parts(kind: str, tags: str, keys: list[str]) -> tuple[tuple[str, ...], str]:
    parts, unit = [], ""
    for tag, key in zip(tags, keys, strict=True):
        if tag in _UNITS:
            unit = key
        elif kind == DATE and tag in _DAY_TAGS:
            parts.append(f"#{key}")  # the 5 of "5 March" is not that of "5 people"
        elif tag not in _WITHOUT_KEY:
            parts.append(key)
    return tuple(sorted(parts) if kind == DATE else parts), unit


@lru_cache(maxsize=4096)
def _read_gap(tags: str) -> _Gap:
    """What the function words between two phrases say of the second."""
    lead = tags.rstrip(Tag.DETERMINER + Tag.SEAM)
    has_comma, opens_relative_clause = Tag.COMMA in tags, Tag.WHO in tags
    return _Gap(
        marker=len(lead) - 1 if lead[-1:] in _MARKERS else None,
        link=link if (link := lead.replace(Tag.SEAM, "")) in _LINKS else "",
        is_break=Tag.SENTENCE_END in tags or has_comma and not opens_relative_clause,
        is_possessive=tags.startswith(Tag.POSSESSIVE),
    )


def _note_slots(phrases: list[Phrase], words: TaggedWords) -> None:
    tags, keys, _ = words
    previous, start, listed = None, 0, []
    for place, phrase in enumerate(phrases):
        marker, phrase.link, is_break, is_possessive = _read_gap(tags[start : phrase.first])
        if marker is not None:
            phrase.marker = keys[start + marker]
        if previous:
            if is_possessive:
                previous.marker = "of"
            if not is_break:
                previous.right, phrase.left = phrase.parts[-1], previous.parts[-1]
            if phrase.link and (
                previous.kind == phrase.kind or PRONOUN in (previous.kind, phrase.kind)
            ):
                listed.append(place)
        previous, start = phrase, phrase.last + 1
    if listed:
        _share_slots(phrases, listed)


def _share_slots(phrases: list[Phrase], listed: list[int]) -> None:
    # From the end, because commas make a list only if an "and" closes it.
    members: list[int] = []
    for place in reversed(listed):
        if Tag.CONJUNCTION in phrases[place].link or members[-1:] == [place + 1]:
            members.append(place)
            phrases[place - 1].right = phrases[place].right
    for place in reversed(members):
        previous, phrase = phrases[place - 1], phrases[place]
        phrase.left, phrase.marker = previous.left, phrase.marker or previous.marker


def joined(run: list[Phrase]) -> Phrase:
    """Neighbouring phrases as one. "five dogs" is no longer a number, but a thing."""
    start, end = run[0], run[-1]
    if start is end:
        return start
    return Phrase(
        WORD, end.parts, "", start.first, end.last, start.sentence,
        start.marker, start.link, start.left, end.right,
    )  # fmt: skip
