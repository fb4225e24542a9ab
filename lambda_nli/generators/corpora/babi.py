"""Reads the statements of the bAbI tasks, whose people are the only capitalised names."""

import re
from collections.abc import Iterator
from pathlib import Path, PurePath

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, Entity, EntityType

_LINE = re.compile(r"\s*\d+[^\S\t]+([^\t]+)(\t.*)?")
_WORD = re.compile(r"\w+|\S")
_REMEMBERED_STATEMENTS = 10_000
# The tasks' grammar is so small that a table tags it.
_TAGGED_WORDS = {
    "DT": "the a an this that either no",
    "IN": "to in of after following than inside above below on at from with",
    "PRP": "he she they it",
    "RB": "then afterwards yesterday there back not longer down up",
    "CC": "and or",
    "VBZ": "is fits",
    "VBP": "are",
    "VBD": "went got took gave put left",
    "NNS": "mice cats wolves sheep",
    ".": ".",
}
_TAGS = {word: tag for tag, words in _TAGGED_WORDS.items() for word in words.split()}


def read_babi(path: Path, report: ReadReport | None = None) -> Iterator[AnnotatedSentence]:
    return read_corpus(path, _statements, report, _is_english)


def _is_english(name: str) -> bool:
    """The release also has the tasks in Hindi, and with their letters shuffled."""
    return re.fullmatch(r"(hn|shuffled)(-10k)?", PurePath(name).parent.name) is None


def _statements(member: Member) -> Iterator[AnnotatedSentence]:
    seen: set[str] = set()  # a task repeats its few hundred statements thousands of times
    for number, line in enumerate(member.lines(), start=1):
        if not line.strip():
            continue
        if not (match := _LINE.fullmatch(line)):
            cause = f'expected a bAbI line such as "1 Ana went home.", but found {line[:60]!r}'
            raise InputError(member.name, number, cause)
        text = match[1].strip()
        if text.endswith(".") and text not in seen:
            if len(seen) == _REMEMBERED_STATEMENTS:
                seen.clear()
            seen.add(text)
            yield _sentence(text, member.name)
    if not seen:
        raise InputError(member.name, None, "holds no bAbI statements")


def _sentence(text: str, origin: str) -> AnnotatedSentence:
    words = tuple(_WORD.findall(text))
    tags = tuple(_tag(word) for word in words)
    people = (Entity(i, i + 1, EntityType.PERSON) for i, tag in enumerate(tags) if tag == "NNP")
    return AnnotatedSentence(words, tuple(people), origin, tags)


def _tag(word: str) -> str:
    if word.lower() in _TAGS:
        return _TAGS[word.lower()]
    if word[0].isupper():
        return "NNP"
    return "VBD" if word.endswith("ed") else "NN"
