"""Words a few units of a source, with their context, as one premise for a model."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from lambda_nli.documents.attributions import any_of
from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.index import MAX_CONTEXT_CHARS, Index
from lambda_nli.documents.references import (
    SENTENCES_BACK,
    certain_reference,
    mentions,
    opening_pronoun,
)
from lambda_nli.documents.source import Excerpt, SourceText
from lambda_nli.documents.statements import is_yes_no_question, statement_of
from lambda_nli.documents.terms import stems_of, terms_of
from lambda_nli.documents.units import Unit, UnitKind, Wording
from lambda_nli.text.english.discourse import NO, YES
from lambda_nli.text.english.function_words import AUXILIARIES, SUBJECT_PRONOUNS

_REPLY = re.compile(
    rf"(?:(?P<no>{any_of(NO)}|never|not (?:yet|at all)|(?:unfortunately|sadly|certainly) not)"
    rf"|{any_of(YES)}|absolutely|certainly|definitely|of course|sure"
    rf"|{any_of(SUBJECT_PRONOUNS | {'there'})} {any_of(AUXILIARIES)}(?P<not>n?['’]t| ?not)?)"
    r"(?:\W*$|[,;:!.–—]+ ?| [–—-] )",
    re.IGNORECASE,
)
_SPEAKER = re.compile(r"[^:?!()]{1,50}(?:\([^()]{1,50}\))?: ")


class Part(NamedTuple):
    source: SourceText
    unit: Unit
    wording: Wording
    is_context: bool = False


@dataclass(frozen=True)
class Passage:
    parts: tuple[Part, ...]
    numbers: tuple[int, ...]
    """Of its units in the index."""
    main: int
    """The unit that has most of the claim."""
    coverage: float
    """The share of the claim's words that it has, with rare words counting for more."""
    background: frozenset[Unit] = frozenset()
    """Units that are read in case they help, but add too little to be shown as evidence."""

    @cached_property
    def text(self) -> str:
        return " ".join(part.wording.text for part in self.parts if part.wording.text)

    def foreground(self) -> "Passage":
        """Without the background, or the context that only it brought."""
        if not self.background:
            return self
        kept: list[Part] = []
        needed: set[Unit] = set()
        is_shown = False
        for part in reversed(self.parts):
            if not part.is_context and (is_shown := part.unit not in self.background):
                needed.update(part.unit.context)
            if is_shown or part.unit in needed:
                kept.append(part)
        units = (part.unit for part in self.parts if not part.is_context)
        numbers = [n for n, u in zip(self.numbers, units, strict=False) if u not in self.background]
        return Passage(tuple(reversed(kept)), tuple(numbers), self.main, self.coverage)

    def evidence(self, claim: str) -> list[Excerpt]:
        """Its units, with as much of their context as bears on the claim."""
        stems = stems_of(claim)
        return [
            part.source.excerpt(part.unit.start, part.unit.end)
            for part in self.foreground().parts
            if not part.is_context or stems & stems_of(part.unit.wording.text[:MAX_CONTEXT_CHARS])
        ]

    def excerpt(self, start: int, end: int) -> Excerpt | None:
        """Where `text[start:end]` is in the source. What runs over two parts keeps the first."""
        for source, _, wording, _ in self.parts:
            if start < len(wording.text):
                origin = wording.cut(start, end).origin()
                return source.excerpt(*origin) if origin else None
            passed = len(wording.text) + bool(wording.text)
            start, end = start - passed, end - passed
        return None


def parts_of(index: Index, numbers: Sequence[int]) -> Iterator[Part]:
    """Each unit once, after the context that the one before it did not bring."""
    told: set[Unit] = set()
    for number in numbers:
        unit, source = index.units[number], index.texts[index.text_of[number]]
        wording = _with_named_subject(index, number, numbers)
        for context in unit.context:
            if context in told:
                continue
            asked = _split_speaker(context.wording)[1]
            if context.kind is UnitKind.QUESTION and is_yes_no_question(asked.text):
                said, wording = _answered(asked, wording)
            else:
                said = _as_prefix(context.wording.cut(0, MAX_CONTEXT_CHARS))
            yield Part(source, context, said, is_context=True)
        told = {*unit.context, unit}
        if wording is not unit.wording and (naming := _naming_sentence(index, number, numbers)):
            yield Part(source, naming, Wording([]), is_context=True)
        yield Part(source, unit, wording)


def subject_matter(index: Index, number: int) -> tuple[frozenset[str], bool]:
    """The stems of what a unit is about, and whether it is called by a name."""
    unit = index.units[number]
    around = frozenset().union(*map(index.context_stems, unit.context))
    found = mentions(_with_named_subject(index, number, ()).text)
    if opening_pronoun(_with_named_subject(index, number, ()).text):
        found = []
        for sentence in _earlier(index, number):
            found += mentions(sentence)
            if opening_pronoun(sentence) is None:
                break
    else:
        found = found[:1]
    stems = around.union(*(stems_of(phrase.text) for phrase in found))
    is_named = any(
        term.word is None for phrase in found[:1] for term in terms_of(f"a {phrase.text}")
    )
    return stems, is_named or bool(around)


def _earlier(index: Index, number: int) -> list[str]:
    """The sentences that lead up to a unit, the nearest first."""
    sentences: list[str] = []
    while index.follows[number] and len(sentences) < SENTENCES_BACK:
        number -= 1
        sentences.append(index.units[number].wording.text)
    return sentences


def _with_named_subject(index: Index, number: int, read_with: Sequence[int]) -> Wording:
    wording = index.units[number].wording
    # Straight after its name, and after no other, a pronoun reads better than the name again.
    if not wording.text or read_with[:2] == (number - 1, number) and not _is_chained(index, number):
        return wording
    reference = certain_reference(wording.text, _earlier(index, number))
    return reference.resolved(wording) if reference else wording


def _naming_sentence(index: Index, number: int, read_with: Sequence[int]) -> Unit | None:
    """The one that a pronoun took its name from, which is evidence too, though it is not read."""
    earlier = _earlier(index, number)
    if certain_reference(index.units[number].wording.text, earlier) is None:
        return None
    back = next(at for at, sentence in enumerate(earlier, 1) if not opening_pronoun(sentence))
    return None if number - back in read_with else index.units[number - back]


def _is_chained(index: Index, number: int) -> bool:
    return opening_pronoun(index.units[number - 1].wording.text) is not None


def _answered(question: Wording, answer: Wording) -> tuple[Wording, Wording]:
    """A model takes a question's words for a fact, so they are turned into what the answer says."""
    speaker, words = _split_speaker(answer)
    reply = _REPLY.match(words.text)
    if reply is None:
        topics = Parse(question.text).noun_phrases()
        about = Wording.joined(", ", (question.cut(topic.start, topic.end) for topic in topics))
        return (Wording.of("About ", about, ":") if about.text else about), answer
    statement = statement_of(question.text, "no" if reply["no"] or reply["not"] else "yes")
    rest = words.cut(reply.end())
    said = speaker + question.reworded(statement)
    return said, rest if terms_of(f"{rest.text}.") else Wording([])


def _split_speaker(turn: Wording) -> tuple[Wording, Wording]:
    end = label.end() if (label := _SPEAKER.match(turn.text)) else 0
    return turn.cut(0, end), turn.cut(end)


def _as_prefix(context: Wording) -> Wording:
    return context if context.text.endswith((":", "?", ".", "!")) else context + ":"
