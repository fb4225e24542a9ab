"""Puts a text's words in the order that they would have as plain, active statements."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from lambda_nli.checking.mismatches.tagging import TaggedWords
from lambda_nli.checking.mismatches.tags import (
    NUMERALS,
    Tag,
    after,
    any_tag_but,
    before,
    named,
    not_before,
    one_of,
    optional,
    up_to,
)
from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.reading import read_quantities

_SEAM_KEY = "|"

# Every repeat is bounded, so a search takes linear time.
_NAME = (
    optional(Tag.HONORIFIC)
    + Tag.NAME
    + up_to(5, optional(one_of(Tag.HYPHEN, Tag.NAME_PARTICLE)) + Tag.NAME)
)
_AMOUNT = (
    optional(Tag.CURRENCY) + one_of(*NUMERALS) + up_to(4, Tag.CONTINUATION) + optional(Tag.PERCENT)
)
_HEAD_NOUN = one_of(Tag.WORD, Tag.PLURAL)
_MODIFIED_NOUN = up_to(3, one_of(Tag.WORD, Tag.NAME)) + _HEAD_NOUN
_OWNER = _NAME + Tag.POSSESSIVE
_NOUN_PHRASE = one_of(
    optional(optional(Tag.DETERMINER) + _OWNER) + _NAME,
    optional(Tag.DETERMINER) + optional(_OWNER) + optional(_AMOUNT) + one_of(_MODIFIED_NOUN, _NAME),
    Tag.PRONOUN,
)
_PARTY = _NOUN_PHRASE + optional(Tag.OF + _NOUN_PHRASE)
_LAST_OF_LIST = optional(Tag.COMMA) + Tag.CONJUNCTION + _PARTY
_PARTIES = _PARTY + optional(up_to(4, Tag.COMMA + _PARTY) + _LAST_OF_LIST)
_LONGEST_PARTIES = 16

_CLAUSE_ENDS = (Tag.SENTENCE_END, Tag.COMMA, Tag.PUNCTUATION)
_VERB_PREFIX = optional(Tag.WORD + Tag.HYPHEN)  # "co-founded"

_RELATIVE_OPENING = optional(Tag.COMMA) + one_of(Tag.WHO, Tag.THAT)
_PASSIVE_VERB = (
    optional(_RELATIVE_OPENING)
    + up_to(3, one_of(Tag.AUXILIARY, Tag.FUNCTION_WORD, Tag.NEGATION))
    + Tag.BE
    + optional(Tag.BE)
    + up_to(2, one_of(Tag.ADVERB, Tag.FUNCTION_WORD, Tag.NEGATION))
    + _VERB_PREFIX
    + one_of(Tag.PARTICIPLE, Tag.WORD + before(Tag.BY))
)
_BEFORE_AGENT = up_to(12, any_tag_but(*_CLAUSE_ENDS, Tag.CONJUNCTION, Tag.BE, Tag.BY))
_PASSIVE = re.compile(
    named("verb", _PASSIVE_VERB)
    + optional(named("rest", _BEFORE_AGENT) + Tag.BY + named("subject", _PARTIES))
)

_SUBJECT = one_of(
    _NAME + optional(Tag.CONJUNCTION + _NAME),
    Tag.PRONOUN,
    Tag.DETERMINER + up_to(2, Tag.WORD, lazily=True) + _HEAD_NOUN,
)
_ACTIVE_VERB = (
    up_to(3, one_of(Tag.AUXILIARY, Tag.ADVERB, Tag.FUNCTION_WORD, Tag.NEGATION))
    + _VERB_PREFIX
    + one_of(Tag.PARTICIPLE, Tag.WORD, Tag.PLURAL)
)
_IN_CLAUSE = any_tag_but(*_CLAUSE_ENDS)
_TO_STRANDED_PREPOSITION = up_to(10, _IN_CLAUSE) + Tag.PREPOSITION + not_before(_IN_CLAUSE)
# "It was Tom that Ada paid", and "Tom, whom Ada wrote to".
_OBJECT_CLAUSE = re.compile(
    optional(Tag.COMMA)
    + named("pronoun", one_of(Tag.WHO, Tag.THAT, Tag.WHOM))
    + named("clause", _SUBJECT + _ACTIVE_VERB + optional(_TO_STRANDED_PREPOSITION))
)
_CLEFT_OPENING = Tag.IT + Tag.BE

_INSIDE_A_NAME_OR_VALUE = after(
    *NUMERALS, Tag.CURRENCY, Tag.CONTINUATION, Tag.MONTH, Tag.SLASH, Tag.HYPHEN,
    Tag.NAME, Tag.HONORIFIC, Tag.NAME_PARTICLE,
) + one_of(*NUMERALS, Tag.NAME)  # fmt: skip
_YEAR_OF_A_DATE = after(Tag.COMMA) + Tag.YEAR
_AMOUNT_AS_OBJECT = not_before(after(Tag.PREPOSITION, Tag.OF)) + _AMOUNT
_OBJECT = re.compile(
    not_before(_INSIDE_A_NAME_OR_VALUE, _YEAR_OF_A_DATE) + one_of(_PARTIES, _AMOUNT_AS_OBJECT) + "$"
)

_Range = tuple[int, int]
_Move = tuple[int, int, list[_Range]]  # a start, an end, and the ranges that go between them


def in_active_order(words: TaggedWords, text: str) -> TaggedWords:
    """Drops the "by" before an agent, and the "whom" before a clause."""
    moves = sorted([*_passives(words.tags), *_object_clauses(words.tags)])
    if not moves:
        return words
    pieces, done = [], 0
    amount_starts = _amount_starts(words, text)
    for start, end, parts in moves:
        if start >= done:
            # The "at least" of "at least 80 homes were flooded" moves with its number.
            first = max(done, amount_starts.get(start, start))
            pieces += [(done, first), *((first if a == start else a, b) for a, b in parts)]
            done = end
    pieces.append((done, len(words.tags)))
    keys, spans = [], []
    for start, end in pieces:
        keys += [*words.keys[start:end], _SEAM_KEY]
        spans += [*words.spans[start:end], (0, 0)]
    return TaggedWords(
        "".join(words.tags[start:end] + Tag.SEAM for start, end in pieces), keys, spans
    )


def _amount_starts(words: TaggedWords, text: str) -> dict[int, int]:
    """For each word of an amount, the place of its first."""
    amounts = [each for each in read_quantities(text) if not each.is_time]
    if not amounts:
        return {}
    spans = word_features(text).spans
    starts: dict[int, int] = {}
    for amount in amounts:
        first = bisect_left(words.spans, (spans[amount.start][0], 0))
        end = bisect_left(words.spans, (spans[amount.end - 1][1], 0))
        starts |= dict.fromkeys(range(first, end), first)
    return starts


def _passives(tags: str) -> Iterator[_Move]:
    if Tag.BE not in tags:
        return
    for found in _PASSIVE.finditer(tags):
        if first := _object_before(tags, found.start()):
            parts = [found.span("subject"), found.span("verb"), first, found.span("rest")]
            yield first[0], found.end(), [(start, end) for start, end in parts if start < end]


def _object_clauses(tags: str) -> Iterator[_Move]:
    for found in _OBJECT_CLAUSE.finditer(tags):
        first = _object_before(tags, found.start())
        # Outside a cleft, "that" mostly opens reported speech.
        if first and (found["pronoun"] != Tag.THAT or tags.endswith(_CLEFT_OPENING, 0, first[0])):
            yield first[0], found.end(), [found.span("clause"), first]


def _object_before(tags: str, end: int) -> _Range | None:
    found = _OBJECT.search(tags, max(0, end - _LONGEST_PARTIES), end)
    return found.span() if found else None
