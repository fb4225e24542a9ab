"""Finds the premise, the hypothesis and the label among a row's columns."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from lambda_nli.data.names import plain_name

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


@dataclass(frozen=True)
class Columns:
    """A file's own names for the parts of a pair."""

    premise: str
    hypothesis: str
    label: str | None
    others: tuple[tuple[str, str], ...]
    """Each remaining column, with its name in `Pair.fields`."""


@lru_cache(maxsize=256)
def find_columns(names: tuple[str, ...]) -> Columns | None:
    """None where the names include no premise and hypothesis."""
    own_name = {plain_name(name): name for name in reversed(names)}
    for first, second in _SENTENCE_COLUMNS:
        if first in own_name and second in own_name:
            premise, hypothesis = own_name[first], own_name[second]
            label = next((own_name[key] for key in _LABEL_COLUMNS if key in own_name), None)
            others = tuple(
                (name, _KNOWN_FIELDS.get(plain_name(name), name))
                for name in names
                if name and name not in (premise, hypothesis, label)
            )
            return Columns(premise, hypothesis, label, others)
    return None


def describe_missing_columns(names: Sequence[str]) -> str:
    found = ", ".join(repr(name[:30]) for name in names[:12]) or "nothing"
    return f"expected premise and hypothesis (or sentence1 and sentence2), but found {found}"
