"""Reads the Groningen Meaning Bank: the Kaggle CSV, or the `en.tags` files of a full release."""

from collections.abc import Iterable, Iterator
from pathlib import Path, PurePath
from typing import NamedTuple

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.csv_rows import csv_rows
from lambda_nli.generators.corpora.detokenize import unescape
from lambda_nli.generators.corpora.sentences import (
    AnnotatedSentence,
    entities_from_iob,
    is_iob_tag,
    refuse_endless_sentence,
)

_COLUMNS = ("sentence", "word", "pos", "tag")
_SPREADSHEET_DAMAGE = {"TRUE": "true", "FALSE": "false"}
_LINES_ABOVE_HEADER = 10


class _Token(NamedTuple):
    line: int
    starts_sentence: bool
    word: str
    part_of_speech: str
    tag: str


def read_gmb(path: Path, report: ReadReport | None = None) -> Iterator[AnnotatedSentence]:
    return read_corpus(path, _sentences, report, _holds_tags)


def _holds_tags(name: str) -> bool:
    """A release keeps raw text, offsets and logical forms beside each `en.tags`."""
    file_name = PurePath(name).name
    return file_name.startswith("en.tags") or not file_name.startswith("en.")


def _sentences(member: Member) -> Iterator[AnnotatedSentence]:
    read = _release_tokens if ".tags" in PurePath(member.name).suffixes else _csv_tokens
    tokens: list[_Token] = []
    for token in read(member):
        if not is_iob_tag(token.tag):
            raise InputError(member.name, token.line, f"{token.tag!r} is no tag such as O or B-geo")
        if token.starts_sentence and tokens:
            yield _sentence(tokens, member.name)
            tokens = []
        tokens.append(token)
        refuse_endless_sentence(member.name, token.line, len(tokens))
    if not tokens:
        raise InputError(member.name, None, "holds no tagged words")
    yield _sentence(tokens, member.name)


def _sentence(tokens: list[_Token], origin: str) -> AnnotatedSentence:
    _, _, words, parts_of_speech, tags = zip(*tokens, strict=True)
    words = tuple(_SPREADSHEET_DAMAGE.get(word) or unescape(word) for word in words)
    return AnnotatedSentence(words, tuple(entities_from_iob(tags)), origin, parts_of_speech)


def _csv_tokens(member: Member) -> Iterator[_Token]:
    lines = member.lines()
    header_line, delimiter, positions = _find_header(lines, member.name)
    current = ""
    for number, row in csv_rows(member.name, lines, delimiter, header_line):
        if len(row) <= max(positions):
            raise InputError(member.name, number, "expected a sentence, word, POS and tag")
        sentence, word, part_of_speech, tag = [row[position].strip() for position in positions]
        if not (sentence or current):
            raise InputError(member.name, number, "the first word has no sentence number")
        yield _Token(number, sentence not in ("", current), word, part_of_speech, tag)
        current = sentence or current


def _find_header(lines: Iterable[str], name: str) -> tuple[int, str, list[int]]:
    """The header's line number, the delimiter, and where each of our columns is."""
    for number, line in zip(range(1, _LINES_ABOVE_HEADER + 1), lines, strict=False):
        for delimiter in ",;\t|":
            cells = [cell.strip('"# _').lower() for cell in line.split(delimiter)]
            if set(_COLUMNS) <= set(cells):
                return number, delimiter, [cells.index(column) for column in _COLUMNS]
    raise InputError(name, 1, 'is not a GMB file: expected the header "Sentence #,Word,POS,Tag"')


def _release_tokens(member: Member) -> Iterator[_Token]:
    """Word, POS, lemma and a type such as per-giv, with no mark where an entity begins."""
    starts_sentence = True
    for number, line in enumerate(member.lines(), start=1):
        columns = line.split("\t")
        if len(columns) >= 4:
            tag = "O" if columns[3] == "O" else f"I-{columns[3].partition('-')[0]}"
            part_of_speech = {"LQU": "``", "RQU": "''"}.get(columns[1], columns[1])
            yield _Token(number, starts_sentence, columns[0], part_of_speech, tag)
        elif line.strip():
            raise InputError(member.name, number, "expected a word, POS, lemma and entity type")
        starts_sentence = not line.strip()
