"""What a user gives as a source or an answer, read into units that remember their place."""

import logging
import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Any

from lambda_nli.documents.blocks import Block, Extracted
from lambda_nli.documents.formats import (
    EXTRACTED_SUFFIXES,
    KNOWN_SUFFIXES,
    answer_blocks,
    extract,
    format_suffix,
    source_blocks,
    with_source_structure,
)
from lambda_nli.documents.outline import outline_units
from lambda_nli.documents.plain_lines import LINE_BREAK
from lambda_nli.documents.units import Unit
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.text_files import STANDARD_INPUT, name_of, read_text
from lambda_nli.text.characters import HALF_CHARACTER

logger = logging.getLogger(__name__)

MAX_DOCUMENT_CHARS = 10_000_000

_FILE_NAME = re.compile(
    r".{0,1000}\S\.(txt|md|markdown|rst|html?|pdf|docx|jsonl?|csv|tsv)(\.gz)?", re.IGNORECASE
)
_WORD_PROCESSORS = (".doc", ".docx", ".odt", ".rtf")

TextOrFile = str | PathLike[str]
Source = TextOrFile | Sequence[TextOrFile]


@dataclass(frozen=True, slots=True)
class Excerpt:
    """`text` is `[start:end]` of the whole text, and begins on `line`, counted from 1."""

    text: str
    start: int
    end: int
    line: int
    source: str | int | None = None
    """The file's path as given, or the chunk's index from 0. None for a single string."""
    page: int | None = None
    """In a PDF, counted from 1."""

    def to_json(self) -> dict[str, Any]:
        return asdict(self)


class SourceText:
    """One string or file. For PDF and Word, `text` is what was extracted."""

    def __init__(
        self,
        text: str,
        name: str | int | None,
        blocks: Sequence[Block],
        page_starts: Sequence[int] = (),
    ) -> None:
        self.text = text
        self.name = name
        self.units: list[Unit] = outline_units(text, blocks)
        self._page_starts = page_starts

    def excerpt(self, start: int, end: int) -> Excerpt:
        line = bisect_right(self._line_starts, start) + 1
        page = bisect_right(self._page_starts, start) or None
        return Excerpt(self.text[start:end], start, end, line, self.name, page)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [match.end() for match in LINE_BREAK.finditer(self.text)]


def read_source(given: Source, *, encoding: str | None = None) -> list[SourceText]:
    """One for each string and file, in order. An empty one has no units, but not all may be."""
    parts = list(_parts(given))
    # Nothing is parsed until all is known to be within the limit.
    contents: list[str | Extracted] = []
    room = MAX_DOCUMENT_CHARS
    for _, part in parts:
        content = part if isinstance(part, str) else _file_content(part, encoding)
        contents.append(content)
        if (room := room - len(content if isinstance(content, str) else content.text)) < 0:
            raise _past_the_limit("source")
    sources = []
    for (name, part), content in zip(parts, contents, strict=True):
        if isinstance(content, str):
            path = None if isinstance(part, str) else part
            content = Extracted(content, source_blocks(content, path))
        blocks = with_source_structure(content.blocks)
        sources.append(SourceText(content.text, name, blocks, content.page_starts))
    if not any(source.units for source in sources):
        raise _no_text(given, "source")
    return sources


def read_answer(given: TextOrFile, *, encoding: str | None = None) -> SourceText:
    name = None
    if isinstance(given, PathLike):
        name, text = name_of(Path(given)), _file_text(Path(given), encoding)
    elif not isinstance(given, str):
        raise LambdaNliError(f"give the claims as text or a Path, not {type(given).__name__}")
    elif len(given) > MAX_DOCUMENT_CHARS:
        raise _past_the_limit("claims")
    else:
        text = _checked(given, "claims")
    answer = SourceText(text, name, answer_blocks(text))
    if not answer.units:
        raise _no_text(given, "claims")
    return answer


def _parts(given: object) -> Iterator[tuple[str | int | None, str | Path]]:
    is_list = isinstance(given, list | tuple)
    for index, part in enumerate(given) if isinstance(given, list | tuple) else [(0, given)]:
        if isinstance(part, str):
            yield index if is_list else None, _checked(part, "source")
        elif isinstance(part, PathLike):
            path = Path(part)
            is_folder = path != STANDARD_INPUT and path.expanduser().is_dir()
            for file in _files_in(path) if is_folder else [path]:
                yield name_of(file), file
        else:
            role = f"source[{index}]" if is_list else "the source"
            wanted = "text or a Path" if is_list else "text, a Path or a list of those"
            raise LambdaNliError(f"give {role} as {wanted}, not {type(part).__name__}")


def is_file_name(text: str) -> bool:
    return bool(_FILE_NAME.fullmatch(text)) and (" " not in text or os.path.isfile(text))


def _checked(text: str, role: str) -> str:
    if HALF_CHARACTER.search(text):
        raise LambdaNliError(f"half of a Unicode surrogate pair is in the {role}")
    if is_file_name(text):
        raise LambdaNliError(
            f"a string is taken as the {role} itself; to read that file, give Path({text!r})"
        )
    return text


def _files_in(folder: Path) -> list[Path]:
    def refuse(error: OSError) -> None:
        raise InputError(error.filename, None, f"cannot be opened: {error.strerror}")

    found = []
    root = folder.expanduser()
    for parent, folders, names in os.walk(root, onerror=refuse):
        folders[:] = [name for name in folders if not name.startswith(".")]
        # Word keeps "~$report.docx" beside a file that is open.
        found += [Path(parent, name) for name in names if not name.startswith((".", "~$"))]
    files: list[Path] = []
    others: list[Path] = []
    for path in sorted(found):
        is_known = format_suffix(path) in KNOWN_SUFFIXES and path.is_file()
        (files if is_known else others).append(folder / path.relative_to(root))
    if others:
        listed = ", ".join(str(path.relative_to(folder)) for path in others[:20])
        more = f" and {len(others) - 20:,} more" if len(others) > 20 else ""
        logger.warning("%s: not read, being of unknown type: %s%s", folder, listed, more)
    return files


def _file_content(path: Path, encoding: str | None) -> str | Extracted:
    if path.suffix.lower() in EXTRACTED_SUFFIXES:
        return extract(path, MAX_DOCUMENT_CHARS)
    return _file_text(path, encoding, "as plain text or as .docx")


def _file_text(path: Path, encoding: str | None, remedy: str = "as plain text") -> str:
    if path.suffix.lower() in _WORD_PROCESSORS:
        raise InputError(path, None, f"is a word processor's file; save it {remedy}")
    return read_text(path, encoding=encoding, max_chars=MAX_DOCUMENT_CHARS)


def _past_the_limit(role: str) -> LambdaNliError:
    return LambdaNliError(f"the {role} is past the limit of {MAX_DOCUMENT_CHARS:,} characters")


def _no_text(given: object, role: str) -> LambdaNliError:
    if isinstance(given, PathLike):
        return InputError(name_of(Path(given)), None, "holds no text")
    return LambdaNliError(f"there is no text in the {role}")
