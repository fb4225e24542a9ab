"""Writes rows in the format that a file's name promises, whole or not at all."""

import bz2
import csv
import gzip
import json
import lzma
import os
import re
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import partial
from itertools import chain, repeat
from pathlib import Path
from typing import Any, TextIO

from lambda_nli.data.headers import unique_names
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.atomic import atomic_file
from lambda_nli.files.json_text import strict_json
from lambda_nli.files.text_files import STANDARD_INPUT, name_of

WriteRow = Callable[[Mapping[str, Any]], object]

_COMPRESSORS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_OTHER_FORMATS = re.compile(
    r"\.(xl[st][xmb]?|ods|numbers|parquet|pq|arrow|feather|avro|orc|pkl|pickle|np[yz]|h5|hdf5|db"
    r"|sqlite3?|xml|ya?ml|toml|html?|md|pdf|docx?|odt|rtf|png|zip|tar|tgz|7z|zst)"
)
_FORMULA = re.compile(r"\s*[=+\-@]|[\t\r]")
_SIGNED_NUMBER = re.compile(r"[+-]([0-9]*\.?[0-9]+([eE][+-]?[0-9]+)?)?")


@contextmanager
def write_rows(path: Path, *, json_is_lines: bool = False) -> Iterator[WriteRow]:
    """Yields a function that takes each row. A name that promises no format gets JSON Lines."""
    name = Path(path.name.lower())
    compressor = _COMPRESSORS.get(name.suffix)
    suffix = Path(name.stem).suffix if compressor else name.suffix
    if _OTHER_FORMATS.fullmatch(suffix):
        raise LambdaNliError(f"cannot write {path}: the formats are .jsonl, .json, .csv and .tsv")
    writer: Callable[[TextIO], AbstractContextManager[WriteRow]] = _json_lines
    if suffix in (".csv", ".tsv", ".tab"):
        writer = partial(_table, separator="," if suffix == ".csv" else "\t")
    elif suffix == ".json" and not json_is_lines:
        writer = _json_array
    opener: Callable[..., Any] = compressor or open
    with (
        atomic_file(path) as draft,
        opener(draft, "wt", encoding="utf-8", errors="backslashreplace", newline="") as file,
        writer(file) as write,
    ):
        yield write


def refuse_overwriting(source: Path, target: Path | None) -> None:
    """`source` may be Path("-"), standard input, and `target` None, standard output."""
    with suppress(OSError, ValueError):  # no such file, or a stream that is none
        read = os.stat(sys.stdin.fileno() if source == STANDARD_INPUT else source)
        written = os.stat(sys.stdout.fileno() if target is None else target)
        if stat.S_ISREG(read.st_mode) and os.path.samestat(read, written):
            cause = "it is the input, so it cannot be the output file too"
            raise InputError(target or name_of(source), None, cause)


@contextmanager
def _json_lines(file: TextIO) -> Iterator[WriteRow]:
    yield lambda row: file.write(f"{strict_json(row)}\n")


@contextmanager
def _json_array(file: TextIO) -> Iterator[WriteRow]:
    separators = chain(["\n"], repeat(",\n"))
    file.write("[")
    yield lambda row: file.write(next(separators) + strict_json(row))
    file.write("\n]\n")


@contextmanager
def _table(file: TextIO, separator: str) -> Iterator[WriteRow]:
    """The rows wait in a temporary file, since the last of them may bring a new column."""
    columns: dict[str, None] = {}
    is_ascii = True
    with tempfile.TemporaryFile("w+", encoding="ascii") as waiting:

        def write(row: Mapping[str, Any]) -> None:
            nonlocal is_ascii
            cells = _cells(row)
            columns.update(dict.fromkeys(cells))
            is_ascii = is_ascii and all(map(str.isascii, chain(cells, cells.values())))
            waiting.write(f"{json.dumps(cells)}\n")

        yield write
        if not is_ascii:
            file.write("\ufeff")  # without it, Excel takes UTF-8 for the local code page
        table = csv.writer(file, delimiter=separator)
        table.writerow(map(_inert, columns))
        waiting.seek(0)
        for cells in map(json.loads, waiting):
            table.writerow(cells.get(column, "") for column in columns)


def _cells(row: Mapping[str, Any]) -> dict[str, str]:
    """A mapping has a column for each key, such as `probabilities.neutral`."""
    flat: list[tuple[str, Any]] = []
    for name, value in row.items():
        if isinstance(value, Mapping) and value:
            flat += ((f"{name}.{key}", inner) for key, inner in value.items())
        else:
            flat.append((name, value))
    names = unique_names([name for name, _ in flat])
    return {name: _inert(_as_text(value)) for name, (_, value) in zip(names, flat, strict=True)}


def _as_text(value: Any) -> str:
    if isinstance(value, list | Mapping):
        return strict_json(value, ensure_ascii=False)
    return "" if value is None or value != value else str(value)


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return f"'{text}" if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text
