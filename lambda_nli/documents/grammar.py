"""Finds a sentence's verb and subject from its words' possible forms, with no tagger."""

from collections.abc import Iterator
from typing import NamedTuple

from lambda_nli.text.english.function_words import (
    ARTICLES,
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    POSSESSIVES,
    PREPOSITIONS,
    PRONOUNS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
)
from lambda_nli.text.english.inflections import lemmas, verb_tags
from lambda_nli.text.english.word_lists import word_set
from lambda_nli.text.words import split_words

THIRD_PERSON = (SUBJECT_PRONOUNS | POSSESSIVES) - word_set("i you we my your our")

_FINITE_AUXILIARIES = AUXILIARIES | word_set("'re 'm 'll 've 'd ca wo")
_SUBJECT_PRONOUNS = SUBJECT_PRONOUNS | word_set("that there who which this")
_BEFORE_NOUNS = (DETERMINERS - {"this", "that"}) | PREPOSITIONS | word_set("'s ' and or - /")
_OPENS_ADVERBIAL = PREPOSITIONS | SUBORDINATORS | {"when"}
_LONGEST_PHRASE = 6


class NounPhrase(NamedTuple):
    text: str
    start: int
    end: int
    is_name: bool


class Parse:
    """Positions count words; a `NounPhrase` has offsets into the text."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.words, self.spans = split_words(text)
        self.lower = [word.lower() for word in self.words]

    def finite_verb(self, start: int = 0, *, surely: bool = False) -> int | None:
        """The first verb with a tense, after a subject. Unless `surely`, it may be a noun."""
        places = range(start + 1, len(self.words))
        sure = next((at for at in places if self._is_finite(at, surely=True)), None)
        if surely or sure is not None:
            return sure
        return next((at for at in places if self._is_finite(at, surely=False)), None)

    def is_clause(self) -> bool:
        return self.finite_verb(surely=True) is not None

    def opens_with_verb(self) -> bool:
        """As an instruction does, or an item such as "Relieves stress"."""
        first = self.lower[0]
        if not verb_tags(first) & {"VB", "VBZ"}:
            return False
        return lemmas(first).keys() == {"verb"} or self._opens_object(1)

    def subject(self) -> NounPhrase | None:
        """Without what modifies it: "Ada" in "In May, Ada, a nurse from Hull, left"."""
        start = self._after_adverbial()
        if self.lower[start] in THIRD_PERSON:
            return self._phrase(start, start + 1)
        verb = self.finite_verb(start)
        return None if verb is None else self._noun_phrase(start, verb)

    def noun_phrases(self) -> Iterator[NounPhrase]:
        """Names, and phrases that open with an article."""
        at = 0
        while at < len(self.words):
            opens = self.lower[at] in ARTICLES or self._is_name(at)
            phrase = self._noun_phrase(at, len(self.words)) if opens else None
            at += 1
            if phrase:
                yield phrase
                while at < len(self.words) and self.spans[at][1] <= phrase.end:
                    at += 1

    def _after_adverbial(self) -> int:
        first = self.lower[0]
        is_adverbial = (
            first in _OPENS_ADVERBIAL or self.lower[1:2] == [","] and "adv" in lemmas(first)
        )
        if is_adverbial and "," in self.lower[:-1]:
            return self.lower.index(",") + 1
        is_adverb = first in ("then", "later", "also", "now", "and", "but", "yet")
        return int(is_adverb and len(self.words) > 1)

    def _noun_phrase(self, start: int, limit: int) -> NounPhrase | None:
        first = start + (self.lower[start] in DETERMINERS)
        end, is_name = first, first == start and self._is_name(first)
        while end < min(limit, first + _LONGEST_PHRASE) and self._continues_noun(end, first):
            if is_name and self.words[end].islower():
                break
            end += 1
        return self._phrase(start, end) if end > first else None

    def _continues_noun(self, at: int, first: int) -> bool:
        word = self.words[at]
        if word == "-" or len(word) == 1 and word.isupper() and at > first:
            return True
        if self.lower[at] in FUNCTION_WORDS or not word[0].isalnum():
            return False
        return at == first or not self._is_finite(at, surely=True)

    def _phrase(self, first: int, after: int) -> NounPhrase:
        start, end = self.spans[first][0], self.spans[after - 1][1]
        return NounPhrase(self.text[start:end], start, end, self._is_name(first))

    def _is_name(self, at: int) -> bool:
        word, lower = self.words[at], self.lower[at]
        if not word[0].isupper() or lower in FUNCTION_WORDS:
            return False
        # Any word has a capital at the start of a sentence.
        is_followed_by_name = "".join(self.words[1:2])[:1].isupper()
        return at > 0 or is_followed_by_name or bool(lemmas(word)) or not lemmas(lower)

    def _is_finite(self, at: int, *, surely: bool) -> bool:
        word, before = self.words[at], self.lower[at - 1]
        if word == "'s":
            return before in _SUBJECT_PRONOUNS | WH_WORDS | {"here"}
        if word in _FINITE_AUXILIARIES:
            return before != "to"
        tags = verb_tags(word)
        is_name_part = self.words[at - 1] == "A" and at > 1
        if not tags or before in _BEFORE_NOUNS and not is_name_part:
            return False
        if before in _SUBJECT_PRONOUNS:
            return bool(tags & {"VBD", "VBZ", "VB"})
        if "VBD" in tags and "VB" not in tags:
            # "Rooms cleaned by staff" and "fresh baked bread" have no tense.
            is_participle = self.lower[at + 1 : at + 2] == ["by"] or self._is_adjective(at - 1)
            return not (surely and is_participle and "VBN" in tags)
        if not ("VBZ" in tags or "VBD" in tags or "VB" in tags and self._is_plural(at - 1)):
            return False
        return not surely or "noun" not in lemmas(word) or self._opens_object(at + 1)

    def _is_adjective(self, at: int) -> bool:
        return "adj" in (uses := lemmas(self.lower[at])) and "noun" not in uses

    def _is_plural(self, at: int) -> bool:
        word = self.lower[at]
        return lemmas(word).get("noun", word) != word or word == "people"

    def _opens_object(self, at: int) -> bool:
        if at >= len(self.words):
            return False
        word = self.words[at]
        is_amount = word[0].isdigit() or word in "$€£¥₹"
        return is_amount or word[0].isupper() or word in DETERMINERS | PRONOUNS | {"that"}
