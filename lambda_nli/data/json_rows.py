"""Rows of a JSON file: one object a line, an array, or indented objects one after another."""

import io
import json
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any

from lambda_nli.data.cells import is_fence
from lambda_nli.data.headers import Header, describe_repeated, unique_names
from lambda_nli.data.pairs import BadRowError
from lambda_nli.data.row_limits import MAX_ROW_CHARS
from lambda_nli.errors import InputError
from lambda_nli.files.text_files import whole_lines

_JSON_START = re.compile(r'\s*(\{\s*(["\'}]|$)|\[\s*([\[\]{]|$))')
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_CHARS_PER_READ = 1 << 17
# The decoder reports a literal or an escape that is cut short, such as `-Infinit`, at its start.
_LONGEST_TOKEN = 12


class _RepeatedKeys(dict[str, Any]):
    """An object that gives a key twice. The later values are kept under new names."""

    def __init__(self, items: list[tuple[str, Any]]) -> None:
        self.names = [name for name, _ in items]
        super().__init__(zip(unique_names(self.names), (value for _, value in items), strict=True))


def _as_object(items: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(items)
    return record if len(record) == len(items) else _RepeatedKeys(items)


# Hand-made files hold raw tabs inside strings, which strict JSON forbids.
_decode_line = json.JSONDecoder(strict=False, object_pairs_hook=_as_object).decode
_decode_value = json.JSONDecoder(object_pairs_hook=_as_object).raw_decode


def is_json(head: Sequence[str], is_header: Callable[[str], bool]) -> bool:
    """Judged on two lines, so that a broken first line is reported as broken JSON.

    Under a header, the second is a table's row whose first cell holds JSON.
    """
    first, second = _first_two(head)
    return bool(_JSON_START.match(first) or (_JSON_START.match(second) and not is_header(first)))


def json_rows(
    name: str, head: Sequence[str], pieces: Iterator[str], header: Header
) -> Iterator[tuple[int, Any]]:
    """Each value, or the BadRowError in its place, with the line on which it starts."""
    first, second = _first_two(head)
    is_indented = first.startswith("{") and not first.endswith("}") and second.startswith('"')
    if first.startswith("[") or is_indented:
        values = _Document(name, pieces).values()
        return ((number, _unambiguous(value, header)) for number, value in values)
    return json_lines(whole_lines(pieces, name, MAX_ROW_CHARS), header)


def json_lines(lines: Iterator[str], header: Header) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        try:
            value = _decode_line(line.rstrip(", "))
        except (ValueError, RecursionError) as error:
            if not _has_content(line):
                continue
            value = BadRowError(_describe(error))
        yield number, _unambiguous(value, header)


def _unambiguous(value: Any, header: Header) -> Any:
    cause = isinstance(value, _RepeatedKeys) and describe_repeated(value.names, header)
    return BadRowError(cause) if cause else value


def _first_two(head: Sequence[str]) -> list[str]:
    return [*islice((line.strip() for line in head if _has_content(line)), 2), "", ""][:2]


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not (line.lstrip().startswith(("//", "#")) or is_fence(line))


def _describe(error: Exception, column: int | None = None) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"broken JSON: {error.msg.removesuffix(' at')} at column {column or error.colno}"
    return "broken JSON: a value is too large or nested too deeply"


def _without_comments(pieces: Iterator[str]) -> Iterator[str]:
    starts_line, is_comment = True, False
    for piece in pieces:
        if starts_line:
            is_comment = not piece.isspace() and not _has_content(piece)
        starts_line = piece.endswith("\n")
        yield "\n" * starts_line if is_comment else piece


class _Document:
    """Values that span lines, decoded from a window that slides over the file."""

    def __init__(self, name: str, pieces: Iterator[str]) -> None:
        self._name = name
        self._pieces = _without_comments(pieces)
        self._window = ""
        self._position = 0
        self._line = 1
        self._line_start = 0  # in the window, or before it

    def values(self) -> Iterator[tuple[int, Any]]:
        in_array = False
        while character := self._next_character():
            if character == ("]" if in_array else "["):
                in_array = not in_array
                self._advance(self._position + 1)
            else:
                yield self._line, self._next_value()
        if in_array:
            raise InputError(self._name, None, "is cut short: its JSON array has no closing ]")

    def _next_character(self) -> str:
        while True:
            gap = _BETWEEN_VALUES.match(self._window, self._position)
            self._advance(gap.end() if gap else self._position)
            if self._position < len(self._window) or not self._read_more():
                return self._window[self._position : self._position + 1]

    def _next_value(self) -> Any:
        while True:
            try:
                value, end = _decode_value(self._window, self._position)
            except json.JSONDecodeError as error:
                near_end = error.pos >= len(self._window) - _LONGEST_TOKEN
                may_go_on = near_end or error.msg.startswith("Unterminated string")
                if not (may_go_on and self._read_more()):
                    self._advance(error.pos)
                    cause = _describe(error, error.pos - self._line_start + 1)
                    raise InputError(self._name, self._line, cause) from None
            except (ValueError, RecursionError) as error:
                raise InputError(self._name, self._line, _describe(error)) from None
            else:
                self._advance(end)
                return value

    def _advance(self, position: int) -> None:
        if breaks := self._window.count("\n", self._position, position):
            self._line += breaks
            self._line_start = self._window.rfind("\n", self._position, position) + 1
        self._position = position

    def _read_more(self) -> bool:
        unread = self._window[self._position :]
        if len(unread) > MAX_ROW_CHARS:
            cause = f"a JSON value is longer than {MAX_ROW_CHARS:,} characters"
            raise InputError(self._name, self._line, cause)
        # Growing by a factor keeps the time linear when one value is long.
        wanted = min(max(_CHARS_PER_READ, 4 * len(unread)), MAX_ROW_CHARS - len(unread))
        more = io.StringIO()
        for piece in self._pieces:
            more.write(piece)
            if more.tell() > wanted:
                break
        if more.tell():
            self._line_start -= self._position
            self._window, self._position = unread + more.getvalue(), 0
        return bool(more.tell())
