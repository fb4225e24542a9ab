"""The names, dates and numbers of a sentence, found from its spelling alone."""

import re
from collections.abc import Container
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from lambda_nli.generators.gazetteer import CALENDAR_NAMES, MONTHS
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.numbers import NUMBER_WORDS

_TOKEN = re.compile(r"\d[\w,.:/-]*\w|\w+")
_CALENDAR = CALENDAR_NAMES | {month[:3] for month in MONTHS}
# Enough to take "arrested" and "arrests" for one word.
_STEM_LETTERS = 5


class Sort(Enum):
    NAME = "<name>"
    CALENDAR = "<calendar>"
    NUMERAL = "<numeral>"
    NUMBER_WORD = "<number>"


@dataclass(frozen=True)
class Mention:
    text: str
    sort: Sort
    start: int
    end: int

    @property
    def keys(self) -> frozenset[str]:
        """Two mentions that share none of these cannot be two spellings of one thing."""
        if self.sort is Sort.CALENDAR:
            return frozenset([self.text[:3]])
        if self.sort is Sort.NUMERAL:
            return frozenset([re.sub(r"\D", "", self.text)])
        return frozenset(self.text.casefold().split())


@dataclass(frozen=True)
class SentenceWithMentions:
    text: str
    common_words: Container[str]
    """Words that the corpus writes in lower case, and so are no names when they come first."""

    @cached_property
    def mentions(self) -> tuple[Mention, ...]:
        found: list[Mention] = []
        for token in _TOKEN.finditer(self.text):
            if (sort := self._sort_of(token[0], token.start())) is None:
                continue
            start = token.start()
            if found and found[-1].sort is sort and self.text[found[-1].end : start] in (" ", "-"):
                start = found.pop().start
            found.append(Mention(self.text[start : token.end()], sort, start, token.end()))
        return tuple(found)

    @cached_property
    def frame(self) -> str:
        """The wording around the mentions."""
        text = self.text
        for mention in reversed(self.mentions):
            text = text[: mention.start] + mention.sort.value + text[mention.end :]
        return text

    @cached_property
    def names(self) -> frozenset[str]:
        return frozenset(key for m in self.mentions if m.sort is Sort.NAME for key in m.keys)

    @cached_property
    def topic(self) -> frozenset[str]:
        words = _TOKEN.findall(self.text.casefold())
        return frozenset(word[:_STEM_LETTERS] for word in words if word not in FUNCTION_WORDS)

    @property
    def subject(self) -> str | None:
        """The name that opens the sentence, if a verb follows it."""
        if re.match(r"<name> (?!and |of )[a-z]", self.frame):
            return self.mentions[0].text
        return None

    @property
    def as_clause(self) -> str:
        """As it is written in the middle of a longer sentence."""
        first = self.mentions[0] if self.mentions else None
        keeps_capital = first and first.start == 0 and first.sort in (Sort.NAME, Sort.CALENDAR)
        if keeps_capital or re.match(r"I\b|[A-Z][A-Z.]", self.text):
            return self.text
        return self.text[0].lower() + self.text[1:]

    def with_mentions(self, replacements: dict[str, str]) -> str:
        text = self.text
        for mention in reversed(self.mentions):
            new = replacements.get(mention.text, mention.text)
            text = text[: mention.start] + new + text[mention.end :]
        return text

    def _sort_of(self, word: str, start: int) -> Sort | None:
        if word[0].isdigit():
            return Sort.NUMERAL
        if word.lower() in NUMBER_WORDS:
            return Sort.NUMBER_WORD
        if word in _CALENDAR:
            return Sort.CALENDAR
        is_ordinary = word == "I" or (start == 0 and word.lower() in self.common_words)
        return Sort.NAME if word[0].isupper() and not is_ordinary else None
