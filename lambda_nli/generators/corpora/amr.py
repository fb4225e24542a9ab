"""Reads AMR banks: each `::snt` sentence, with the names that its graph gives a type."""

import html
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import penman

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.detokenize import detokenize
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, Entity, entity_type

_MAX_GRAPH_LINES = 10_000
_MARKUP = re.compile(r"</?[a-z][^<>]*>")
_TOKENISED = re.compile(r" [.,?!]( |$)")
_TOKEN = re.compile(
    r"((?:[A-Z]\.)+|(?:Mrs?|Ms|Dr|St)\.|\d+(?:[.,:]\d+)+|\w+(?=n't)|n't|['’]s\b|\w+(?:-\w+)*|\S)(\s*)"
)
_ALIGNMENT = re.compile(r"~[\w.,]+$")


def read_amr(path: Path, report: ReadReport | None = None) -> Iterator[AnnotatedSentence]:
    return read_corpus(path, _sentences, report)


def _sentences(member: Member) -> Iterator[AnnotatedSentence]:
    found = False
    for start, block in _blocks(member):
        try:
            tree = penman.parse(block)
        except penman.DecodeError as error:
            cause = f"is not an AMR graph in PENMAN notation: {error.message}"
            raise InputError(member.name, start + (error.lineno or 1) - 1, cause) from None
        text = tree.metadata.get("snt") or tree.metadata.get("tok")
        if not text:
            raise InputError(member.name, start, 'the graph has no "# ::snt" sentence above it')
        found = True
        yield _sentence(text, tree.node, member.name)
    if not found:
        raise InputError(member.name, None, "holds no AMR graphs")


def _blocks(member: Member) -> Iterator[tuple[int, str]]:
    """Each graph with the comments above it, and the number of its first line."""
    lines: list[str] = []
    start, in_graph = 1, False
    for number, line in enumerate(member.lines(), start=1):
        line = line.strip()
        if in_graph and (not line or line.startswith("#")):
            yield start, "\n".join(lines)
            lines, start, in_graph = [], number, False
        lines.append(line)
        in_graph = in_graph or (line != "" and not line.startswith("#"))
        if len(lines) > _MAX_GRAPH_LINES:
            raise InputError(member.name, start, f"a graph passes {_MAX_GRAPH_LINES:,} lines")
    if in_graph:
        yield start, "\n".join(lines)
    elif any("::snt" in line for line in lines):
        raise InputError(member.name, start, "is cut short: its last sentence has no graph")


def _sentence(text: str, root: penman.tree.Node, origin: str) -> AnnotatedSentence:
    text = html.unescape(_MARKUP.sub("", text)).strip()
    tokens = _TOKEN.findall(detokenize(text.split()) if _TOKENISED.search(text) else text)
    words = tuple(word for word, _ in tokens)
    entities: list[Entity] = []
    for concept, name in sorted(_names(root), key=lambda named: -len(named[1])):
        for start in range(len(words)):
            end = start + len(name)
            if words[start:end] == name and not _overlaps(start, end, entities):
                entities.append(Entity(start, end, entity_type(concept)))
    entities.sort(key=lambda entity: entity.start)
    return AnnotatedSentence(
        words, tuple(entities), origin, spaces=tuple(bool(gap) for _, gap in tokens)
    )


def _overlaps(start: int, end: int, entities: Sequence[Entity]) -> bool:
    return any(entity.start < end and start < entity.end for entity in entities)


def _names(node: penman.tree.Node) -> Iterator[tuple[str, tuple[str, ...]]]:
    """The concept and the words of everything under `node` that has a `:name`."""
    branches = node[1]
    concept = next((_bare(target) for role, target in branches if role == "/"), "")
    for role, target in branches:
        if not isinstance(target, tuple):
            continue
        if _bare(role) == ":name":
            parts = (_bare(part) for key, part in target[1] if key.startswith(":op"))
            if name := tuple(" ".join(parts).split()):
                yield concept, name
        yield from _names(target)


def _bare(symbol: object) -> str:
    return _ALIGNMENT.sub("", str(symbol)).strip('"')
