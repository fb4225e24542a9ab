"""JSON, JSON Lines and printed Python dicts, as values that know their place in the text.

`json` and `ast` decide what is valid and what an escape means, but give no offsets.
"""

import ast
import json
import re
import warnings
from collections.abc import Iterator

from lambda_nli.documents.blocks import JsonConstant, JsonValue
from lambda_nli.documents.markdown_inline import without_stray_markup
from lambda_nli.documents.units import Wording

MAX_DEPTH = 100

_TOKEN = re.compile(
    r""""(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+'|[][{}()]|[^][{}()\s,:"']+""", re.S
)
_ESCAPE = re.compile(
    r"\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w|\\(?:u\w{4}|U\w{8}|x\w\w|.)", re.S | re.ASCII
)
_SPACE = re.compile(r"[\s,\ufeff]*")
_CONSTANTS = {
    "true": True, "True": True, "false": False, "False": False,
    "null": None, "None": None, "NaN": None,
}  # fmt: skip
# Python's parser takes hundreds of bytes for each character.
_LONGEST_PYTHON_LITERAL = 1_000_000


def json_values(text: str, start: int, end: int) -> list[JsonValue]:
    """The values in `[start:end]`, one after another. Raises `json.JSONDecodeError`."""
    part = text[start:end]
    try:
        _check_json(part)
    except json.JSONDecodeError:
        if not _is_python_literal(part):
            raise
    return _members(text, _TOKEN.finditer(text, start, end), has_keys=False, depth=0)[0]


def guessed_json_values(text: str, start: int, end: int) -> list[JsonValue]:
    """None unless it is valid and holds an object or a string: "[12, 18]" is prose."""
    part = text[start:end].lstrip("\ufeff").strip()
    if part[:1] not in ("{", "[") or part[-1] not in "}]" or not ('"' in part or "'" in part):
        return []
    try:
        values = json_values(text, start, end)
    except json.JSONDecodeError:
        return []
    return values if all(isinstance(value.content, list) for value in values) else []


def _check_json(text: str) -> None:
    decoder = json.JSONDecoder(strict=False, parse_int=str)
    at = 0
    while (at := _SPACE.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        try:
            at = decoder.raw_decode(text, at)[1]
        except RecursionError:
            raise _too_deep(text, at) from None


def _is_python_literal(text: str) -> bool:
    if len(text) > _LONGEST_PYTHON_LITERAL:
        return False
    try:
        with warnings.catch_warnings(action="ignore"):
            value = ast.literal_eval(text.strip())
    except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
        return False
    return isinstance(value, dict | list)


def _too_deep(text: str, at: int) -> json.JSONDecodeError:
    return json.JSONDecodeError(f"Nested more than {MAX_DEPTH} deep", text, at)


def _members(
    text: str, tokens: Iterator[re.Match[str]], *, has_keys: bool, depth: int
) -> tuple[list[JsonValue], int]:
    """Those up to the next closing bracket, and where that ends."""
    members: list[JsonValue] = []
    end = 0
    for token in tokens:
        start, end = token.span()
        first = text[start]
        if first in "]})":
            break
        if first in "[{(":
            if depth == MAX_DEPTH:
                raise _too_deep(text, start)
            inner, end = _members(text, tokens, has_keys=first == "{", depth=depth + 1)
            members.append(JsonValue(start, end, inner))
        elif first in "\"'":
            string = _unescaped(Wording.verbatim(text, start + 1, end - 1))
            members.append(JsonValue(start, end, without_stray_markup(string)))
        elif token[0] in _CONSTANTS:
            constant = JsonConstant(_CONSTANTS[token[0]], Wording.verbatim(text, start, end))
            members.append(JsonValue(start, end, constant))
        elif token[0] not in ("u", "b", "r", "\ufeff"):  # u'free'
            members.append(JsonValue(start, end, Wording.verbatim(text, start, end)))
    if has_keys and len(members) % 2 == 0:  # a Python set has braces too
        pairs = zip(members[::2], members[1::2], strict=True)
        members = [value._replace(start=key.start, key=_key(text, key)) for key, value in pairs]
    return members, end


def _key(text: str, key: JsonValue) -> Wording:
    if isinstance(key.content, Wording):
        return key.content.collapsed()
    return Wording.verbatim(text, key.start, key.end).collapsed()


def _unescaped(string: Wording) -> Wording:
    return string.edited((*e.span(), _character(e[0])) for e in _ESCAPE.finditer(string.text))


def _character(escape: str) -> str:
    try:
        character = chr(int(escape[2:], 16)) if escape[1] in "xU" else json.loads(f'"{escape}"')
    except ValueError:
        return "'" if escape == "\\'" else escape
    return character.encode("utf-8", "replace").decode()
