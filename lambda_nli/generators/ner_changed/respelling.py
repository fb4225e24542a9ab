"""Edits that write the same name, date or number in another way."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from lambda_nli.generators import gazetteer
from lambda_nli.generators.ner_changed import syntax
from lambda_nli.generators.ner_changed.edits import Triple, slot_to_change
from lambda_nli.generators.ner_changed.value_slots import numeric_value
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import (
    NUMBERS,
    NameForm,
    Slot,
    SlotType,
    Values,
    Word,
    Words,
    at,
    render,
    slots_of,
)
from lambda_nli.text.english.modality import REPORTING_VERBS
from lambda_nli.text.english.numbers import SPELLED
from lambda_nli.text.english.titles import TITLES_OF_GIVEN_NAMES
from lambda_nli.text.english.word_lists import word_set

_COME_IN_THOUSANDS = word_set("""
    people soldiers troops civilians workers prisoners homes houses refugees residents children
    students jobs votes protesters tickets copies visitors passengers trees books
""")
_FAMILY = word_set("""
    son sons daughter daughters brother brothers sister sisters wife husband father mother named
    nicknamed called known
""")
_FULL_DATE = Slot(SlotType.DAY, "a full date")
_DATE_FORMATS = (
    "{month} {day}, {year}",
    "{day} {month} {year}",
    "{month} {ordinal}, {year}",
    "the {ordinal} of {month} {year}",
    "{iso}",
)
_DATE_FORMAT_WEIGHTS = (6, 6, 1, 1, 1)


@dataclass(frozen=True)
class Respelling:
    """`spell` draws a slot's value, that value written another way, and a wrong one so written."""

    words: Words
    slot: Slot
    spell: Callable[[Slot, Values, ValueSampler], Triple]

    def fill(self, sampler: ValueSampler) -> Triple:
        target = slot_to_change([self.slot], self.words, sampler)
        others = [slot for slot in slots_of(self.words) if slot != self.slot]
        values = sampler.filled(others, *{target} - {self.slot})
        premise, kept, wrong = (
            {**values, self.slot: text} for text in self.spell(self.slot, values, sampler)
        )
        if target != self.slot:
            wrong = {**sampler.changed(target, premise), self.slot: kept[self.slot]}
        return Triple(*(self._render(each) for each in (premise, kept, wrong)))

    def _render(self, values: Values) -> str:
        text, value = render(self.words, values), values[self.slot]
        # A year that follows a comma is closed by one: "on March 5, 2020, in Lima".
        return text.replace(f"{value} ", f"{value}, ") if ", " in value else text


def spelled_numbers(words: Words) -> Iterator[Respelling]:
    """From "three" to "3", or back."""
    for index, slot in _whole_numbers(words):
        # Nobody writes "$three" or "three%".
        stands_free = not words[index].glued and not at(words, index + 1).glued
        if stands_free and numeric_value(slot.original) < len(SPELLED):
            yield Respelling(words, slot, _in_words_and_digits)


def _in_words_and_digits(slot: Slot, values: Values, sampler: ValueSampler) -> Triple:
    in_words = slot._replace(type=SlotType.NUMBER_WORD)
    right = sampler.value(in_words, values)
    wrong = sampler.changed(in_words, {in_words: right})[in_words]
    if sampler.rng.random() < 0.5:
        return Triple(str(SPELLED.index(right)), right, wrong)
    return Triple(right, str(SPELLED.index(right)), str(SPELLED.index(wrong)))


def grouped_digits(words: Words) -> Iterator[Respelling]:
    """From "1,200" to "1200", or back."""
    for index, slot in _whole_numbers(words):
        least = 12 if at(words, index + 1).lower in _COME_IN_THOUSANDS else 1000
        if numeric_value(slot.original) >= least:
            yield Respelling(words, slot, _with_and_without_commas)


def _with_and_without_commas(slot: Slot, values: Values, sampler: ValueSampler) -> Triple:
    rng = sampler.rng
    size = max(int(numeric_value(slot.original)), 3000)
    step = rng.choice((1, 10, 100))
    right, wrong = rng.sample(range(max(size // 300, 10) * 100, size * 3, step), 2)
    premise, hypothesis = rng.sample(("{:,}", "{}"), 2)
    return Triple(premise.format(right), hypothesis.format(right), hypothesis.format(wrong))


def _whole_numbers(words: Words) -> Iterator[tuple[int, Slot]]:
    for index, word in enumerate(words):
        # Style has no sentence open with digits.
        if index and word.slot and word.is_a(NUMBERS) and "." not in word.text:
            yield index, word.slot


def formatted_dates(words: Words) -> Iterator[Respelling]:
    """From "5 March 2020" to "March 5, 2020". Corpora have few, so any day's phrase gets one."""
    for span in syntax.time_phrases(words):
        phrase = span.of(words)
        names_a_day = any(word.is_a({SlotType.WEEKDAY, SlotType.DAY}) for word in phrase)
        # "Said on March 5, 2020, that" is right but stiff, and without "that" it misleads.
        before_a_clause = at(words, span.start - 1).lower in REPORTING_VERBS
        if names_a_day and not (before_a_clause and at(words, span.end).text not in ("that", ".")):
            dated = (Word("on", "IN"), Word("", slot=_FULL_DATE))
            rewritten = (*words[: span.start], *dated, *words[span.end :])
            yield Respelling(rewritten, _FULL_DATE, _in_two_formats)


def _in_two_formats(slot: Slot, values: Values, sampler: ValueSampler) -> Triple:
    rng = sampler.rng
    right = date(int(sampler.fillers.year()), 1, 1) + timedelta(days=rng.randrange(365))
    premise = hypothesis = ""
    while premise == hypothesis:
        premise, hypothesis = rng.choices(_DATE_FORMATS, _DATE_FORMAT_WEIGHTS, k=2)
    wrong = _another_date(right, rng)
    return Triple(_format(right, premise), _format(right, hypothesis), _format(wrong, hypothesis))


def _another_date(day: date, rng: random.Random) -> date:
    """A real date that differs in one part."""
    choices = (
        {"day": rng.randint(1, 31)},
        {"month": rng.randint(1, 12)},
        {"year": day.year + rng.randint(-12, 12)},
    )
    try:
        other = day.replace(**rng.choice(choices))
    except ValueError:
        other = day
    return _another_date(day, rng) if other == day else other


def _format(day: date, layout: str) -> str:
    ending = "th" if 11 <= day.day <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(day.day % 10, "th")
    return layout.format(
        day=day.day,
        ordinal=f"{day.day}{ending}",
        month=gazetteer.MONTHS[day.month - 1],
        year=day.year,
        iso=day.isoformat(),
    )


def surnames(words: Words) -> Iterator[Respelling]:
    """From "Ana Ruiz" to "Ruiz"."""
    for slot in full_name_slots(words):
        yield Respelling(words, slot, _full_name_and_surname)


def _full_name_and_surname(slot: Slot, values: Values, sampler: ValueSampler) -> Triple:
    avoid = sampler.avoiding(values)
    full_name = sampler.fillers.full_name(slot.gender, avoid)
    return Triple(full_name, full_name.split()[1], sampler.fillers.surname(f"{avoid} {full_name}"))


def full_name_slots(words: Words) -> Iterator[Slot]:
    """The people who could go by a full name or a surname: not "King Omar" or "her son, Omar"."""
    if any(word.lower in _FAMILY or word.lower in TITLES_OF_GIVEN_NAMES for word in words):
        return
    slots = [word.slot for word in words]
    for slot in slots:
        if slot and slot.form in (NameForm.FULL, NameForm.GIVEN) and slots.count(slot) == 1:
            yield slot
