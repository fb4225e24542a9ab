"""Reads a user's plain text, a sentence or a paragraph at a time, and annotates it with spaCy."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from tqdm import tqdm

from lambda_nli.environment import usable_cores
from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, Entity, entity_type
from lambda_nli.text.spacy_models import load_spacy
from lambda_nli.text.tagged import normalise

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Span

SPACY_MODEL = "en_core_web_sm"
MAX_PARAGRAPH_CHARS = 100_000
_BATCH_PARAGRAPHS = 64
_ROUND_CHARS = 2_000_000
_WORTH_MORE_CORES_CHARS = 100_000
_SENTENCE_ENDS = (".", "!", "?", '"', "”", ":")
_BULLET = re.compile(r"(?:[-*+–—>] |[•◦▪‣·●] ?)+")
_ITEM_NUMBER = re.compile(r"(?:\d{1,2}[.)]|\(\w{1,2}\)|[a-z]\)) (?=[A-Z])")
_CITATION = re.compile(r" ?\[(?:\d{1,3}(?:[,–-] ?\d{1,3})*|citation needed)\]")
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")


def read_text(path: Path, report: ReadReport | None = None) -> Iterator[AnnotatedSentence]:
    """Sentences with every layer of annotation, in the order of the text."""
    nlp = load_spacy(SPACY_MODEL)
    report = ReadReport() if report is None else report
    report.sentences = report.sentences or 0
    paragraphs = read_corpus(path, _paragraphs, report)
    with tqdm(desc=f"parsing {path.name}", unit=" sentences", mininterval=1) as progress:
        while batch := _next_round(paragraphs):
            for sentence in _annotate(nlp, batch):
                progress.update()
                report.sentences += 1
                yield sentence


def _sentence_from_span(span: Span, origin: str = "") -> AnnotatedSentence:
    start = span.start
    return AnnotatedSentence(
        words=tuple(token.text for token in span),
        entities=tuple(
            Entity(entity.start - start, entity.end - start, entity_type(entity.label_))
            for entity in span.ents
        ),
        origin=origin,
        tags=tuple(token.tag_ for token in span),
        spaces=tuple(bool(token.whitespace_) for token in span),
        lemmas=tuple(token.lemma_ for token in span),
        heads=tuple(token.head.i - start for token in span),
        dependencies=tuple(token.dep_ for token in span),
    )


def _paragraphs(member: Member) -> Iterator[tuple[str, str]]:
    """Each line is a paragraph, except that a line which breaks off mid-sentence runs on.

    List markers, citation marks and a terminal's colour codes are no part of a sentence.
    """
    paragraph, found, in_a_list = "", False, False
    for number, raw_line in enumerate(member.lines(), start=1):
        line = _CITATION.sub("", normalise(_COLOUR_CODE.sub("", raw_line))).strip()
        runs_on = bool(paragraph) and _runs_on(paragraph, line)
        # Wrapped prose can put "12. Then" at the start of a line, and that number is a word.
        marker = _BULLET.match(line) or (
            None if runs_on and not in_a_list else _ITEM_NUMBER.match(line)
        )
        if marker or not runs_on:
            if paragraph:
                yield _with_full_stop(paragraph), member.name
            paragraph, in_a_list = "", marker is not None
        line = line[marker.end() :] if marker else line
        paragraph = f"{paragraph} {line}".strip()
        found = found or bool(line)
        if len(paragraph) > MAX_PARAGRAPH_CHARS:
            cause = f"a paragraph is longer than {MAX_PARAGRAPH_CHARS:,} characters; break it up"
            raise InputError(member.name, number, cause)
    if not found:
        raise InputError(member.name, None, "holds no text")
    if paragraph:
        yield _with_full_stop(paragraph), member.name


def _with_full_stop(paragraph: str) -> str:
    return f"{paragraph}." if paragraph[-1].isalnum() else paragraph


def _runs_on(paragraph: str, line: str) -> bool:
    if not line or paragraph.endswith(_SENTENCE_ENDS):
        return False
    # Wrapped text may break before a name; a heading or a bare sentence has no full stop after.
    return line[0].islower() or (len(paragraph) > 50 and "." in line)


def _next_round(paragraphs: Iterator[tuple[str, str]]) -> list[tuple[str, str]]:
    """Reading stays out of spaCy's pipe, so a bad file raises here and strands no worker."""
    batch, size = [], 0
    while size < _ROUND_CHARS and (paragraph := next(paragraphs, None)):
        batch.append(paragraph)
        size += len(paragraph[0])
    return batch


def _annotate(nlp: Language, batch: list[tuple[str, str]]) -> Iterable[AnnotatedSentence]:
    size = sum(len(text) for text, _ in batch)
    cores = usable_cores() if size > _WORTH_MORE_CORES_CHARS else 1
    # The zone frees the words that the round adds to spaCy's vocabulary.
    with nlp.memory_zone():
        docs = nlp.pipe(batch, as_tuples=True, n_process=cores, batch_size=_BATCH_PARAGRAPHS)
        for doc, origin in docs:
            for span in doc.sents:
                yield _sentence_from_span(span, origin)
