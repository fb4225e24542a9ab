"""A sentence's words in the forms that the readers look at, and phrases to look for in them."""

from collections.abc import Iterable, Mapping
from typing import Generic, TypeVar

from lambda_nli.text.features import WordFeatures

Meaning = TypeVar("Meaning")

# No reader looks further than this past either end, so none need check an index.
_MARGIN = [""] * 12


class ScannedWords:
    def __init__(self, sentence: WordFeatures) -> None:
        self.written = [*sentence.words, *_MARGIN]
        self.lower = [*map(str.lower, sentence.words), *_MARGIN]
        self.values = [*sentence.values, *_MARGIN]
        self._spans = sentence.spans
        self.taken = 0  # the words before this belong to earlier quantities

    def is_attached(self, place: int) -> bool:
        """Whether no space stands before this word."""
        return 0 < place < len(self._spans) and self._spans[place - 1][1] == self._spans[place][0]

    def integer(self, place: int, digits: int = 2) -> int | None:
        """The word's value, if it is at most so many digits and nothing else."""
        word = self.lower[place]
        return int(word) if len(word) <= digits and word.isdecimal() else None


class PhraseTable(Generic[Meaning]):
    """Finds the longest of some phrases that starts, or ends, at a word."""

    def __init__(self, meanings: Mapping[str, Meaning]) -> None:
        self._by_first: dict[str, list[tuple[list[str], Meaning]]] = {}
        self._by_last: dict[str, list[tuple[list[str], Meaning]]] = {}
        for phrase in sorted(meanings, key=lambda phrase: -phrase.count(" ")):
            entry = phrase.split(), meanings[phrase]
            self._by_first.setdefault(entry[0][0], []).append(entry)
            self._by_last.setdefault(entry[0][-1], []).append(entry)

    @classmethod
    def of_lists(cls, lists: Iterable[tuple[Meaning, Iterable[str]]]) -> "PhraseTable[Meaning]":
        return cls({phrase: meaning for meaning, phrases in lists for phrase in phrases})

    def starting(self, words: list[str], start: int) -> tuple[Meaning, int] | None:
        """The meaning, and where the phrase ends."""
        for phrase, meaning in self._by_first.get(words[start], ()):
            if words[start : start + len(phrase)] == phrase:
                return meaning, start + len(phrase)
        return None

    def ending(self, words: list[str], end: int, floor: int) -> tuple[Meaning, int] | None:
        """The meaning, and where the phrase starts, which is not before `floor`."""
        for phrase, meaning in self._by_last.get(words[end - 1], ()):
            start = end - len(phrase)
            if start >= floor and words[start:end] == phrase:
                return meaning, start
        return None
