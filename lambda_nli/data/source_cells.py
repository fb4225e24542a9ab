"""A source as a row holds it: a text, its chunks, or a record, perhaps written out in a cell."""

import ast
import json
import re
import warnings
from collections.abc import Mapping
from contextlib import suppress

from lambda_nli.data.pairs import BadRowError, is_missing

TextOrChunks = str | tuple[str, ...]

_LONGEST_PYTHON_VALUE = 500_000  # its syntax tree may take hundreds of bytes a character
_STRING = r"""'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\""""
# NumPy writes ['a' 'b'], which Python would join into one string.
_LIST_OF_STRINGS = re.compile(rf"\[(?:\s*+(?:{_STRING})\s*+,?)++\s*\]")
_CHUNK_TEXT_KEYS = ("page_content", "text", "content")
_BOOKKEEPING = re.compile(r"(.*_)?(id|score|index|rank|metadata|source|url|page|type)")


def text_in(value: object, role: str) -> str:
    """A short answer may be a number."""
    is_array = getattr(value, "ndim", 0) > 0
    if is_array or isinstance(value, bool | bytes | list | tuple | Mapping):
        raise BadRowError(f"the {role} is not text: {str(value)[:40]}")
    return "" if is_missing(value) else str(value)


def source_in(value: object, role: str) -> TextOrChunks:
    """A record is read as its JSON."""
    if isinstance(value, str) and (cell := value.strip()).startswith(("[", "{'")):
        if isinstance(listed := _from_json(cell), list):
            return value if (chunks := _chunks(listed)) is None else chunks
        value = _from_python(cell) or value
    if getattr(value, "ndim", 0):  # pandas and Ray hold a list as a NumPy array
        value = value.tolist()  # type: ignore[attr-defined]
    if isinstance(value, list | tuple) and (chunks := _chunks(list(value))) is not None:
        return chunks
    if isinstance(value, list | tuple | Mapping):
        return json.dumps(value, ensure_ascii=False, default=str)
    return text_in(value, role)


def value_in_cell(text: str) -> object:
    """JSON, or a list or a dict as pandas writes it. None for any other text."""
    return _from_python(text) if (value := _from_json(text)) is None else value


def _from_json(text: str) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text, strict=False)
    return None


def _from_python(text: str) -> object:
    with suppress(ValueError, SyntaxError, TypeError, RecursionError, MemoryError):
        if _LIST_OF_STRINGS.fullmatch(text):
            # A line break may have been typed into the cell.
            return [_literal(each.replace("\n", r"\n")) for each in re.findall(_STRING, text)]
        if len(text) <= _LONGEST_PYTHON_VALUE and repr(value := _literal(text)) == text:
            return value
    return None


def _literal(text: str) -> object:
    with warnings.catch_warnings(action="ignore"):  # of a backslash that escapes nothing
        return ast.literal_eval(text)


def _chunks(values: list[object]) -> tuple[str, ...] | None:
    texts = [text for text in map(_chunk_text, values) if text is not None]
    return tuple(texts) if len(texts) == len(values) else None


def _chunk_text(value: object) -> str | None:
    """A retriever wraps each text with an id and a score. Any other field may hold a fact."""
    value = "" if value is None else getattr(value, "page_content", value)  # LangChain's Document
    if isinstance(value, Mapping):
        keys = [key for key in value if not _BOOKKEEPING.fullmatch(str(key))]
        value = value[keys[0]] if len(keys) == 1 and keys[0] in _CHUNK_TEXT_KEYS else None
    return value if isinstance(value, str) else None
