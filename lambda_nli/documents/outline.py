"""Cuts a document's blocks into units, each with the headings, lead-ins and question over it."""

import re
from collections.abc import Iterable
from itertools import count

from lambda_nli.documents.blocks import (
    Block,
    CodeBlock,
    Heading,
    JsonValue,
    Paragraph,
    SectionBreak,
    Table,
    Turn,
)
from lambda_nli.documents.json_records import RecordReader
from lambda_nli.documents.segmentation import is_question, split_into_sentences
from lambda_nli.documents.table_wording import row_sentences
from lambda_nli.documents.units import Unit, UnitKind, Wording

_EMPHASIS_MARKS = "*_`"
_TABLE_CAPTION = re.compile(r"Table \w{1,5}[.:]")
# Later sentences have usually moved on from the question.
_LONGEST_ANSWER = 3


def outline_units(text: str, blocks: Iterable[Block]) -> list[Unit]:
    outline = _Outline(text)
    for block in blocks:
        outline.add(block)
    return outline.units


class _Outline:
    def __init__(self, text: str) -> None:
        self.units: list[Unit] = []
        self._text = text
        self._sections = count(1)
        self._section = 0
        self._passage_number: int | None = None
        self._headings: list[tuple[int, Unit]] = []
        # For each depth of list, the unit that its items hang from; at 0, the lead-in.
        self._parents: dict[int, Unit] = {}
        self._outer_headings: list[list[tuple[int, Unit]]] = []
        self._depth = 0
        self._question: Unit | None = None

    def add(self, block: Block) -> None:
        match block:
            case Paragraph():
                self._add_paragraph(block)
            case Heading():
                self._add_heading(block)
            case Turn():
                self._parents = {}
                self._add_turn(block)
            case Table():
                self._add_table(block)
            case JsonValue():
                self.units += RecordReader(self._sections).units(block, self._lead_context())
                self._section = next(self._sections)
            case CodeBlock():
                self._append(block.wording, UnitKind.CODE, self._lead_context())
            case SectionBreak():
                self._add_break(block)

    def _add_break(self, section: SectionBreak) -> None:
        self._new_section()
        if section.passage_number is not None:
            self._headings, self._passage_number = [], section.passage_number
        elif section.nesting > 0:
            self._outer_headings.append(self._headings)
        elif section.nesting < 0 and self._outer_headings:
            # A page's title often stands in a section of its own.
            titles = [(level, unit) for level, unit in self._headings if level <= 1]
            outer = self._outer_headings.pop()
            self._headings = outer if titles == outer[: len(titles)] else titles

    def _new_section(self) -> None:
        self._section = next(self._sections)
        self._parents, self._depth, self._question = {}, 0, None

    def _context(self, depth: int) -> tuple[Unit, ...]:
        parents = [unit for level, unit in self._parents.items() if level < depth]
        return (*(unit for _, unit in self._headings), *parents)

    def _lead_context(self) -> tuple[Unit, ...]:
        """For a table, a record or code, which the lead-in of a list before it does not cover."""
        return self._context(0 if self._depth else 1)

    def _append(
        self,
        wording: Wording,
        kind: UnitKind,
        context: tuple[Unit, ...],
        span: tuple[int, int] | None = None,
        is_item: bool = False,
    ) -> Unit:
        start, end = span or self._span(wording)
        if kind in (UnitKind.SENTENCE, UnitKind.HEADING) and is_question(wording.text):
            kind = UnitKind.QUESTION
        unit = Unit(
            start, end, wording, kind, context, self._section, is_item, self._passage_number
        )
        self.units.append(unit)
        return unit

    def _span(self, wording: Wording) -> tuple[int, int]:
        """With the marks at its edges whose partners stand within it, as in "**Ada** left"."""
        start, end = wording.origin() or (0, 0)
        inner, earliest = self._text[start:end], self.units[-1].end if self.units else 0
        marks = [mark for mark in _EMPHASIS_MARKS if inner.count(mark) > wording.text.count(mark)]
        while start > earliest and self._text[start - 1] in marks:
            start -= 1
        while self._text[end : end + 1] in marks:
            end += 1
        return start, end

    def _add_heading(self, heading: Heading) -> None:
        if not any(map(str.isalnum, heading.wording.text)):
            return
        self._new_section()
        self._headings = [(level, unit) for level, unit in self._headings if level < heading.level]
        unit = self._append(heading.wording, UnitKind.HEADING, self._context(0))
        self._headings.append((heading.level, unit))

    def _add_paragraph(self, paragraph: Paragraph) -> None:
        sentences = split_into_sentences(paragraph.wording)
        if not sentences:
            return
        depth = paragraph.depth
        # Lines without marks under a lead-in are a list too.
        is_listed = (
            paragraph.is_next_line
            and depth == self._depth == 0
            and any(unit.kind is not UnitKind.QUESTION for unit in self._parents.values())
            and not sentences[-1].text.endswith(":")
        )
        reach = depth + (is_listed or (depth > 0 and not paragraph.opens_item))
        self._parents = {level: unit for level, unit in self._parents.items() if level < reach}
        if 0 < depth < self._depth:  # the next item is not about the last one's sub-items
            self._section = next(self._sections)
        context = self._context(reach)
        asked, self._question = self._question, None
        answers_left = _LONGEST_ANSWER
        added = []
        for sentence in sentences:
            answers = (asked,) if asked and answers_left and not is_question(sentence.text) else ()
            full_context = (*(unit for unit in context if unit not in answers), *answers)
            unit = self._append(
                sentence, UnitKind.SENTENCE, full_context, None, depth > 0 or is_listed
            )
            answers_left -= len(answers)
            if unit.kind is UnitKind.QUESTION:
                asked, answers_left = unit, 1
            added.append(unit)
        last = added[-1]
        self._question = last if last.kind is UnitKind.QUESTION else None
        self._depth = depth
        if last.wording.text.endswith(":") or (self._question and not depth):
            self._parents[depth] = last
        elif paragraph.opens_item:
            self._parents[depth] = added[0]

    def _add_turn(self, turn: Turn) -> None:
        asked, self._question = self._question, None
        for at, (sentence, span) in enumerate(zip(turn.sentences, turn.spans, strict=True)):
            is_answer = asked and at < _LONGEST_ANSWER and not self._question
            answers = (asked,) if asked and is_answer and not is_question(sentence.text) else ()
            unit = self._append(sentence, UnitKind.SENTENCE, (*self._context(0), *answers), span)
            if unit.kind is UnitKind.QUESTION:
                self._question = unit

    def _add_table(self, table: Table) -> None:
        context = self._lead_context()
        last = self.units[-1] if self.units else None
        if table.caption and (not last or last.wording is not table.caption):
            self._section = next(self._sections)
            context += (self._append(table.caption, UnitKind.HEADING, context),)
        elif last and last not in context and _TABLE_CAPTION.match(last.wording.text):
            context += (last,)
        # No row will name a column that is empty.
        filled = {at for row in table.rows for at, cell in enumerate(row.cells) if cell.text}
        empty = (name for at, name in enumerate(table.columns) if at not in filled)
        if (names := Wording.joined(", ", empty)).text:
            self._append(names, UnitKind.ROW, context)
        for parts in row_sentences(table):
            self._section = next(self._sections)
            for start, end, wording in parts:
                self._append(wording, UnitKind.ROW, context, (start, end))
        self._new_section()
