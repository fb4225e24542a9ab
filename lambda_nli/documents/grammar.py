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
from lambda_nli.text.english.numbers import NUMBER_WORDS
from lambda_nli.text.english.word_lists import word_set
from lambda_nli.text.words import split_words

THIRD_PERSON = (SUBJECT_PRONOUNS | POSSESSIVES) - word_set("i you we my your our")

_FINITE_AUXILIARIES = AUXILIARIES | word_set("'re 'm 'll 've 'd ca wo")
_SUBJECT_PRONOUNS = SUBJECT_PRONOUNS | word_set("that there who which this")
_BEFORE_NOUNS = (DETERMINERS - {"this", "that"}) | PREPOSITIONS | word_set("'s ' and or - /")
_OPENS_ADVERBIAL = PREPOSITIONS | SUBORDINATORS | {"when", "according", "despite", "like", "unlike"}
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
        at = int(len(self.words) > 1 and lemmas(self.lower[0]).keys() == {"adv"})
        if not verb_tags(self.lower[at]) & {"VB", "VBZ"}:
            return False
        return lemmas(self.lower[at]).keys() == {"verb"} or self._opens_object(at + 1)

    def subject(self) -> NounPhrase | None:
        """Without what modifies it: "Ada" in "In May, Ada, a nurse from Hull, left"."""
        start = self._after_adverbial()
        if self.lower[start] in THIRD_PERSON:
            return self._phrase(start, start + 1)
        verb = self.finite_verb(start)
        if verb is None or (subject := self._noun_phrase(start, verb)) is None:
            return None
        # "Ada's brother" is not Ada, though "Ada's Diner" is a name.
        after = sum(end <= subject.end for _, end in self.spans)
        if self.lower[after] != "'s" or after == verb:
            return subject
        owned = self._noun_phrase(after + 1, verb)
        end = owned.end if owned else self.spans[after][1]
        is_name = subject.is_name and (owned is None or owned.is_name)
        return NounPhrase(self.text[subject.start : end], subject.start, end, is_name)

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
        commas = [at for at, word in enumerate(self.lower[:-1]) if word == ","]
        if commas and (
            first in _OPENS_ADVERBIAL
            or (commas[0] == 1 and "adv" in lemmas(first))
            or self._opens_with_participle()
            and (self.finite_verb(surely=True) or 0) > commas[0]
        ):
            # "Born in Hull, England, Ada left", unless commas enclose what follows the subject.
            verb = self.finite_verb(commas[0], surely=True) or commas[0] + 1
            last = max(at for at in commas if at < verb)
            return (commas[0] if last == verb - 1 else last) + 1
        is_adverb = first in ("then", "later", "also", "now", "and", "but", "yet")
        return int(is_adverb and len(self.words) > 1)

    def _opens_with_participle(self) -> bool:
        is_participle = bool(verb_tags(self.lower[0]) & {"VBN", "VBG"})
        return is_participle and "".join(self.words[1:2]) in PREPOSITIONS | DETERMINERS

    def _noun_phrase(self, start: int, limit: int) -> NounPhrase | None:
        first = start + (self.lower[start] in DETERMINERS)
        if first >= limit:
            return None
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
        if at == first or not self._is_finite(at, surely=False):
            return True
        # "Offers" is a noun in "the job offers were", and a verb in "the shop offers tea".
        following = "".join(self.lower[at + 1 : at + 2])
        return not self._is_finite(at, surely=True) and (
            not following.isalnum()
            or following in ("of", "and")
            or self._is_finite(at + 1, surely=True)
        )

    def _phrase(self, first: int, after: int) -> NounPhrase:
        start, end = self.spans[first][0], self.spans[after - 1][1]
        return NounPhrase(self.text[start:end], start, end, self._is_name(first))

    def _is_name(self, at: int) -> bool:
        word, lower = self.words[at], self.lower[at]
        if not word[0].isupper() or lower in FUNCTION_WORDS:
            return False
        # Any word has a capital at the start of a sentence.
        if at == 0 and (lower in _OPENS_ADVERBIAL or self._opens_with_participle()):
            return False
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
        is_only_verb = lemmas(word).keys() == {"verb"}
        after_plural = self._is_plural(at - 1) or is_only_verb and self.words[at - 1][-1] == "s"
        if not ("VBZ" in tags or "VBD" in tags or "VB" in tags and after_plural):
            return False
        if not is_only_verb and self._is_count(at - 1):
            return False
        return not surely or "noun" not in lemmas(word) or self._opens_object(at + 1)

    def _is_adjective(self, at: int) -> bool:
        return "adj" in (uses := lemmas(self.lower[at])) and "noun" not in uses

    def _is_count(self, at: int) -> bool:
        """As in "in forty minutes", and not in "route 40 runs"."""
        word = self.lower[at]
        is_number = word in NUMBER_WORDS - {"one"} or word[0].isdigit()
        return is_number and (at == 0 or self.lower[at - 1] in PREPOSITIONS)

    def _is_plural(self, at: int) -> bool:
        word = self.lower[at]
        return lemmas(word).get("noun", word) != word or word == "people"

    def _opens_object(self, at: int) -> bool:
        if at >= len(self.words):
            return False
        word = self.words[at]
        is_amount = word[0].isdigit() or word in "$€£¥₹"
        return is_amount or word[0].isupper() or word in DETERMINERS | PRONOUNS | {"that"}
