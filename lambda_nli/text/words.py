"""Splits text into words by rule, much as spaCy does, so that spaCy's vectors know them."""

import re
import unicodedata

from lambda_nli.text.characters import INVISIBLE
from lambda_nli.text.english.dates import MONTHS, NAME_OF_ABBREVIATION
from lambda_nli.text.english.titles import ABBREVIATED_TITLES

# Combining marks are part of a word, but `\w` leaves them out.
_MARKS = (
    "\u0300-\u036f\u0483-\u0489\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0900-\u0963\u0970-\u0dff"
    "\u0e31-\u0e3a\u0e47-\u0e4e\u1ab0-\u1aff\u1dc0-\u1dff\u3099\u309a"
)
_LETTER = r"[^\W\d_]"
_INNER = rf"(?:[^\W_]|[{_MARKS}{INVISIBLE}])"
_CLITIC = r"(?i:['’](?:s|re|ve|ll|d|m)\b)"
_NOT = r"(?i:n['’]t\b)"
# Stored models were trained with just these.
_ABBREVIATED = (
    ABBREVIATED_TITLES - {"capt", "rev", "sgt"}
    | {word for word, name in NAME_OF_ABBREVIATION.items() if name in MONTHS}
    | {"st", "jr", "sr", "inc", "corp", "co", "ltd"}
)
_ABBREVIATIONS = "|".join([*sorted(map(str.title, _ABBREVIATED)), "vs"])
_WORD = re.compile(
    rf"""
    (?i:can(?=not\b))
    | [A-Za-z]+(?![\w.'’{_MARKS}{INVISIBLE}])      # most words end here
    | (?:{_ABBREVIATIONS})\.(?=\s+\S|,)
    | (?:[A-Za-z]\.){{2,}}                          # U.S., a.m.
    | [A-Za-z]+?(?={_NOT}) | {_NOT} | (?<=[\w.{_MARKS}]){_CLITIC}
    | {_LETTER}{_INNER}*(?:(?!{_CLITIC})['’]{_LETTER}{_INNER}*)*
    | (?:(?<![^\s(\[=:$€£¥])[-−–])?                 # a minus sign, but no hyphen or range
      (?:\d{{1,3}}(?:,\d{{3}})+(?!\d)(?:\.\d+)? | \d+(?:[.:]\d+)* | (?<![\w.])\.\d+)
      (?i:(?:st|nd|rd|th|s)\b)?
    | [^\s{INVISIBLE}\u200d\ufe0f]
    """,
    re.VERBOSE,
)
_PLAIN = str.maketrans("“”„«»‘’−–—", '"""""\'\'---', INVISIBLE)


def split_words(text: str) -> tuple[list[str], list[tuple[int, int]]]:
    """The words, with plain quotes and composed accents, and where each lies in `text`."""
    spans = [found.span() for found in _WORD.finditer(text)] or [(0, len(text))]
    words = [text[start:end] for start, end in spans]
    return (words if text.isascii() else list(map(plain_spelling, words))), spans


def plain_spelling(word: str) -> str:
    return unicodedata.normalize("NFC", word.translate(_PLAIN))
