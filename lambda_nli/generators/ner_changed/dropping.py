"""Leaves out a modifier or a clause where the rest still follows, or adds one that does not."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import takewhile

from lambda_nli.generators import gazetteer
from lambda_nli.generators.ner_changed import syntax
from lambda_nli.generators.ner_changed.edits import Rewrite
from lambda_nli.generators.ner_changed.syntax import WordRange
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import (
    DATES,
    NUMBERS,
    PLACES,
    SlotType,
    Word,
    Words,
    at,
    render,
    slots_of,
)
from lambda_nli.text.english.function_words import SUBORDINATORS
from lambda_nli.text.english.modality import REPORTING_VERBS
from lambda_nli.text.english.titles import TITLES
from lambda_nli.text.english.units import UNITS
from lambda_nli.text.english.word_lists import word_set

# Anywhere in a sentence, these can make the shorter sentence the stronger one.
_NOT_UPWARD = word_set("""
    only just solely first second third fourth fifth last every each all any few little less fewer
    than most majority half percent % average total same record main sole except
    claim claims claimed allege alleges alleged allegedly reportedly ban bans banned prevent
    prevented stop stopped halt halted suspend suspended against oppose opposes opposed avoid
    avoided lack lacks reject rejects rejected cancel canceled cancelled postponed would
""")
# What follows these is someone's words or wishes, not the writer's own statement.
_OPAQUE = REPORTING_VERBS | word_set("""
    believe believes believed think thinks thought hope hopes hoped want wants wanted accuse
    accuses accused according suspect suspected fear fears feared to before until
""")
_COMPASS = word_set("""
    northern southern eastern western central northwestern northeastern southwestern southeastern
    downtown
""")
_PLAIN_ADJECTIVES = word_set("""
    deadly powerful crowded busy remote local senior young brief popular troubled restive wooden
    controversial red blue green yellow tiny huge famous prominent wealthy elderly violent fierce
    peaceful lengthy mountainous coastal rural historic beautiful quiet
""")
_EMPTY_NOUNS = word_set("event thing place area region part one figure step manner way")
# The others open a condition or a limit, which cannot be dropped.
_SUBORDINATORS = SUBORDINATORS - word_set("if unless until whenever whether")
# The number is the point of these: "sales reached units" says nothing.
_MEASURING_VERB = re.compile(r"(?:reach|total|number|averag|measur|weigh|span|scor|cost)\w*")
_TIME_WORD = re.compile(r"\d{4}|today|yesterday|tomorrow|tonight|ago|weeks?|months?|years?")


def dropped_modifiers(words: Words) -> Iterator[Rewrite]:
    spans = (*_times(words), *syntax.place_phrases(words), *_adjectives(words), *_counts(words))
    return _dropped(words, spans)


def dropped_clauses(words: Words) -> Iterator[Rewrite]:
    return _dropped(words, _closing_clause(words))


def _dropped(words: Words, spans: Iterable[WordRange]) -> Iterator[Rewrite]:
    if any(word.lower in _NOT_UPWARD or word.tag in ("JJS", "RBS", "JJR") for word in words):
        return
    for span in spans:
        rest = syntax.without(words, span)
        if rest and slots_of(rest) and not _is_under_an_attitude(words, span):
            yield Rewrite(words, rest)


def _is_under_an_attitude(words: Words, span: WordRange) -> bool:
    head = words[: span.start]
    if words[span.end - 1].is_a(DATES) and head and head[-1].lower in REPORTING_VERBS:
        head = head[:-1]  # "said Monday" dates the saying itself
    return any(
        word.lower in _OPAQUE and (word.text != "to" or at(words, index + 1).tag == "VB")
        for index, word in enumerate(head)
    )


@dataclass(frozen=True)
class Addition:
    """The hypothesis is the whole sentence, and the premise lacks one of its details."""

    premise: Words
    hypothesis: Words

    def fill(self, sampler: ValueSampler) -> tuple[str, str]:
        slots = slots_of(self.hypothesis)
        added = [slot for slot in slots if slot not in slots_of(self.premise)]
        values = sampler.filled(slots, *added)
        return render(self.premise, values), render(self.hypothesis, values)


def added_dates(words: Words) -> Iterator[Addition]:
    return (a for a in _additions(words, _times(words)) if not any(map(_tells_time, a.premise)))


def added_names(words: Words) -> Iterator[Addition]:
    for addition in _additions(words, syntax.place_phrases(words)):
        if not any(word.is_a(PLACES) for word in addition.premise):
            yield addition
    yield from _additions(words, _names_in_apposition(words))


def added_numbers(words: Words) -> Iterator[Addition]:
    for addition in _additions(words, _counts(words)):
        if not any(word.text in ("and", ":") for word in addition.premise):  # a list counts itself
            yield addition


def _additions(words: Words, spans: Iterable[WordRange]) -> Iterator[Addition]:
    for span in spans:
        rest = syntax.without(words, span)
        if rest and len(slots_of(rest)) < len(slots_of(words)):
            yield Addition(rest, words)


def _tells_time(word: Word) -> bool:
    return word.text in gazetteer.CALENDAR_NAMES or _TIME_WORD.fullmatch(word.lower) is not None


def _times(words: Words) -> Iterator[WordRange]:
    for span in syntax.time_phrases(words):
        verbs = [word.lower for word in words[: span.start] if word.tag.startswith("VB")]
        last_words = {at(words, span.start - 1).lower, *verbs[-1:]}
        # "Left in 1999 and came back in 2005" needs both of its dates.
        others = words[: span.start] + words[span.end :]
        contrasted = any(w.is_a(DATES) for w in others) and any(w.tag == "CC" for w in others)
        if last_words.isdisjoint(syntax.NEED_A_TIME) and not (contrasted or _strands(words, span)):
            yield span


def _strands(words: Words, span: WordRange) -> bool:
    """Whether a verb would be left hanging, as in "a report issued" or "the club was founded"."""
    verb = at(words, span.start - 1)
    follows_its_noun = verb.tag == "VBN" and at(words, span.start - 2).tag in ("NN", "NNS", ",")
    ends_clause = verb.tag.startswith("VB") and not at(words, span.end).text[:1].isalnum()
    can_end = verb.lower in syntax.SELF_SUFFICIENT_VERBS and at(words, span.end).text != ","
    return follows_its_noun or (ends_clause and not can_end)


def _adjectives(words: Words) -> Iterator[WordRange]:
    for index, word in enumerate(words):
        before, after = at(words, index - 1), at(words, index + 1)
        narrows_a_place = word.text in _COMPASS and before.text == "in" and after.is_a(PLACES)
        describes = word.text in _PLAIN_ADJECTIVES and before.tag in ("DT", "PRP$", "CD")
        describes &= after.text not in _EMPTY_NOUNS
        if narrows_a_place or (describes and after.tag in ("NN", "NNS") and not after.glued):
            yield WordRange(index, index + 1)


def _counts(words: Words) -> Iterator[WordRange]:
    """The count in "arrested five suspects", whose plural stands well without it."""
    if sum(word.tag == "CD" or word.text == "many" for word in words) > 1:
        return  # "five soldiers and two others" needs both
    for index, word in enumerate(words):
        if not word.is_a(NUMBERS) or (index and not words[index - 1].tag.startswith("VB")):
            continue
        noun = index + 1 + (at(words, index + 1).tag == "JJ")
        things = at(words, noun)
        is_plain = things.lower not in UNITS and words[index + 1].lower not in (
            "other",
            "more",
        )
        # Bare, "wounded people" and "injured soldiers" would read as adjective and noun.
        ambiguous = at(words, index - 1).lower in ("wounded", "injured", "left", "leaving")
        ambiguous |= _MEASURING_VERB.fullmatch(at(words, index - 1).lower) is not None
        if things.tag == "NNS" and is_plain and not ambiguous and things.lower != "people":
            yield WordRange(index, index + 1)


def _names_in_apposition(words: Words) -> Iterator[WordRange]:
    """The name in "The mayor, Ana Ruiz, said"."""
    for index, word in enumerate(words):
        commas = at(words, index - 1).text == at(words, index + 1).text == ","
        if not (word.is_a({SlotType.PERSON}) and commas and syntax.is_finite(at(words, index + 2))):
            continue
        head = words[: index - 1]
        names_a_role = head[-1].tag == "NN" or head[-1].lower in TITLES
        if names_a_role and not any(earlier.text == "," for earlier in head):
            yield WordRange(index - 1, index + 2)


def _closing_clause(words: Words) -> Iterator[WordRange]:
    """A last clause that only adds: ", which opened in May" or ", killing two"."""
    commas = [index for index, word in enumerate(words) if word.text == ","]
    if not commas or words[-1].text != ".":
        return
    start = commas[-1]
    head, opener = words[:start], words[start + 1]
    adds = opener.text in ("which", "who", "where") or (
        opener.tag == "VBG" and opener.text not in ("according", "including", "depending")
    )
    subject = list(takewhile(lambda word: not syntax.is_finite(word), head))
    has_main_clause = (
        len(subject) < len(head)
        and not any(word.lower in _SUBORDINATORS for word in subject)
        and not any(word.tag.startswith("W") or word.text in ("-", ":", ";") for word in head)
    )
    if adds and has_main_clause and len(commas) == 1 and head[0].tag != "IN":
        yield WordRange(start, len(words) - 1)
