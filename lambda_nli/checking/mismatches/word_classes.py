"""Gives each word a letter for its class, so that patterns over a sentence are regular expressions.

N name       T title       d name particle   P pronoun     n "no"          ! other negation
9 number     1 1 to 31     u "one"           Y year        _ more of the same number
M month      D day         c a.m. or p.m.    $ currency    % percent
w word       z plural      v participle      a adverb
t article    p preposition o "of"            y "by"        s possessive    & "and", "or"
b "be"       x auxiliary   i "it"            r "who"       m "whom"        h "that"
f any other function word  . end of a sentence             , - / as written   ; other punctuation
"""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.inflections import lemmas, stem
from lambda_nli.text.features import word_features
from lambda_nli.text.shapes import Shape
from lambda_nli.text.values import MONTHS

_CLOSED_CLASSES = {
    "T": "mr mrs ms dr prof",
    "d": "de del della der di da du van von bin ibn al el la le",
    "P": "i me you he him she we us they them",
    "n": "no",
    "!": "not never nobody none nothing nowhere neither without",
    "D": "today tonight tomorrow yesterday",
    "c": "pm o'clock",
    "$": "$ € £ ¥ ₹",
    "%": "percent",
    "t": "a the this these those my your his her its our their some any each every all another",
    "p": """about above across after against along among around as at before behind below beside
        between during for from in inside into near off on onto outside over per since through to
        toward towards under until upon via with within""",
    "o": "of",
    "y": "by",
    "s": "'s '",
    "&": "and or nor",
    "b": "am is are was were be been being 're 'm get gets got",
    "x": "will would shall should can could may might must has have had do does did"
    " wo ca sha 'll 'd 've",
    "i": "it",
    "r": "who which",
    "m": "whom",
    "h": "that",
    ".": ". ! ? 。 ！ ？ ।",
    ",": ",",
    "-": "-",
    "/": "/",
}
_CLASS_OF = {word: letter for letter, words in _CLOSED_CLASSES.items() for word in words.split()}
_SUBJECT_FORMS = {"me": "i", "him": "he", "her": "she", "us": "we", "them": "they"}
_UNCHANGED_PARTICIPLES = frozenset({"cut", "hit", "hurt", "let", "put", "read", "set", "shut"})
# Chinese and Japanese put no spaces between words, so each character stands for one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_UNSPACED_PIECE = re.compile(f"[{_UNSPACED}]|[^{_UNSPACED}]+")
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_DOUBTFUL = re.compile(r"[19uY%][19uY%b]|(?:^|[.;])(?:[wz]N|xv)")
_HER_AS_OBJECT = re.compile(r"t(?![wzv19uYN$])")


class ClassedWords(NamedTuple):
    classes: str
    keys: list[str]  # equal for words of one value, whatever their inflection
    spans: list[tuple[int, int]]


def class_words(text: str) -> ClassedWords:
    words, spans, values, shapes = word_features(text)
    if text.isupper():  # capitals then say nothing of names
        shapes = shapes.replace(bytes([Shape.UPPER]), bytes([Shape.LOWER]))
    letters, keys = map(list, zip(*map(_class_word, words, values, shapes), strict=True))
    classes = "".join(letters)
    if _DOUBTFUL.search(classes) or "her" in keys:
        classes = _settle_by_neighbours(classes, keys, shapes)
    classed = ClassedWords(classes, keys, list(spans))
    if not text.isascii() and _HAS_UNSPACED.search(text):
        return _split_unspaced(text, classed)
    return classed


@lru_cache(maxsize=1 << 16)
def _class_word(word: str, value: str, shape: int) -> tuple[str, str]:
    if shape == Shape.YEAR:
        return "Y", value
    if shape == Shape.NUMBER:
        is_day = len(value) < 3 and value.isdecimal() and 1 <= int(value) <= 31
        return "u" if word.lower() == "one" else "1" if is_day else "9", value
    if shape == Shape.CALENDAR:
        return "M" if value in MONTHS else "D", value
    if not _is_name_after_all(word, value, shape):
        if letter := _CLASS_OF.get(value):
            return letter, _SUBJECT_FORMS.get(value, value) if letter == "P" else value
        if value in FUNCTION_WORDS:
            return "f", value
    if shape == Shape.PUNCTUATION:
        return "w" if unicodedata.category(word[:1] or " ") == "So" else ";", value
    if shape in (Shape.CAPITALISED, Shape.UPPER) or (shape == Shape.OPENING and _is_name(value)):
        return "N", stem(value)
    return _open_class(value), stem(value)


def _is_name_after_all(word: str, value: str, shape: int) -> bool:
    """Whether a function word is a name here, such as "US", "Will" or the "D" of "vitamin D"."""
    if shape == Shape.UPPER:
        return value in ("us", "it", "who") or _CLASS_OF.get(value) == "d"
    if shape in (Shape.CAPITALISED, Shape.OPENING) and _CLASS_OF.get(value) == "d":
        return True
    return (
        shape == Shape.CAPITALISED and word != "I" and (len(word) == 1 or value in ("will", "don"))
    )


def _is_name(opening_word: str) -> bool:
    is_listed = bool(lemmas(opening_word.capitalize()))
    return opening_word.isascii() and (is_listed or not lemmas(opening_word))


def _open_class(word: str) -> str:
    known = lemmas(word)
    if word.endswith("ly") and "adv" in known:
        return "a"
    if word.endswith("s") and stem(word) != word or word in ("people", "men", "women", "children"):
        return "z"
    if word in _UNCHANGED_PARTICIPLES:
        return "v"
    is_past = known.get("verb", word) != word if known else word.endswith("ed")
    return "v" if is_past and not word.endswith("ing") else "w"


def _settle_by_neighbours(classes: str, keys: list[str], shapes: bytes) -> str:
    letters = list(classes)
    for place, (letter, key) in enumerate(zip(classes, keys, strict=True)):
        if letter in "19uY%" and place and key == keys[place - 1]:
            letters[place] = "_"
        elif key == "her" and _HER_AS_OBJECT.match(classes, place):
            letters[place], keys[place] = "P", _SUBJECT_FORMS[key]
        elif key == "am" and place and classes[place - 1] in "19u":
            letters[place] = "c"
        elif shapes[place] == Shape.OPENING and classes.startswith(("wN", "zN"), place):
            letters[place] = "N"  # the "Mark" of "Mark Jones"
        elif key == "will" and shapes[place] == Shape.OPENING and classes.startswith("xv", place):
            letters[place] = "N"
    return "".join(letters)


def _split_unspaced(text: str, words: ClassedWords) -> ClassedWords:
    pieces = []
    for letter, key, (start, end) in zip(*words, strict=True):
        if _HAS_UNSPACED.search(text, start, end):
            pieces += [
                ("9" if piece[0].isdecimal() else "w", piece[0].casefold(), piece.span())
                for piece in _UNSPACED_PIECE.finditer(text, start, end)
            ]
        else:
            pieces.append((letter, key, (start, end)))
    letters, keys, spans = zip(*pieces, strict=True)
    return ClassedWords("".join(letters), list(keys), list(spans))
