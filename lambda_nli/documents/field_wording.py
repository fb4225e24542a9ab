"""A key and its value as a sentence.

Models read "It does not have parking" far better than "parking: no" or "parking is false".
"""

import re
from collections.abc import Sequence

from lambda_nli.documents.segmentation import is_closed, is_question
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.dates import MONTHS, WEEKDAYS
from lambda_nli.text.english.document_words import (
    FLAG_VERBS,
    FLAG_WORDS,
    PREDICATES,
    STATE_NOUNS,
    STATE_OPENERS,
    VALUED_KEYS,
    VERBS_IN_KEYS,
)
from lambda_nli.text.english.function_words import FUNCTION_WORDS, PREPOSITIONS
from lambda_nli.text.english.inflections import has_part_of_speech, lemmas, verb_lemma, verb_tags

# "WiFi" and "iPhone" are one word each.
_WORD_GAP = re.compile(
    r"_+|(?:(?<=[a-z]{2})|(?<=\b[a-z]{2}))(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})"
)
_CAPITALISED = re.compile(r"\b[A-Z][a-z]+\b")
_IN_CAPITALS = re.compile(r"\b[A-Z]{4,}\b")
_ISO_DATE = re.compile(
    r"(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)(?:[T ](\d\d:\d\d(?::\d\d)?)(?:\.\d+)?(Z)?)?"
)
_CLOCK_RANGE = re.compile(r"([01]?\d|2[0-4]):([0-5]\d|0) ?[-–] ?([01]?\d|2[0-4]):([0-5]\d|0)")
_YEAR = re.compile(r"(?:19|20)\d\d")
_FINAL_AT = re.compile(r"(?<= )at$")
_PLURAL_VERBS = {"is": "are", "was": "were", "has": "have", "does": "do"}


def key_in_words(key: Wording) -> Wording:
    """closed_at and OutdoorSeating become "closed at" and "outdoor seating". Names stay names."""
    spaced = key if " " in key.text else key.sub(_WORD_GAP, " ").collapsed()
    words = list((_IN_CAPITALS if spaced.text.isupper() else _CAPITALISED).finditer(spaced.text))
    common = [word for word in words if _is_common(word[0])]
    if spaced is key and len(common) < len(words):  # "New York"
        return key
    return spaced.edited((*word.span(), word[0].lower()) for word in common)


def value_in_words(value: Wording) -> Wording:
    """Dates and hours as prose has them."""
    if date := _ISO_DATE.fullmatch(value.text):
        year, month, day, time, utc = date.groups()
        spelt = f"{MONTHS[int(month) - 1].title()} {int(day)}, {year}"
        return value.reworded(spelt + (f" at {time}" if time else "") + (" UTC" if utc else ""))
    if hours := _CLOCK_RANGE.fullmatch(value.text):
        start, end = (int(hours[1]), int(hours[2])), (int(hours[3]), int(hours[4]))
        # "9:00-5:00" is not on a 24-hour clock.
        if start != end and not (0 < start[0] <= 12 and 0 < end[0] <= 12):
            return value + value.reworded(f" ({_twelve_hour(*start)} to {_twelve_hour(*end)})")
    return value


def flag_of(key: Wording, value: Wording) -> bool | None:
    """What a "yes" or a tick means, unless it is simply the value, as in answer: no."""
    is_value = key.text.rpartition(" ")[2].lower() in VALUED_KEYS or is_question(key.text)
    return None if is_value else FLAG_WORDS.get(value.text.lower())


def time_phrase(key: Wording) -> Wording | None:
    """For a key or a column that says when."""
    if _YEAR.fullmatch(key.text) or key.text.lower() in MONTHS:
        return Wording.of("in ", key)
    if key.text.lower() in WEEKDAYS or _ISO_DATE.fullmatch(key.text):
        return Wording.of("on ", value_in_words(key))
    return None


def field_sentence(path: Sequence[Wording], value: Wording) -> Wording:
    if not path:
        return value
    if (flag := flag_of(path[-1], value)) is not None:
        return flag_sentence(path, flag, value)
    keys = _joined(path)
    if len(path) == 1 and is_question(keys.text):
        return closed(Wording.of(capitalised(keys), " ", value))
    first, *others = path[-1].text.split()
    if others and _is_participle(first) and others[-1] in PREPOSITIONS and value.text[:4] != "not ":
        # "closed at": "It was closed on May 9."
        is_date = value.text.partition(" ")[0].lower() in MONTHS
        event = path[-1].sub(_FINAL_AT, "on") if is_date else path[-1]
        return _sentence(path[:-1], Wording.of("was ", event, " ", value))
    if time_phrase(path[0]) or not _is_noun_phrase(path[-1].text):
        return closed(Wording.of(capitalised(keys), ": ", value))
    return _sentence(path, Wording.of("is ", value))


def flag_sentence(path: Sequence[Wording], flag: bool | None, written: Wording) -> Wording:
    """`written` is the true, false or null in the document."""
    if not path:
        return written
    if flag is None:
        return field_sentence(path, written.reworded("not known"))
    if flag_of(path[-1], written) is None or time_phrase(path[-1]):
        answer = written.reworded("yes" if flag else "no")
        gap = " " if is_question(path[-1].text) else ": "
        return Wording.of(capitalised(_joined(path)), gap, answer, ".")
    subject, predicate = flag_clause(path[-1], flag, written)
    return _sentence([*path[:-1], subject] if subject else path[:-1], predicate)


def flag_clause(key: Wording, flag: bool, written: Wording) -> tuple[Wording | None, Wording]:
    """The subject, if the key has one, as "dogs allowed" does, and "is not allowed"."""
    first, _, rest = key.text.partition(" ")
    last = key.text.rpartition(" ")[2]
    subject = None
    if rest and first in FLAG_VERBS:
        verbs, key = FLAG_VERBS[first], key.cut(len(first) + 1)
    elif rest and _is_present_verb(first):
        verbs, key = (first, f"does not {verb_lemma(first)}"), key.cut(len(first) + 1)
    elif first in STATE_OPENERS or key.text in STATE_NOUNS:
        verbs = FLAG_VERBS["is"]
    elif rest and (last in PREDICATES or _is_participle(last)):
        verbs, subject = FLAG_VERBS["is"], key.cut(0, len(key.text) - len(last) - 1)
        key = key.cut(len(key.text) - len(last))
    else:
        verbs = FLAG_VERBS["is" if _is_state(last, is_alone=not rest) else "has"]
    return subject, Wording.of(written.reworded(verbs[not flag]), " ", key)


def clause(subject: Wording, predicate: Wording) -> Wording:
    """With the predicate's verb, given in the singular, made to agree."""
    head = re.split(r" (?:of|in|on|at|for|per) | \(", subject.text)[0].rpartition(" ")[2]
    verb = predicate.text.partition(" ")[0]
    if singular(head) != head and verb in _PLURAL_VERBS:
        predicate = predicate.edited([(0, len(verb), _PLURAL_VERBS[verb])])
    return Wording.of(subject, " ", predicate)


def singular(noun: str) -> str:
    return lemmas(noun).get("noun", noun) if noun.islower() and noun.endswith("s") else noun


def closed(sentence: Wording) -> Wording:
    return sentence if is_closed(sentence.text) else sentence + "."


def capitalised(sentence: Wording) -> Wording:
    first = sentence.text.partition(" ")[0]
    return sentence.edited([(0, 1, first[0].upper())]) if first.islower() else sentence


def _sentence(subject: Sequence[Wording], predicate: Wording) -> Wording:
    if not subject:
        return closed(Wording.of("It ", predicate))
    is_name = subject[0].text.istitle() and subject[0].text.replace(" ", "").isalpha()
    if is_name and len(subject) > 1 and not time_phrase(subject[1]):
        subject = [subject[0] + "'s", *subject[1:]]
    return closed(clause(Wording.of("" if is_name else "The ", _joined(subject)), predicate))


def _joined(path: Sequence[Wording]) -> Wording:
    return Wording.joined(" ", [path[0], *(time_phrase(key) or key for key in path[1:])])


def _twelve_hour(hour: int, minute: int) -> str:
    return f"{hour % 12 or 12}:{minute:02} {'PM' if 12 <= hour < 24 else 'AM'}"


def _is_common(word: str) -> bool:
    lower = word.lower()
    return lower not in MONTHS + WEEKDAYS and (lower in FUNCTION_WORDS or bool(lemmas(lower)))


def _is_participle(word: str) -> bool:
    return "VBN" in verb_tags(word) and "VB" not in verb_tags(word)


def _is_present_verb(word: str) -> bool:
    is_only_verb = "VBZ" in verb_tags(word) and not has_part_of_speech(word, "NOUN")
    return is_only_verb or word in VERBS_IN_KEYS


def _is_noun_phrase(key: str) -> bool:
    last = key.rpartition(" ")[2]
    return not (last in PREPOSITIONS or _is_participle(last) or _is_present_verb(last))


def _is_state(word: str, is_alone: bool) -> bool:
    """Whether a key that ends in it says what something is, not what it has."""
    if not lemmas(word):
        return word.islower() and word.endswith(("y", "ble", "ed"))
    is_adjective = has_part_of_speech(word, "ADJ") or _is_participle(word)
    is_noun = has_part_of_speech(word, "NOUN") and not word.endswith(("ly", "ible"))
    return is_adjective and (is_alone or not is_noun)
