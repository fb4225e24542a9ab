"""Gives each word of a text a tag, and a key by which it is compared. It needs no tagger."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lambda_nli.checking.mismatches.tags import (
    CARDINALS,
    NUMERALS,
    Tag,
    not_before,
    one_of,
)
from lambda_nli.text.english import function_words
from lambda_nli.text.english.dates import DAYS_FROM_NOW, MONTHS, NAME_OF_ABBREVIATION
from lambda_nli.text.english.function_words import FUNCTION_WORDS, SUBJECT_OF_OBJECT_PRONOUN
from lambda_nli.text.english.inflections import lemmas, stem
from lambda_nli.text.english.names import NAME_PARTICLES, VERBS_THAT_ARE_FIRMS
from lambda_nli.text.english.nouns import IRREGULAR_PLURALS
from lambda_nli.text.english.titles import ABBREVIATED_TITLES, HONORIFICS, TITLE_OF_ABBREVIATION
from lambda_nli.text.english.units import CURRENCY_SIGNS, MAJOR_CURRENCY_SIGNS
from lambda_nli.text.english.verbs import UNCHANGED_PARTICIPLES
from lambda_nli.text.english.word_lists import word_set
from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.reading import read_quantities
from lambda_nli.text.shapes import Shape

# A word that is listed twice has the later tag.
_CLOSED_CLASSES = {
    Tag.HONORIFIC: HONORIFICS,
    Tag.NAME_PARTICLE: NAME_PARTICLES - {"den"},  # which is more often a noun
    Tag.DAY_NAME: DAYS_FROM_NOW,
    Tag.CLOCK: word_set("pm o'clock"),
    Tag.CURRENCY: CURRENCY_SIGNS,
    Tag.PERCENT: word_set("percent"),
    Tag.PRONOUN: function_words.PRONOUNS,
    Tag.IT: word_set("it"),
    Tag.DETERMINER: function_words.DETERMINERS,
    Tag.WHO: function_words.RELATIVE_PRONOUNS,
    Tag.WHOM: word_set("whom"),
    Tag.THAT: word_set("that"),
    Tag.POSSESSIVE: word_set("'s '"),
    Tag.PREPOSITION: function_words.PREPOSITIONS,
    Tag.OF: word_set("of"),
    Tag.BY: word_set("by"),
    Tag.NEGATION: function_words.NEGATIONS,
    Tag.NO: word_set("no"),
    Tag.CONJUNCTION: function_words.COORDINATORS - {"but"},  # which makes no list
    Tag.BE: function_words.BE | function_words.NONFINITE_BE | word_set("'re 'm get gets got"),
    Tag.AUXILIARY: function_words.AUXILIARIES - function_words.BE
    | word_set("wo ca sha 'll 'd 've"),
    Tag.SENTENCE_END: word_set(". ! ? 。 ！ ？ ।"),
    Tag.COMMA: word_set(","),
    Tag.HYPHEN: word_set("-"),
    Tag.SLASH: word_set("/"),
}
_TAG_OF = {word: tag for tag, words in _CLOSED_CLASSES.items() for word in words}
_CAPITALISED = (Shape.CAPITALISED, Shape.OPENING, Shape.UPPER)

_AFTER_A_TITLE = one_of(
    *(rf"(?<=\b{title.title()}\.)" for title in sorted(ABBREVIATED_TITLES - HONORIFICS))
)
_STOP_BETWEEN_TITLE_AND_NAME = re.compile(rf"\.(?=\s+[^\Wa-z\d]){_AFTER_A_TITLE}")
_AS_DOLLARS = str.maketrans(dict.fromkeys(CURRENCY_SIGNS - MAJOR_CURRENCY_SIGNS, "$"))
# Chinese and Japanese put no spaces between words, so each character stands for one.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_UNSPACED_PIECE = re.compile(f"[{_UNSPACED}]|[^{_UNSPACED}]+")
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")

_NUMBER_PARTS = (*NUMERALS, Tag.PERCENT)
_WORD_THEN_NAME = (Tag.WORD + Tag.NAME, Tag.PLURAL + Tag.NAME)
_AUXILIARY_THEN_PAST = Tag.AUXILIARY + Tag.PARTICIPLE
_NEEDS_NEIGHBOURS = re.compile(
    one_of(
        one_of(*_NUMBER_PARTS) + one_of(*_NUMBER_PARTS, Tag.BE),
        one_of("^", Tag.SENTENCE_END, Tag.PUNCTUATION)
        + one_of(*_WORD_THEN_NAME, _AUXILIARY_THEN_PAST),
    )
)
_DETERMINER_WITHOUT_NOUN = re.compile(
    Tag.DETERMINER
    + not_before(Tag.WORD, Tag.PLURAL, Tag.PARTICIPLE, Tag.NAME, Tag.CURRENCY, *NUMERALS)
)


class TaggedWords(NamedTuple):
    tags: str  # a `Tag` for each word
    keys: list[str]  # equal for words of one value, whatever their inflection
    spans: list[tuple[int, int]]


def tag_words(text: str) -> TaggedWords:
    words, spans, values, shapes = word_features(_in_known_spellings(text))
    if text.isupper():  # capitals then say nothing of names
        shapes = shapes.replace(bytes([Shape.UPPER]), bytes([Shape.LOWER]))
    each_tag, keys = map(list, zip(*map(_tag_and_key, words, values, shapes), strict=True))
    if Tag.MONTH in each_tag:
        _restore_names(text, words, each_tag, keys)
    tags = "".join(each_tag)
    if _NEEDS_NEIGHBOURS.search(tags) or "her" in keys:
        tags = _settle_by_neighbours(tags, keys, shapes)
    if text.isascii():
        return TaggedWords(tags, keys, list(spans))
    for place, (start, end) in enumerate(spans):
        if text[start:end] in CURRENCY_SIGNS:
            keys[place] = text[start:end]
    tagged = TaggedWords(tags, keys, list(spans))
    return _split_unspaced(text, tagged) if _HAS_UNSPACED.search(text) else tagged


def _restore_names(text: str, words: Sequence[str], tags: list[str], keys: list[str]) -> None:
    """The "Jan" of "Jan hired Tom" has a month's value, but is in no date."""
    short = [
        place
        for place, word in enumerate(words)
        if tags[place] == Tag.MONTH and word.istitle() and word.lower() in NAME_OF_ABBREVIATION
    ]
    if short:
        quantities = read_quantities(_in_known_spellings(text))
        dated = {place for each in quantities for place in range(each.start, each.end)}
        for place in set(short) - dated:
            tags[place], keys[place] = Tag.NAME, words[place].lower()


def _in_known_spellings(text: str) -> str:
    """The models' word splitter is frozen, and would misread "Sgt. Lund" and "₹5m".

    Every character keeps its place.
    """
    text = _STOP_BETWEEN_TITLE_AND_NAME.sub(" ", text)
    return text if text.isascii() else text.translate(_AS_DOLLARS)


@lru_cache(maxsize=1 << 16)
def _tag_and_key(word: str, value: str, shape: int) -> tuple[Tag, str]:
    if shape == Shape.YEAR:
        return Tag.YEAR, value
    if shape == Shape.NUMBER:
        return _number_tag(word, value), value
    if shape == Shape.CALENDAR:
        return Tag.MONTH if value in MONTHS else Tag.DAY_NAME, value
    if value in HONORIFICS:
        return Tag.HONORIFIC, TITLE_OF_ABBREVIATION.get(value, value)
    if value in TITLE_OF_ABBREVIATION and shape in _CAPITALISED:
        return Tag.NAME, stem(TITLE_OF_ABBREVIATION[value])
    if not _is_name_after_all(word, value, shape):
        if tag := _TAG_OF.get(value):
            return tag, SUBJECT_OF_OBJECT_PRONOUN.get(value, value) if tag is Tag.PRONOUN else value
        if value in FUNCTION_WORDS:
            return Tag.FUNCTION_WORD, value
    if shape == Shape.PUNCTUATION:
        is_symbol = unicodedata.category(word[:1] or " ") == "So"
        return Tag.WORD if is_symbol else Tag.PUNCTUATION, value
    if shape in _CAPITALISED and (shape != Shape.OPENING or _is_name(value)):
        return Tag.NAME, stem(value)
    return _content_tag(value), stem(value)


def _number_tag(word: str, value: str) -> Tag:
    if word.lower() == "one":
        return Tag.ONE
    could_be_a_day = len(value) < 3 and value.isdecimal() and 1 <= int(value) <= 31
    return Tag.SMALL_NUMBER if could_be_a_day else Tag.NUMBER


def _is_name_after_all(word: str, value: str, shape: int) -> bool:
    """Whether a function word is a name here, such as "US", "Will" or the "D" of "vitamin D"."""
    if shape in _CAPITALISED and _TAG_OF.get(value) is Tag.NAME_PARTICLE:
        return True
    if shape == Shape.UPPER:
        return value in ("us", "it", "who")
    return (
        shape == Shape.CAPITALISED and word != "I" and (len(word) == 1 or value in ("will", "don"))
    )


def _is_name(opening_word: str) -> bool:
    is_listed = bool(lemmas(opening_word.capitalize())) or opening_word in VERBS_THAT_ARE_FIRMS
    return opening_word.isascii() and (is_listed or not lemmas(opening_word))


def _content_tag(word: str) -> Tag:
    known = lemmas(word)
    if word.endswith("ly") and "adv" in known:
        return Tag.ADVERB
    if word.endswith("s") and stem(word) != word or word in IRREGULAR_PLURALS:
        return Tag.PLURAL
    if word in UNCHANGED_PARTICIPLES:
        return Tag.PARTICIPLE
    is_past = known.get("verb", word) != word if known else word.endswith("ed")
    return Tag.PARTICIPLE if is_past and not word.endswith("ing") else Tag.WORD


def _settle_by_neighbours(tags: str, keys: list[str], shapes: bytes) -> str:
    settled = list(tags)
    for place, (tag, key) in enumerate(zip(tags, keys, strict=True)):
        if place and key == keys[place - 1] and tag in _NUMBER_PARTS:
            settled[place] = Tag.CONTINUATION
        elif key == "her" and _DETERMINER_WITHOUT_NOUN.match(tags, place):
            settled[place], keys[place] = Tag.PRONOUN, SUBJECT_OF_OBJECT_PRONOUN[key]
        elif key == "am" and place and tags[place - 1] in CARDINALS:
            settled[place] = Tag.CLOCK
        elif shapes[place] == Shape.OPENING and _opens_with_a_name(tags, key, place):
            settled[place] = Tag.NAME
    return "".join(settled)


def _opens_with_a_name(tags: str, key: str, place: int) -> bool:
    """As in "Mark Jones left" and "Will paid"."""
    return tags.startswith(_WORD_THEN_NAME, place) or (
        key == "will" and tags.startswith(_AUXILIARY_THEN_PAST, place)
    )


def _split_unspaced(text: str, words: TaggedWords) -> TaggedWords:
    pieces: list[tuple[str, str, tuple[int, int]]] = []
    for tag, key, (start, end) in zip(*words, strict=True):
        if _HAS_UNSPACED.search(text, start, end):
            pieces += [
                (
                    Tag.NUMBER if piece[0].isdecimal() else Tag.WORD,
                    piece[0].casefold(),
                    piece.span(),
                )
                for piece in _UNSPACED_PIECE.finditer(text, start, end)
            ]
        else:
            pieces.append((tag, key, (start, end)))
    tags, keys, spans = zip(*pieces, strict=True)
    return TaggedWords("".join(tags), list(keys), list(spans))
