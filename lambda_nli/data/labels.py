"""The canonical label names, and the many ways in which files spell them."""

import re
import unicodedata
from collections.abc import Sequence

from lambda_nli.data.names import plain_name
from lambda_nli.errors import LambdaNliError

ENTAILMENT = "entailment"
NEUTRAL = "neutral"
CONTRADICTION = "contradiction"
NOT_ENTAILMENT = "not_entailment"
THREE_WAY = (ENTAILMENT, NEUTRAL, CONTRADICTION)
LABELS = (*THREE_WAY, NOT_ENTAILMENT)

_SPELLINGS = {
    ENTAILMENT: "e ent entail entails entailed entailment supports supported",
    NEUTRAL: "n neu neutral notenoughinfo nei",
    CONTRADICTION: "c con contradict contradicts contradicted contradictory contradiction "
    "refutes refuted",
    NOT_ENTAILMENT: "notentailment nonentailment noentailment notentailed nonentailed "
    "notentails notentail doesnotentail",
}
_BY_SPELLING = {word: label for label, words in _SPELLINGS.items() for word in words.split()}
_NO_GOLD_LABEL = frozenset({"", "-", "–", "—", "-1", "nan", "na", "null", "hidden"})
# "No" is a contradiction in some sets, and anything but an entailment in others.
_AMBIGUOUS_WORDS = frozenset({"yes", "no", "maybe", "true", "false", "unknown"})
_INTEGER = re.compile(r"(?:label_)?([+-]?[0-9]{1,9})(?:[.,]0*)?(?:e\+0+)?")


class UnknownLabelError(LambdaNliError):
    """A value that names no label."""


class LabelOrderError(LambdaNliError):
    """Labels are codes whose meaning was not stated, or the statement makes no sense."""


class LabelReader:
    """Turns a file's label values into canonical names.

    `order` names the labels coded 0, 1, 2. An entry `CODE=LABEL` states any other code.
    """

    def __init__(self, order: Sequence[str] | None = None) -> None:
        self._codes = _parse_order(order) if order else {}
        self._seen: dict[str, str | None] = {}

    def read(self, value: object) -> str | None:
        """The canonical name, or None where the value says that there is no gold label."""
        text = "" if value is None else str(value)
        if text not in self._seen:
            self._seen[text] = self._interpret(text)
        return self._seen[text]

    def _interpret(self, text: str) -> str | None:
        code = _code(text)
        if code in self._codes:
            return self._codes[code]
        if code in _NO_GOLD_LABEL:
            return None
        if code in _BY_SPELLING:
            return _BY_SPELLING[code]
        shown = repr(text if len(text) <= 40 else f"{text[:40]}...")
        if self._codes:
            known = ", ".join(f"{code}={label}" for code, label in self._codes.items())
            raise UnknownLabelError(f"the label {shown} is not in the label order ({known})")
        if _INTEGER.fullmatch(code):
            raise _order_needed(f"the label {shown} is a number", ",".join(THREE_WAY))
        if code in _AMBIGUOUS_WORDS:
            example = "yes=entailment,no=not_entailment"
            raise _order_needed(f"the label {shown} is a code", example)
        raise UnknownLabelError(f"unknown label {shown}; the labels are {', '.join(LABELS)}")


def head_labels(names: Sequence[str], order: Sequence[str] | None = None) -> list[str] | None:
    """The labels of an NLI head whose outputs have these names. None if it is no such head."""
    try:
        reader = LabelReader(order)
        labels = [str(reader.read(code)) for code in (range(len(names)) if order else names)]
    except LambdaNliError:
        if order:
            raise
        return None
    if sorted(labels) in (sorted(THREE_WAY), [ENTAILMENT, NOT_ENTAILMENT]):
        return labels
    if order:
        raise LambdaNliError(f"label_order must name all {len(names)} labels of the model's head")
    return None


def is_label_name(text: str) -> bool:
    return _code(text) in _BY_SPELLING


def looks_like_label(text: str) -> bool:
    """Whether a cell holds a label's name or code, as against a sentence or a column's name."""
    code = _code(text)
    known = code in _BY_SPELLING or code in _AMBIGUOUS_WORDS or code in _NO_GOLD_LABEL
    return known or _INTEGER.fullmatch(code) is not None


def _order_needed(problem: str, example: str) -> LabelOrderError:
    return LabelOrderError(
        f"{problem}, and data sets differ in what it means. State the meaning, as in "
        f"--label-order {example} (label_order in a config)"
    )


def _code(text: str) -> str:
    text = unicodedata.normalize("NFKC", text).strip().casefold()
    if number := _INTEGER.fullmatch(text):
        return str(int(number[1]))
    # Dropping the punctuation of "0.2" or "??" would turn it into something else.
    return plain_name(text) if any(map(str.isalpha, text)) else text


def _parse_order(order: Sequence[str]) -> dict[str, str]:
    entries = order.split(",") if isinstance(order, str) else list(map(str, order))
    if len({"=" in entry for entry in entries}) > 1:
        raise LabelOrderError("in the label order, write every entry as CODE=LABEL, or none")
    codes: dict[str, str] = {}
    for position, entry in enumerate(entries):
        stated, _, name = entry.rpartition("=")
        code = _code(stated) if stated else str(position)
        if _code(name) not in _BY_SPELLING:
            raise LabelOrderError(
                f"the label order holds {name.strip()!r}; the labels are {', '.join(LABELS)}"
            )
        label = _BY_SPELLING[_code(name)]
        if code in codes or (not stated and label in codes.values()):
            raise LabelOrderError(f"the label order holds {(stated or name).strip()!r} twice")
        codes[code] = label
    return codes
