"""The classes of words, and the means to write a pattern over a run of them.

A run of tags is a string, so that `re` does the matching. No code depends on which character
stands for which tag.
"""

from enum import StrEnum, auto
from string import ascii_letters


class Tag(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return ascii_letters[count]

    NAME = auto()
    HONORIFIC = auto()
    NAME_PARTICLE = auto()  # "van", "de"

    NUMBER = auto()
    SMALL_NUMBER = auto()  # 1 to 31, so it could be a day of the month
    ONE = auto()  # the word "one"
    YEAR = auto()
    CONTINUATION = auto()  # a further word of the same number, or the "cent" of "per cent"
    MONTH = auto()
    DAY_NAME = auto()  # "Monday", "today"
    CLOCK = auto()  # "pm", "o'clock"
    CURRENCY = auto()
    PERCENT = auto()

    WORD = auto()  # any content word that is none of the next three
    PLURAL = auto()  # or a verb in -s
    PARTICIPLE = auto()  # or a past tense
    ADVERB = auto()

    PRONOUN = auto()
    IT = auto()
    WHO = auto()  # or "which"
    WHOM = auto()
    THAT = auto()
    DETERMINER = auto()
    POSSESSIVE = auto()  # "'s"
    PREPOSITION = auto()  # any but the next two
    OF = auto()
    BY = auto()
    CONJUNCTION = auto()
    BE = auto()  # or "get", which also makes a passive
    AUXILIARY = auto()
    NO = auto()
    NEGATION = auto()  # any but "no"
    FUNCTION_WORD = auto()  # any other

    SENTENCE_END = auto()
    COMMA = auto()
    HYPHEN = auto()
    SLASH = auto()
    PUNCTUATION = auto()  # any other
    SEAM = auto()  # no word: it parts two words that reordering has brought together


CARDINALS = (Tag.NUMBER, Tag.SMALL_NUMBER, Tag.ONE)
NUMERALS = (*CARDINALS, Tag.YEAR)


def one_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def any_tag_but(*tags: Tag) -> str:
    return f"[^{''.join(tags)}]"


def optional(pattern: str) -> str:
    return f"(?:{pattern})?"


def up_to(times: int, pattern: str, *, lazily: bool = False) -> str:
    return f"(?:{pattern}){{0,{times}}}" + "?" * lazily


def repeated(pattern: str) -> str:
    return f"(?:{pattern})*"


def named(name: str, pattern: str) -> str:
    return f"(?P<{name}>{pattern})"


def before(*patterns: str) -> str:
    return f"(?={one_of(*patterns)})"


def not_before(*patterns: str) -> str:
    return f"(?!{one_of(*patterns)})"


def after(*tags: Tag) -> str:
    return f"(?<={one_of(*tags)})"
