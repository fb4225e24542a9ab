"""What a reader of rows must be told about the columns, and how it names them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from lambda_nli.data.names import plain_name


@dataclass(frozen=True)
class Header:
    find: Callable[[tuple[str, ...]], Sequence[str] | None]
    """The file's own names for the columns that are read, or None where these are no header."""
    describe_missing: Callable[[Sequence[str]], str]
    """What to tell the user of a first row that is no header."""
    infer: Callable[[list[list[str]]], tuple[str, ...] | None] = lambda rows: None
    """Names for the columns of a table without a header, from its first rows."""


def own_name(names: Iterable[str], wanted: str) -> str | None:
    """The column of exactly that name, or else one that differs in case or punctuation."""
    names = list(names)
    if wanted in names:
        return wanted
    return next((name for name in names if plain_name(name) == plain_name(wanted) != ""), None)


def unique_names(names: Sequence[str]) -> list[str]:
    """`note, note` become `note, note_2`, so that a mapping holds every value."""
    taken = set(names)
    counts: dict[str, int] = {}
    unique = []
    for name in names:
        counts[name] = counts.get(name, 0) + 1
        if counts[name] > 1:
            while f"{name}_{counts[name]}" in taken:
                counts[name] += 1
            name = f"{name}_{counts[name]}"
            taken.add(name)
        unique.append(name)
    return unique


def describe_repeated(names: Sequence[str], header: Header) -> str | None:
    """The fault, where two columns could be the one that is read."""
    plain = [plain_name(name) or name for name in names]
    for column in header.find(tuple(names)) or ():
        if plain.count(plain_name(column) or column) > 1:
            return f"two columns are named {column!r}; rename one"
    return None
