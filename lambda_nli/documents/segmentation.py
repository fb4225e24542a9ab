"""Where the sentences of a paragraph end."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import (
    LIKE_ABBREVIATIONS,
    NAMED_BY_LETTER,
    NEVER_LAST,
    SELDOM_LAST,
    UNITS_OF_MEASURE,
)
from lambda_nli.text.english.function_words import FUNCTION_WORDS

# sentencex takes quadratic time over unclosed quotes, so it sees a window at a time. It keeps a
# quotation whole, so what it says near a window's end, which may cut one, is asked again.
_WINDOW = 4000
_MARGIN = 1000
# A longer sentence is usually a quotation of several, or lies between two stray quotes.
_LONGEST_WHOLE = 300
_OPENING_MARK = re.compile(r"""(?<!\S)["'“‘(\[]+(?=\w)""")
_OTHER_MARKS = str.maketrans(dict.fromkeys("\"'“”‘’`()[]", " "))
_CLOSING_MARKS = re.compile(r"""["'”’)\]]* ?""")

_MAY_END = re.compile(r"[.!?…。！？].")
_SHORT_WORD_AND_STOP = re.compile(r"(?<![^\W\d])(°?[A-Za-z]{1,4})\. (?=([A-Z][\w’']*+)(\.?))")
_ENDS_IN_HOST = re.compile(r"[a-z\d]{3}\.$")
_CLOSED = re.compile(r"[.!?…。！？][\"'”’)\]\s]*$")
_QUESTION = re.compile(r"[?？][?!]*\)?$")


def split_into_sentences(paragraph: Wording) -> list[Wording]:
    """The paragraph is on one line, with single spaces."""
    text = paragraph.text
    starts = [0]
    if _MAY_END.search(text):
        found = set(_library_starts(text))
        for start, end in pairwise([0, *sorted(found), len(text)]):
            if end - start > _LONGEST_WHOLE:
                found.update(start + at for at in _starts_within_quotes(text[start:end]))
        found = {
            _past_closing_marks(text, at) for at in found if not _follows_abbreviation(text, at)
        }
        starts = sorted({0, *found, *_starts_after_letters(text)})
    spans: list[tuple[int, int]] = []
    for start, end in pairwise([*starts, len(text)]):
        sentence = text[start:end]
        has_word = any(map(str.isalnum, sentence))
        if has_word or any(unicodedata.category(letter) == "So" for letter in sentence):
            if spans and not has_word:  # an emoji belongs to the sentence before it
                start = spans.pop()[0]
            spans.append((start, end - sentence.endswith(" ")))
    return [paragraph.cut(start, end) for start, end in spans]


def is_closed(text: str) -> bool:
    """Whether it ends as a sentence does."""
    return _CLOSED.search(text.rstrip()[-8:]) is not None


def is_question(sentence: str) -> bool:
    return _QUESTION.search(sentence[-8:]) is not None


def _library_starts(text: str) -> Iterator[int]:
    from sentencex import get_sentence_boundaries

    at = 0
    while at < len(text):
        window = text[at : at + _WINDOW]
        starts = [
            boundary["start_index"] + boundary["text"].startswith(" ")
            for boundary in get_sentence_boundaries("en", window)[1:]
        ]
        if at + _WINDOW >= len(text):
            yield from (at + start for start in starts)
            return
        sure = _WINDOW - _MARGIN
        starts = [start for start in starts if start <= sure]
        yield from (at + start for start in starts)
        if starts and starts[-1] >= _MARGIN:
            at += starts[-1]
        else:
            at += window.rfind(" ", sure - 100, sure) + 1 or sure


def _starts_within_quotes(text: str) -> Iterator[int]:
    unquoted = _OPENING_MARK.sub(lambda marks: "A" * len(marks[0]), text).translate(_OTHER_MARKS)
    for start in _library_starts(unquoted):
        if unquoted[start : start + 8].lstrip()[:1].isupper():
            yield start


def _past_closing_marks(text: str, start: int) -> int:
    """A closing quote belongs to the sentence before it."""
    marks = _CLOSING_MARKS.match(text, start, start + 8)
    is_closing = marks and marks[0].endswith(" ") and (text[start - 1] != " " or marks[0] == " ")
    return marks.end() if marks and is_closing else start


def _follows_abbreviation(text: str, start: int) -> bool:
    before = text[max(start - 24, 0) : start].rstrip()
    if before.endswith("]"):  # sentencex leaves a reference with the sentence before it
        before = before.rpartition("[")[0].rstrip()
    if not before.endswith("."):
        return False
    word, following = before[:-1].rpartition(" ")[2].lstrip("([~"), text[start : start + 1]
    if word.lower() in NEVER_LAST and word not in ("ms", "MS"):
        return True
    return word.lower() in SELDOM_LAST and not (following.isupper() or following in "\"“'‘")


def _starts_after_letters(text: str) -> Iterator[int]:
    """The ends that sentencex misses, as in "300 g. It" and "vitamin K. Rice"."""
    for match in _SHORT_WORD_AND_STOP.finditer(text):
        word, following, is_initial = match.groups()
        if is_initial and len(following) == 1:
            continue
        before = text[max(match.start() - 14, 0) : match.start()].removesuffix(" ")
        opens_sentence = following.lower() in FUNCTION_WORDS
        if before.endswith("°") or word.islower() and _ENDS_IN_HOST.search(before):
            is_end = True
        elif word in LIKE_ABBREVIATIONS:
            is_end = following[1:2].islower() or following in ("A", "I")
        elif before[-1:].isdigit() and word.lower() in UNITS_OF_MEASURE:
            # "In 1961 C. Lewis wrote" has an initial.
            is_end = opens_sentence or not word.isupper() or text[match.start() - 1] != " "
        else:
            is_letter = len(word) == 1 and word.isupper() and not before.endswith(".")
            is_named = before.rpartition(" ")[2].lower() in NAMED_BY_LETTER
            is_end = is_letter and bool(before) and (opens_sentence or is_named)
        if is_end:
            yield match.end()
