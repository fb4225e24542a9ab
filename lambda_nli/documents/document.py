"""A user's text, from a string or a file, cut into sentences that remember their place."""

import os
import re
import sys
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any, NamedTuple

from lambda_nli.documents.sentences import LINE_BREAK, split_sentences
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.text_files import decode_lines, read_lines
from lambda_nli.text.characters import HALF_CHARACTER

MAX_DOCUMENT_CHARS = 10_000_000
STANDARD_INPUT = Path("-")

_FILE_NAME = re.compile(r".{0,1000}\S\.(txt|md|markdown|rst|html|pdf)(\.gz)?", re.IGNORECASE)
_WORD_PROCESSORS = (".doc", ".docx", ".odt", ".rtf")
_SPACE = re.compile(r"\s+")

TextOrFile = str | PathLike[str]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """`text` is `[start:end]` of the whole text, and begins on `line`, counted from 1."""

    text: str
    start: int
    end: int
    line: int

    def to_json(self) -> dict[str, Any]:
        return {"text": self.text, "start": self.start, "end": self.end, "line": self.line}


class Stretch(NamedTuple):
    start: int
    end: int


class Document:
    def __init__(self, given: TextOrFile, role: str) -> None:
        self.text = _text_of(given, role)
        self.plain, self.sentences = split_sentences(self.text)
        if not self.sentences:
            if isinstance(given, str):
                raise LambdaNliError(f"there is no text in the {role}")
            raise InputError(_name_of(Path(given)), None, "holds no text")
        self._line_starts = [match.end() for match in LINE_BREAK.finditer(self.text)]

    def excerpt(self, start: int, end: int) -> Excerpt:
        return Excerpt(self.text[start:end], start, end, bisect_right(self._line_starts, start) + 1)

    def windows(self, whole: Stretch, size: int) -> Iterator[Stretch]:
        """Covers `whole` with stretches of at most `size` characters that overlap by half."""
        start = whole.start
        while whole.end - start > size:
            end = self._gap_before(start + size, size // 8)[0]
            if self.plain[start:end].strip():
                yield Stretch(start, end)
            start = self._gap_before(start + size // 2, size // 8)[1]
        yield Stretch(start, whole.end)

    def _gap_before(self, position: int, reach: int) -> tuple[int, int]:
        """Where to cut between two words, or else at `position` itself."""
        gaps = list(_SPACE.finditer(self.plain, position - reach, position))
        return gaps[-1].span() if gaps else (position, position)


def _text_of(given: TextOrFile, role: str) -> str:
    if isinstance(given, PathLike):
        return _read(Path(given))
    if not isinstance(given, str):
        raise LambdaNliError(f"give the {role} as text or a Path, not a {type(given).__name__}")
    if len(given) > MAX_DOCUMENT_CHARS:
        raise LambdaNliError(f"the {role} is past the limit of {MAX_DOCUMENT_CHARS:,} characters")
    if HALF_CHARACTER.search(given):
        raise LambdaNliError(f"half of a Unicode surrogate pair is in the {role}")
    if _FILE_NAME.fullmatch(given) and (" " not in given or os.path.isfile(given)):
        raise LambdaNliError(
            f"a string is taken as the {role} itself; to read that file, give Path({given!r})"
        )
    return given


def _name_of(path: Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)


def _read(path: Path) -> str:
    if path.suffix.lower() in _WORD_PROCESSORS:
        raise InputError(path, None, "is a word processor's file; save it as plain text")
    lines: Iterable[str]
    if path == STANDARD_INPUT:
        lines = decode_lines(sys.stdin.buffer, _name_of(path))
    else:
        lines = read_lines(path.expanduser())
    kept, size = [], 0
    for line in lines:
        kept.append(line)
        if (size := size + len(line) + 1) > MAX_DOCUMENT_CHARS + 1:
            cause = f"is past the limit of {MAX_DOCUMENT_CHARS:,} characters; split it"
            raise InputError(_name_of(path), None, cause)
    return "\n".join(kept)
