"""Reads semantic roles in CoNLL columns.

Spans: CoNLL-2004 (closed as `*A0)`), 2005 (`*)`; also as separate words and props files) and
OntoNotes-style descendants. Heads: Universal Propositions and CoNLL-2009.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import groupby, islice, zip_longest
from pathlib import Path, PurePath

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.companions import companion_lines
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.propositions import (
    Argument,
    Proposition,
    propbank_function,
    subtree_span,
)
from lambda_nli.generators.corpora.sentences import MAX_SENTENCE_WORDS, refuse_endless_sentence

_COMMENT = re.compile(r"#(begin|end) |#[\w.\s]+=|#\s[\w\s]+$")
_BRACKETS = re.compile(r"((?:\([^()*]+)*)\*((?:[^()*]*\))*)")
_NOT_A_WORD = re.compile(r"\d+[-.]\d+")  # CoNLL-U's multiword tokens and empty nodes


@dataclass(frozen=True)
class _TokenRow:
    line: int
    cells: list[str]


@dataclass(frozen=True)
class _HeadColumns:
    tag: int
    head: int
    roleset: int  # one column for each predicate follows it


_UNIVERSAL_PROPOSITIONS = _HeadColumns(tag=3, head=6, roleset=10)
_CONLL_2009 = _HeadColumns(tag=4, head=8, roleset=13)


def read_conll_srl(path: Path, report: ReadReport | None = None) -> Iterator[Proposition]:
    return read_corpus(path, partial(_parse, path), report, _holds_roles)


def _holds_roles(name: str) -> bool:
    return not name.removesuffix(".gz").endswith(".words")


def _parse(corpus: Path, member: Member) -> Iterator[Proposition]:
    is_props = member.name.removesuffix(".gz").endswith(".props")
    sentences = _with_words(corpus, member) if is_props else _sentences(member.name, member.lines())
    found = False
    for rows in sentences:
        columns = _head_columns(rows[0].cells)
        from_rows = partial(_from_heads, columns) if columns else _from_spans
        for proposition in from_rows(member.name, rows):
            found = True
            yield proposition
    if not found:
        cause = "has no verb with semantic roles: expected columns that mark it (V*) or V"
        raise InputError(member.name, None, cause)


def _sentences(name: str, lines: Iterable[str]) -> Iterator[list[_TokenRow]]:
    rows = (
        _TokenRow(n, _cells(line)) for n, line in enumerate(lines, 1) if not _COMMENT.match(line)
    )
    for filled, group in groupby(rows, lambda row: bool(row.cells)):
        if filled:
            sentence = list(islice(group, MAX_SENTENCE_WORDS + 1))
            refuse_endless_sentence(name, sentence[-1].line, len(sentence))
            yield sentence


def _cells(line: str) -> list[str]:
    # A CoNLL-U word may hold a space.
    is_tabbed = line.count("\t") >= 9 and line[0].isdecimal()
    return [cell.strip() for cell in line.rstrip().split("\t")] if is_tabbed else line.split()


def _with_words(corpus: Path, props: Member) -> Iterator[list[_TokenRow]]:
    name = PurePath(props.name).name.removesuffix(".gz").removesuffix("props") + "words"
    texts = _sentences(name, companion_lines(corpus, props, name, "words"))
    for words, rows in zip_longest(texts, _sentences(props.name, props.lines())):
        if words is None or rows is None or len(words) != len(rows):
            line = rows[0].line if rows else None
            raise InputError(props.name, line, f"its sentences do not line up with those of {name}")
        yield [_TokenRow(r.line, [w.cells[0], *r.cells]) for w, r in zip(words, rows, strict=True)]


def _columns(name: str, rows: Sequence[_TokenRow]) -> list[tuple[str, ...]]:
    for row in rows:
        if len(row.cells) != len(rows[0].cells):
            cause = (
                f"has {len(row.cells)} columns, but its sentence began with {len(rows[0].cells)}"
            )
            raise InputError(name, row.line, cause)
    return list(zip(*(row.cells for row in rows), strict=True))


def _from_spans(name: str, rows: Sequence[_TokenRow]) -> Iterator[Proposition]:
    if not any("(V*" in cell for row in rows for cell in row.cells):
        return
    columns = _columns(name, rows)
    places = [n for n, column in enumerate(columns) if any("(V*" in cell for cell in column)]
    is_ontonotes = len(columns) > 8 and (columns[1][0] + columns[2][0]).isdecimal()
    if places[0] < 2:
        raise InputError(name, rows[0].line, "has no words: name it NAME.props, beside NAME.words")
    words, lemmas = (
        (columns[3], columns[6]) if is_ontonotes else (columns[0], columns[places[0] - 1])
    )
    for place in places:
        spans = list(_spans(name, rows, place))
        verb, verb_end = next((start, end) for label, start, end in spans if label == "V")
        arguments = tuple(
            Argument(start, end, function)
            for label, start, end in spans
            if (function := propbank_function(label))
        )
        if not is_ontonotes or any(tag.startswith("V") for tag in columns[4][verb:verb_end]):
            yield Proposition(words, verb, lemmas[verb], arguments, name)


def _spans(name: str, rows: Sequence[_TokenRow], column: int) -> Iterator[tuple[str, int, int]]:
    opened: list[tuple[str, int]] = []
    for index, row in enumerate(rows):
        brackets = _BRACKETS.fullmatch(row.cells[column])
        if brackets is None:
            raise InputError(name, row.line, f"{row.cells[column]!r} is not a role such as (A0*")
        opened += [(label, index) for label in brackets[1].split("(")[1:]]
        for _ in range(brackets[2].count(")")):
            if not opened:
                raise InputError(name, row.line, "closes a role that was never opened")
            yield *opened.pop(), index + 1
    if opened:
        label, index = opened[0]
        raise InputError(name, rows[index].line, f"the role {label} is never closed")


def _head_columns(cells: Sequence[str]) -> _HeadColumns | None:
    if len(cells) < 10 or not re.fullmatch(r"1|1-\d+|0\.1", cells[0]) or "*" in cells[5]:
        return None
    is_2009 = len(cells) > 13 and cells[8].isdecimal() and cells[12] in ("Y", "_")
    return _CONLL_2009 if is_2009 else _UNIVERSAL_PROPOSITIONS


def _from_heads(
    columns: _HeadColumns, name: str, rows: Sequence[_TokenRow]
) -> Iterator[Proposition]:
    rows = [row for row in rows if not _NOT_A_WORD.fullmatch(row.cells[0])]
    heads = [_head(name, row, columns.head, len(rows)) for row in rows]
    words = tuple(row.cells[1] for row in rows)
    predicates = [index for index, row in enumerate(rows) if _cell(row, columns.roleset)]
    for column, verb in enumerate(predicates, columns.roleset + 1):
        arguments = []
        for index, row in enumerate(rows):
            if (label := _cell(row, column)) and (function := propbank_function(label)):
                span = subtree_span(words, heads, index, verb)
                arguments.append(Argument(span.start, span.stop, function))
        if rows[verb].cells[columns.tag].startswith("V"):
            yield Proposition(words, verb, rows[verb].cells[2], tuple(arguments), name)


def _head(name: str, row: _TokenRow, column: int, length: int) -> int:
    head = _cell(row, column)
    if not re.fullmatch(r"\d{1,9}", head) or int(head) > length:
        raise InputError(name, row.line, f"column {column + 1} must be the number of a head word")
    return int(head) - 1


def _cell(row: _TokenRow, column: int) -> str:
    """Rows may end early, since editors strip trailing tabs."""
    return row.cells[column].strip("_") if column < len(row.cells) else ""
