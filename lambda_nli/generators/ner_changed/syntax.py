"""The little syntax that parts of speech reveal. Parsing would take longer than generating."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from lambda_nli.generators import gazetteer
from lambda_nli.generators.name_lists import ordinary_words
from lambda_nli.generators.ner_changed.lexicon import FINITE_VERB_TAGS
from lambda_nli.generators.ner_changed.words import PLACES, SlotType, Word, Words, at
from lambda_nli.text.english.articles import indefinite_article
from lambda_nli.text.english.dates import PARTS_OF_DAY
from lambda_nli.text.english.modality import REPORTING_VERBS
from lambda_nli.text.english.titles import TITLES
from lambda_nli.text.english.word_lists import word_set

COMMA = Word(",", ",", glued=True)
# A sentence with one of these verbs is about its time, and limps without it.
NEED_A_TIME = word_set("""
    is are was were be occurred happened place came comes come began begins begin started starts
    start ended ends end held scheduled set due expected born made expire expires spend spent
""")

_NEVER_NAMES = frozenset({"DT", "IN", "PRP", "PRP$", "CD", "RB", "EX"})
# After these, where or when it happened can be left unsaid.
SELF_SUFFICIENT_VERBS = word_set("""
    killed died arrested detained wounded injured met spoke exploded gathered rallied marched
    protested kidnapped abducted crashed signed speaking captured demonstrated clashed married
    studied performed opened worked taught sang sank reopened released freed resigned
""")
_LOCATED_NOUNS = word_set("""
    attack attacks blast blasts bombing bombings explosion meeting talks conference rally protest
    protests reporters hospital officials police authorities soldiers summit ceremony speech
    court fighting clashes raid market mosque hotel prison school factory civilians journalists
    demonstration accident crash doctors workers students concert festival museum office shop
""")


class WordRange(NamedTuple):
    start: int
    end: int

    def of(self, words: Words) -> Words:
        return words[self.start : self.end]


def is_finite(word: Word) -> bool:
    return word.tag in FINITE_VERB_TAGS


def is_nominal(word: Word) -> bool:
    """Could carry on the noun phrase before it."""
    return word.tag.startswith(("NN", "JJ", "CD", "POS")) or word.text in ("'s", "’s", "-")


def verb_groups(words: Sequence[Word]) -> int:
    """Counts runs of verbs: "has also been killed" is one."""
    count, inside = 0, False
    for word in words:
        is_verb = word.tag.startswith(("VB", "MD"))
        count += is_verb and not inside
        inside = is_verb or (inside and word.tag == "RB")
    return count


def time_phrases(words: Words) -> Iterator[WordRange]:
    """Whole phrases that say when: "late Monday", "on March 5, 2020", "in 1999", "yesterday"."""
    for index in range(len(words)):
        span = _weekday_phrase(words, index) or _date_phrase(words, index) or _deictic(words, index)
        if span is None:
            continue
        after = at(words, span.end)
        is_subject = span.start == 0 and is_finite(after)
        if not is_subject and after.text not in ("'s", "’s", "-", "and", "of"):
            yield span


def _weekday_phrase(words: Words, index: int) -> WordRange | None:
    if not words[index].is_a({SlotType.WEEKDAY}):
        return None
    start = index - (at(words, index - 1).lower == "on")
    start -= at(words, start - 1).lower in ("late", "early", "earlier", "later")
    end = index + 1 + (at(words, index + 1).lower in PARTS_OF_DAY)
    before, after = at(words, start - 1), at(words, end)
    if after.text == "," and at(words, end + 1).lower in PARTS_OF_DAY:
        return None
    if start == index and before.text.istitle() and not before.in_entity:
        return None  # Easter Sunday
    if after.text in gazetteer.MONTHS or at(words, end + 1).text in gazetteer.MONTHS:
        return None
    if is_nominal(after) and start > 0 and before.lower not in REPORTING_VERBS:
        return None
    follows_a_phrase = before.tag.startswith(("VB", "NN", "PRP", "RP")) and before.tag != "PRP$"
    return WordRange(start, end) if start == 0 or follows_a_phrase else None


def _date_phrase(words: Words, index: int) -> WordRange | None:
    if words[index].lower not in ("in", "on"):
        return None
    end = index + 1
    while at(words, end).is_a({SlotType.MONTH, SlotType.DAY, SlotType.YEAR}):
        end += 1
        end += at(words, end).text == "," and at(words, end + 1).is_a({SlotType.YEAR})
    before = at(words, index - 1)
    runs_on = is_nominal(at(words, end)) or at(words, end + 1).tag == "CD"
    if end == index + 1 or runs_on or (index and not before.tag.startswith(("VB", "NN", "RP"))):
        return None
    return WordRange(index, end)


def _deictic(words: Words, index: int) -> WordRange | None:
    end = index + 1
    if words[index].lower == "this" and at(words, end).lower in PARTS_OF_DAY:
        end += 1
    elif words[index].lower != "yesterday":
        return None
    return (
        WordRange(index, end)
        if index == 0 or words[index - 1].tag.startswith(("VB", "NN"))
        else None
    )


def place_phrases(words: Words) -> Iterator[WordRange]:
    """Each "in PLACE" that only locates an event."""
    for index, word in enumerate(words):
        if word.lower != "in" or not at(words, index + 1).is_a(PLACES):
            continue
        before, after = at(words, index - 1), at(words, index + 2)
        if index == 0:
            if after.text == "," and not at(words, 3).in_entity:
                yield WordRange(0, 2)
        elif before.lower in SELF_SUFFICIENT_VERBS | _LOCATED_NOUNS and (
            after.text in (".", "on") or is_finite(after) or after.is_a({SlotType.WEEKDAY})
        ):
            yield WordRange(index, index + 2)


def without(words: Words, span: WordRange) -> Words | None:
    """The sentence less a phrase, or None where that would strand its punctuation."""
    head, tail = words[: span.start], words[span.end :]
    if not head:
        tail = tail[1:] if tail[0].text == "," else tail
        return tail if tail[0].text[:1].isalnum() and tail[0].tag not in ("CC", "WRB") else None
    if head[-1].text == "," and not tail[0].text[:1].isalnum():
        return None
    if head[-1].lower in ("a", "an"):
        head = (*head[:-1], replace(head[-1], text=indefinite_article(tail[0].text)))
    return head + tail


def as_inner_word(word: Word, following: Word) -> Word | None:
    """A first word as it is written further on, or None if there is no telling."""
    if word.slot or (word.in_entity and word.text != "The") or word.text == "I":
        return word
    if word.tag not in _NEVER_NAMES and following.text.istitle() and following.lower in TITLES:
        return None  # "Foreign Minister", but "former President"
    is_common = not ordinary_words().isdisjoint((word.lower, word.lower.removesuffix("s")))
    if word.tag in _NEVER_NAMES or (is_common and not word.tag.startswith("NNP")):
        return replace(word, text=word.lower)
    return None
