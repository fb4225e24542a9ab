"""A key and its value as a sentence.

Models read "It does not have parking" far better than "parking: no" or "parking is false".
"""

import re
from collections.abc import Sequence

from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import (
    FLAG_VERBS,
    FLAG_WORDS,
    MONTH_NAMES,
    STATE_OPENERS,
)
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.inflections import has_part_of_speech, lemmas, verb_lemma, verb_tags

# "WiFi" and "iPhone" are one word each.
_WORD_GAP = re.compile(
    r"_+|(?:(?<=[a-z]{2})|(?<=\b[a-z]{2}))(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
)
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_ISO_DATE = re.compile(
    r"(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z)?)?"
)


def key_in_words(key: Wording) -> Wording:
    """closed_at and OutdoorSeating become "closed at" and "outdoor seating". Names stay names."""
    spaced = key if " " in key.text else key.sub(_WORD_GAP, " ").collapsed()
    words = [word for word in _CAPITALISED.finditer(spaced.text) if _is_common(word[0])]
    return spaced.edited((*word.span(), word[0].lower()) for word in words)


def value_in_words(value: Wording) -> Wording:
    if not (date := _ISO_DATE.fullmatch(value.text)):
        return value
    year, month, day, time, utc = date.groups()
    spelt = f"{MONTH_NAMES[int(month) - 1]} {int(day)}, {year}"
    return value.reworded(spelt + (f" at {time}" if time else "") + (" UTC" if utc else ""))


def field_sentence(path: Sequence[Wording], value: Wording) -> Wording:
    keys = Wording.joined(" ", path)
    if not keys.text:
        return value
    if value.text.lower() in FLAG_WORDS:
        return flag_sentence(path, FLAG_WORDS[value.text.lower()], value)
    first = keys.text.partition(" ")[0]
    if len(path) == 1 and " " in keys.text and _is_participle(first) and _ends_open(keys.text):
        # "closed at": "It was closed on May 9."
        if value.text.startswith(MONTH_NAMES):
            keys = keys.sub(re.compile(r"(?<= )at$"), "on")
        return closed(Wording.of("It was ", keys, " ", value))
    return closed(Wording.of("The ", keys, " is ", value))


def flag_sentence(path: Sequence[Wording], flag: bool | None, written: Wording) -> Wording:
    """`written` is the true, false or null in the document."""
    keys = Wording.joined(" ", path)
    if not keys.text:
        return written
    if flag is None:
        return Wording.of(capitalised(keys), " is ", written.reworded("not known"), ".")
    return closed(Wording.of("It ", flag_predicate(path, flag, written)))


def flag_predicate(path: Sequence[Wording], flag: bool, written: Wording) -> Wording:
    """ "has parking", "is not in stock", "accepts cards"."""
    first, _, rest = path[-1].text.partition(" ")
    owner = list(path[:-1])
    if rest and first in FLAG_VERBS:
        verbs, keys = FLAG_VERBS[first], path[-1].cut(len(first) + 1)
    elif rest and "VBZ" in verb_tags(first) and not has_part_of_speech(first, "NOUN"):
        verbs, keys = (first, f"does not {verb_lemma(first)}"), path[-1].cut(len(first) + 1)
    elif not owner and _is_state(first, is_alone=not rest):
        verbs, keys = FLAG_VERBS["is"], path[-1]
    else:
        verbs, keys, owner = FLAG_VERBS["has"], Wording.joined(" ", path), []
    predicate = Wording.of(written.reworded(verbs[not flag]), " ", keys)
    return Wording.of(predicate, " (", Wording.joined(" ", owner), ")") if owner else predicate


def closed(sentence: Wording) -> Wording:
    return sentence if is_closed(sentence.text) else sentence + "."


def capitalised(sentence: Wording) -> Wording:
    first = sentence.text.partition(" ")[0]
    return sentence.edited([(0, 1, first[0].upper())]) if first.islower() else sentence


def _is_common(word: str) -> bool:
    lower = word.lower()
    return (
        word not in MONTH_NAMES
        and not lower.endswith("day")
        and (lower in FUNCTION_WORDS or bool(lemmas(lower)))
    )


def _is_participle(word: str) -> bool:
    return "VBN" in verb_tags(word) and "VB" not in verb_tags(word)


def _ends_open(keys: str) -> bool:
    return keys.rpartition(" ")[2] in ("at", "on", "by", "in", "to", "from")


def _is_state(word: str, is_alone: bool) -> bool:
    is_adjective = has_part_of_speech(word, "ADJ") or _is_participle(word) or word.endswith("ble")
    return word in STATE_OPENERS or (is_alone and is_adjective)
