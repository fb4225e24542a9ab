"""A key and its value as a sentence."""

import re
from collections.abc import Sequence

from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import MONTH_NAMES

# "WiFi" and "iPhone" are one word each.
_WORD_GAP = re.compile(
    r"_+|(?<=[a-z]{2})(?=[A-Z])|(?<=\b[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
)
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_ISO_DATE = re.compile(
    r"(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z)?)?"
)


def key_in_words(key: Wording) -> Wording:
    """closed_at and OutdoorSeating become "closed at" and "outdoor seating"."""
    if " " in key.text or not _WORD_GAP.search(key.text):
        return key
    spaced = key.sub(_WORD_GAP, " ").collapsed()
    words = _CAPITALISED.finditer(spaced.text)
    return spaced.edited((*word.span(), word[0].lower()) for word in words)


def value_in_words(value: Wording) -> Wording:
    if not (date := _ISO_DATE.fullmatch(value.text)):
        return value
    year, month, day, time, utc = date.groups()
    spelt = f"{MONTH_NAMES[int(month) - 1]} {int(day)}, {year}"
    return value.reworded(spelt + (f" at {time}" if time else "") + (" UTC" if utc else ""))


def field_sentence(path: Sequence[Wording], value: Wording) -> Wording:
    if not path:
        return value
    return closed(Wording.of("The ", Wording.joined(" ", path), " is ", value))


def flag_sentence(path: Sequence[Wording], flag: bool | None, span: tuple[int, int]) -> Wording:
    from lambda_nli.documents.units import Piece

    word = {True: "yes", False: "no", None: "not known"}[flag]
    return closed(Wording.joined(": ", [Wording.joined(" ", path), Wording([Piece(word, *span)])]))


def closed(sentence: Wording) -> Wording:
    return sentence if is_closed(sentence.text) else sentence + "."
