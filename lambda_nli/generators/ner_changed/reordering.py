"""Edits that move words and keep the meaning."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lambda_nli.generators.ner_changed import syntax
from lambda_nli.generators.ner_changed.edits import Rewrite, Triple
from lambda_nli.generators.ner_changed.syntax import WordRange
from lambda_nli.generators.ner_changed.value_slots import numeric_value
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import (
    NAMES,
    NUMBERS,
    SlotType,
    Word,
    Words,
    at,
    render,
    slots_of,
)
from lambda_nli.text.english.bounds import NUMBER_BOUNDS
from lambda_nli.text.english.modality import REPORTING_VERBS
from lambda_nli.text.english.units import UNITS
from lambda_nli.text.english.word_lists import word_set

# These refer to conjuncts by their order.
_ORDERED = word_set("respectively former latter then")
# "Two others" leans on what precedes it, and "two hours and five minutes" has a fixed order.
_NOT_REORDERED = word_set("other more additional further") | UNITS
_PEOPLE = word_set("""
    soldiers policemen officers guards workers journalists students doctors nurses teachers drivers
    engineers farmers tourists children women sailors officials suspects civilians
    militants insurgents rebels fighters passengers prisoners protesters villagers employees men
""")
_BEFALLS_ANYONE = word_set("""
    killed killing died dead wounded wounding injured injuring hurt missing trapped arrested
    detained captured kidnapped abducted rescued released freed
""")
_NOUN_PREPOSITIONS = word_set("of for with about from over after on by against during")


def swapped_conjuncts(words: Words) -> Iterator[Rewrite]:
    """From "Ana and Omar" to "Omar and Ana"."""
    for index in range(1, len(words) - 1):
        first, second = words[index - 1].slot, words[index + 1].slot
        if words[index].text != "and" or not (first and second) or first == second:
            continue
        left, right = WordRange(index - 1, index), WordRange(index + 1, index + 2)
        alike = first.type is second.type and first.type in NAMES and first.form == second.form
        # A comma may bring in a description of the second name alone, or "Lyon, France".
        bare = at(words, right.end).text != "," and not _follows_a_lone_comma(words, left.start)
        if alike and bare and _are_whole_conjuncts(words, left, right):
            yield Rewrite(words, _exchange(words, left, right), (first, second))


def _follows_a_lone_comma(words: Words, index: int) -> bool:
    earlier = at(words, index - 2).slot
    in_a_list = earlier is not None and words[index].is_a({earlier.type})
    return at(words, index - 1).text == "," and not in_a_list


@dataclass(frozen=True)
class ReorderedCounts:
    """From "two cats and five dogs" to "five dogs and two cats"."""

    rewrite: Rewrite

    def fill(self, sampler: ValueSampler) -> Triple:
        counts = self.rewrite.moved
        if len(counts) < 2 or sampler.rng.random() < 0.5:
            return self.rewrite.fill(sampler)
        # The hardest change: the things are reordered, but their counts stay behind.
        first, second = counts
        values = sampler.filled(slots_of(self.rewrite.before), first, second)
        if numeric_value(values[first]) == numeric_value(values[second]):
            return self.rewrite.fill(sampler)
        left_behind = {**values, first: values[second], second: values[first]}
        return Triple(
            render(self.rewrite.before, values),
            render(self.rewrite.after, values),
            render(self.rewrite.after, left_behind),
        )


def reordered_counts(words: Words) -> Iterator[ReorderedCounts]:
    for sentence in (words, *_with_a_second_count(words)):
        yield from _reordered_counts(sentence)


def _with_a_second_count(words: Words) -> Iterator[Words]:
    """Few sentences count two things, so "five soldiers" gains "and three nurses"."""
    counted = [span for i in range(len(words)) if (span := _counted_things(words, i))]
    counts = [span for span in counted if words[span.start].slot]
    if len(counts) != 1 or any(word.text in ("and", "including") for word in words):
        return
    start, end = counts[0]
    count = words[start]
    if (
        count.slot
        and words[end - 1].text in _PEOPLE
        and any(w.text in _BEFALLS_ANYONE for w in words)
    ):
        second = replace(count, slot=count.slot._replace(position=end))
        for noun in sorted(_PEOPLE - {word.lower for word in words}):
            yield (*words[:end], Word("and", "CC"), second, Word(noun, "NNS"), *words[end:])


def _reordered_counts(words: Words) -> Iterator[ReorderedCounts]:
    phrases = [span for index in range(len(words)) if (span := _counted_things(words, index))]
    for left, right in zip(phrases, phrases[1:], strict=False):
        counts = slots_of((words[left.start], words[right.start]))
        joined = words[left.end].text == "and" and right.start == left.end + 1
        # "Two men and a woman who fled": what follows may belong to the second alone.
        qualified = at(words, right.end).tag in ("WP", "WDT", "VBG", "VBN", "TO")
        qualified |= at(words, right.end).lower in ("of", "with", "for", "from")
        if joined and counts and not qualified and _are_whole_conjuncts(words, left, right):
            yield ReorderedCounts(Rewrite(words, _exchange(words, left, right), counts, True))


def _counted_things(words: Words, start: int) -> WordRange | None:
    if not words[start].is_a(NUMBERS) and words[start].lower not in ("one", "a", "an"):
        return None
    end = start + 1
    while at(words, end).tag.startswith(("NN", "JJ")) and not words[end].slot:
        end += 1
        if words[end - 1].tag == "NNS":
            break
    phrase = words[start:end]
    if phrase[-1].tag not in ("NN", "NNS") or any(w.lower in _NOT_REORDERED for w in phrase):
        return None
    return WordRange(start, end)


def _are_whole_conjuncts(words: Words, left: WordRange, right: WordRange) -> bool:
    before, after = at(words, left.start - 1), at(words, right.end)
    if any(word.lower in _ORDERED for word in words if word.tag != "JJ"):
        return False
    if syntax.is_nominal(after) and not after.is_a({SlotType.WEEKDAY}):
        return False
    if left.start == 0 or before.lower in REPORTING_VERBS | {"that"}:
        return True
    if before.lower in NUMBER_BOUNDS - {"between", "from", "to"} | {"of", "with", "by"}:
        return False  # "the president of Peru and Chile" may be a president and a country
    # In "they left Peru and Chile objected", the second name opens a clause of its own.
    opens_clause = syntax.is_finite(after) or after.tag in ("RB", "VBN")
    return before.tag.startswith(("IN", "TO", "VB", ",")) and not opens_clause


def _exchange(words: Words, left: WordRange, right: WordRange) -> Words:
    first = words[left.start]
    inner = first if first.slot else replace(first, text=first.lower)
    return (
        *words[: left.start],
        *right.of(words),
        *words[left.end : right.start],
        inner,
        *words[left.start + 1 : left.end],
        *words[right.end :],
    )


def fronted_phrases(words: Words) -> Iterator[Rewrite]:
    """From "Ana left on Monday" to "On Monday, Ana left"."""
    opener = syntax.as_inner_word(words[0], at(words, 1))
    if opener is None or words[0].tag.startswith(("IN", "CC", "RB", "VB", "W", "TO")):
        return
    for span in (*syntax.time_phrases(words), *syntax.place_phrases(words)):
        rest = syntax.without(words, span)
        if span.start and rest and _modifies_the_main_verb(words, span):
            phrase = span.of(words)
            if phrase[0].slot:
                phrase = (Word("on", "IN"), *phrase)
            fronted = (*phrase, syntax.COMMA, opener, *rest[1:])
            yield Rewrite(words, fronted, slots_of(phrase), reversible=True)


def _modifies_the_main_verb(words: Words, span: WordRange) -> bool:
    head, tail = words[: span.start], words[span.end :]
    if syntax.verb_groups(head) != 1 or not any(word.tag in ("VBD", "MD") for word in head):
        return False
    if any(word.tag.startswith(("W", "CC", ",", ":")) or word.text == "that" for word in head):
        return False
    if head[-1].lower in REPORTING_VERBS and not words[span.start + 1].is_a(NAMES):
        return True
    # Fronted, the phrase would cover a later clause too.
    if syntax.verb_groups(tail) or head[-1].lower in syntax.NEED_A_TIME:
        return False
    if head[-1].tag.startswith("VB"):
        return True
    verb = next(index for index, word in enumerate(head) if syntax.is_finite(word))
    may_modify_a_noun = any(word.lower in _NOUN_PREPOSITIONS for word in head[verb:])
    return not may_modify_a_noun and not words[span.end - 1].is_a(NAMES)
