"""Reads named entities from CoNLL-2003's layout and its relatives: one word a line, with IOB tags.

The tag is in the last column that holds one, so WikiGold, WNUT and Universal NER all read as they
are published.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.detokenize import clings_left, unescape
from lambda_nli.generators.corpora.sentences import (
    AnnotatedSentence,
    entities_from_iob,
    is_iob_tag,
    refuse_endless_sentence,
)
from lambda_nli.generators.corpora.unseen_corpora import mark_wikigold

_PENN_TAG = re.compile(r"[A-Z]{2,4}\$?|NN\|SYM|-[A-Z]+-|\W+")
_TEXT_COMMENT = "# text = "


def read_conll(path: Path, report: ReadReport | None = None) -> Iterator[AnnotatedSentence]:
    return read_corpus(path, lambda member: mark_wikigold(_sentences(member)), report)


def _sentences(member: Member) -> Iterator[AnnotatedSentence]:
    rows: list[list[str]] = []
    tags: list[str] = []
    text, found = "", False
    for number, line in enumerate(member.lines(), start=1):
        columns = line.split()
        if not columns or columns[0] == "-DOCSTART-":
            if rows:
                yield _sentence(rows, tags, text, member.name)
            rows, tags, text = [], [], ""
        elif line.startswith(_TEXT_COMMENT):
            text = line.removeprefix(_TEXT_COMMENT)
        elif tag := _entity_tag(columns):
            rows.append(columns)
            tags.append(tag)
            found = True
        elif not line.startswith("#"):
            cause = f"expected a word and a tag such as O or B-PER, but found {line[:60]!r}"
            raise InputError(member.name, number, cause)
        refuse_endless_sentence(member.name, number, len(rows))
    if rows:
        yield _sentence(rows, tags, text, member.name)
    if not found:
        raise InputError(member.name, None, "holds no tagged words")


def _entity_tag(columns: Sequence[str]) -> str | None:
    if len(columns) == 5 and columns[0].isdigit() and is_iob_tag(columns[2]):
        return columns[2]  # Universal NER: a later column may hold the tag of another scheme
    return next((column for column in columns[:0:-1] if is_iob_tag(column)), None)


def _sentence(rows: list[list[str]], tags: list[str], text: str, origin: str) -> AnnotatedSentence:
    if all(row[0] == str(index) and len(row) > 2 for index, row in enumerate(rows, start=1)):
        rows = [row[1:] for row in rows]
    words = tuple(unescape(row[0]) for row in rows)
    has_tags = all(len(row) > 2 and _PENN_TAG.fullmatch(row[1]) for row in rows)
    parts_of_speech = tuple(row[1] for row in rows) if has_tags else ()
    entities = tuple(entities_from_iob(tags))
    return AnnotatedSentence(words, entities, origin, parts_of_speech, _spaces_in(text, words))


def _spaces_in(text: str, words: Sequence[str]) -> tuple[bool, ...]:
    """The spacing of the original text, or nothing where the words do not spell it."""
    spaces = []
    for word, following in pairwise((*words, "")):
        if not text.startswith(word):
            return ()
        text = text[len(word) :]
        spaces.append(text[:1].isspace() and not clings_left(following))
        text = text.lstrip()
    return tuple(spaces)
