"""Marks spans in a sentence. Spans that belong together carry one number."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from lambda_nli.text.features import word_features
from lambda_nli.text.words import plain_spelling


class Mark(NamedTuple):
    start: int
    end: int
    number: int | None = None


class Segment(NamedTuple):
    text: str
    mark: Mark | None


def segments(text: str, marks: Iterable[Mark]) -> Iterator[Segment]:
    """The whole text, once. Where marks overlap, the earlier keeps the words that they share."""
    done = 0
    for mark in sorted(marks, key=lambda mark: mark.start):
        if mark.start > done:
            yield Segment(text[done : mark.start], None)
        if mark.end > done:
            yield Segment(text[max(mark.start, done) : mark.end], mark)
            done = mark.end
    if done < len(text):
        yield Segment(text[done:], None)


def marked_lines(text: str, marks: Sequence[Mark], width: int) -> Iterator[list[Segment]]:
    """The text in lines of at most `width` characters. A mark may run on from one to the next."""
    end = 0
    # With these options the lines hold every character, so that the marks keep their places.
    for line in textwrap.wrap(text, width, expand_tabs=False, drop_whitespace=False):
        end += len(line)
        start = end - len(line.lstrip())
        within = (
            Mark(mark.start - start, min(mark.end, end) - start, mark.number)
            for mark in marks
            if mark.start < end
        )
        if start < end:
            yield list(segments(line.lstrip(), within))


def marked_words(text: str, marks: Sequence[Mark], words: Sequence[str]) -> frozenset[int]:
    """The places of those `words` that lie in a mark, however a model has split `text`."""
    features = word_features(text)
    letters = "".join(features.words)
    is_marked = [
        any(mark.start < end and start < mark.end for mark in marks)
        for word, (start, end) in zip(features.words, features.spans, strict=True)
        for _ in word
    ]
    places, done = set(), 0
    for place, word in enumerate(map(plain_spelling, words)):
        if letters.startswith(word, done):  # a model's own NULL word is not in the text
            if any(is_marked[done : done + len(word)]):
                places.add(place)
            done += len(word)
    return frozenset(places)
