"""Rows of a JSON file: one object a line, an array, or indented objects one after another."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from lambda_nli.data.pairs import BadRowError
from lambda_nli.errors import InputError

_JSON_START = re.compile(r'\s*(\{\s*(["\'}]|$)|\[\s*([\[\]{]|$))')
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_LINES_PER_READ = 2_000
# Hand-made files hold raw tabs inside strings, which strict JSON forbids.
_decode_line = json.JSONDecoder(strict=False).decode
_decode_value = json.JSONDecoder().raw_decode


def is_json(head: Sequence[str]) -> bool:
    """Judged on two lines, so that a broken first line is reported as broken JSON."""
    return any(_JSON_START.match(line) for line in _first_two(head))


def json_rows(name: str, head: Sequence[str], lines: Iterator[str]) -> Iterator[tuple[int, Any]]:
    """Each value, or the BadRowError in its place, with the line on which it starts."""
    first, second = _first_two(head)
    is_indented = first.startswith("{") and not first.endswith("}") and second.startswith('"')
    if first.startswith("[") or is_indented:
        return _Document(name, lines).values()
    return _one_value_a_line(lines)


def _first_two(head: Sequence[str]) -> list[str]:
    return [*islice((line.strip() for line in head if _has_content(line)), 2), "", ""][:2]


def _has_content(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith(("//", "#"))


def _one_value_a_line(lines: Iterator[str]) -> Iterator[tuple[int, Any]]:
    for number, line in enumerate(lines, 1):
        try:
            value = _decode_line(line.rstrip(", "))
        except (ValueError, RecursionError) as error:
            if not _has_content(line):
                continue
            value = BadRowError(_describe(error))
        yield number, value


def _describe(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"broken JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return "broken JSON: a value is too large or nested too deeply"


class _Document:
    """Values that span lines, decoded from a window that slides over the file."""

    def __init__(self, name: str, lines: Iterator[str]) -> None:
        self._name = name
        self._lines = lines
        self._window = ""
        self._position = 0
        self._line = 1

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
                if error.pos < len(self._window) or not self._read_more():
                    line = self._line + self._window.count("\n", self._position, error.pos)
                    raise InputError(self._name, line, _describe(error)) from None
            except (ValueError, RecursionError) as error:
                raise InputError(self._name, self._line, _describe(error)) from None
            else:
                self._advance(end)
                return value

    def _advance(self, position: int) -> None:
        self._line += self._window.count("\n", self._position, position)
        self._position = position

    def _read_more(self) -> bool:
        unread = self._window[self._position :]
        # Doubling keeps the time linear when one value fills the file.
        lines = islice(self._lines, max(_LINES_PER_READ, unread.count("\n")))
        more = "".join(f"{line}\n" if _has_content(line) else "\n" for line in lines)
        if more:
            self._window, self._position = unread + more, 0
        return bool(more)
