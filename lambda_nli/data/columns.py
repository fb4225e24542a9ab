"""Finds the premise, the hypothesis and the label among a row's columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lambda_nli.data.headers import Header, own_name
from lambda_nli.data.labels import is_label_name, looks_like_label
from lambda_nli.data.names import plain_name
from lambda_nli.errors import LambdaNliError

# Premise and hypothesis, in order of preference.
_SENTENCE_COLUMNS = (
    ("sentence1", "sentence2"),  # the thesis's files have both, and their features follow these
    ("premise", "hypothesis"),
    ("sentencea", "sentenceb"),  # SICK
    ("context", "hypothesis"),  # ANLI
    ("sentence", "question"),  # QNLI: the sentence holds the answer, or does not
    ("text", "hypothesis"),
    ("text1", "text2"),
    ("texta", "textb"),
    ("sent1", "sent2"),
    ("s1", "s2"),
    ("premises", "hypotheses"),
    ("evidence", "claim"),
)
_LABEL_COLUMNS = (
    "goldlabel",
    "labeltext",  # beside an integer `label` in some hub exports
    "labelname",
    "label",
    "entailmentjudgment",  # SICK
    "entailmentlabel",
    "gold",
    "labels",
    "relation",
    "class",
)
# Other columns that the package reads, under the spelling that it reads them by.
_KNOWN_FIELDS = {
    plain_name(name): name for name in ("kind", "template_id", "premiseUF", "hypothesisUF")
}
_MOST_WORDS_IN_A_NAME = 6


@dataclass(frozen=True)
class StatedColumns:
    """The columns that the user names. Any other is found by its usual names."""

    premise: str | None = None
    hypothesis: str | None = None
    label: str | None = None

    def __post_init__(self) -> None:
        if len(set(self.names)) < len(self.names):
            raise LambdaNliError("the premise, the hypothesis and the label each need a column")

    @property
    def names(self) -> list[str]:
        return [name for name in (self.premise, self.hypothesis, self.label) if name is not None]


USUAL_COLUMNS = StatedColumns()


@dataclass(frozen=True)
class Columns:
    """A file's own names for the parts of a pair."""

    premise: str
    hypothesis: str
    label: str | None
    others: tuple[tuple[str, str], ...]
    """Each remaining column, with its name in `Pair.fields`."""


@lru_cache(maxsize=256)
def find_columns(names: tuple[str, ...], stated: StatedColumns = USUAL_COLUMNS) -> Columns | None:
    """None where the names include no premise and hypothesis, or lack a stated column."""
    given = {name: own_name(names, name) for name in stated.names}
    if None in given.values():
        return None
    usual = {plain_name(name): name for name in reversed(names) if name not in given.values()}

    def column(stated_name: str | None, *usual_names: str) -> str | None:
        if stated_name is not None:
            return given[stated_name]
        return next((usual[name] for name in usual_names if name in usual), None)

    for first, second in _SENTENCE_COLUMNS:
        premise, hypothesis = column(stated.premise, first), column(stated.hypothesis, second)
        if premise is not None and hypothesis is not None and premise != hypothesis:
            label = column(stated.label, *_LABEL_COLUMNS)
            others = tuple(
                (name, _KNOWN_FIELDS.get(plain_name(name), name))
                for name in names
                if name and name not in (premise, hypothesis, label)
            )
            return Columns(premise, hypothesis, label, others)
    return None


def describe_missing_columns(names: Sequence[str], stated: StatedColumns = USUAL_COLUMNS) -> str:
    found = ", ".join(repr(name[:30]) for name in names[:12]) or "nothing"
    if absent := [name for name in stated.names if own_name(names, name) is None]:
        return f"no column is named {' or '.join(map(repr, absent))}; found {found}"
    return (
        f"expected premise and hypothesis, but found {found}; name the columns with "
        "--premise-column and --hypothesis-column (premise_column and hypothesis_column in a "
        "config), or in a header row"
    )


def pair_header(stated: StatedColumns) -> Header:
    def find(names: tuple[str, ...]) -> list[str] | None:
        if columns := find_columns(names, stated):
            return [columns.premise, columns.hypothesis, *filter(None, [columns.label])]
        return None

    return Header(
        find,
        lambda names: describe_missing_columns(names, stated),
        lambda rows: None if stated.names else _headerless_names(rows),
    )


def _headerless_names(rows: list[list[str]]) -> tuple[str, ...] | None:
    """The first row must fit too: otherwise it is a header with names that we don't know."""
    has_sentence = any(map(_is_sentence, rows[0]))
    # Only SciTail's order is taken: with the label elsewhere, either sentence may be the premise.
    fits = [list(map(looks_like_label, row[:4])) == [False, False, True] for row in rows]
    if fits[0] and sum(fits) >= len(fits) / 2 and (has_sentence or not _is_like_header(rows)):
        return ("premise", "hypothesis", "label")
    two_cells = all(len(row) == 2 and not looks_like_label(row[1]) for row in rows)
    return ("premise", "hypothesis") if two_cells and has_sentence else None


def _is_sentence(cell: str) -> bool:
    """A column's name may have a few words, or be a question, but it has no full stop."""
    words, end = len(cell.split()), cell.rstrip(" \"'”’)")[-1:]
    return words > 1 and (end in (".", "!") or (words > _MOST_WORDS_IN_A_NAME and end != "?"))


def _is_like_header(rows: list[list[str]]) -> bool:
    """A column's name may be a label's spelling too: `c`, or `Supported` above yes and no."""
    first, *others = (is_label_name(row[2]) for row in rows if len(row) == 3)
    has_phrase = any(" " in cell.strip() for cell in rows[0])
    return not has_phrase or (first and bool(others) and not any(others))
