"""A verb and its arguments: what every corpus of semantic roles is read into."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto


class Function(Enum):
    """What an argument does in its clause."""

    CORE = auto()
    SETTING = auto()  # a time or a place
    ADJUNCT = auto()


@dataclass(frozen=True)
class Argument:
    """The words from `start` up to, but not including, `end`."""

    start: int
    end: int
    function: Function
    is_person: bool = False  # False also where the corpus does not say


@dataclass(frozen=True)
class Proposition:
    words: tuple[str, ...]
    verb: int
    lemma: str
    arguments: tuple[Argument, ...]
    origin: str = ""  # its file, its id, or an `UnseenCorpus`


_CORE_LABEL = re.compile(r"(C-)?A(RG)?[0-9A](-\w+)?")


def propbank_function(label: str) -> Function | None:
    """The function of a label such as A0, ARG1 or AM-TMP; None for the verb and for links."""
    label = label.upper()
    if label in ("V", "C-V") or label.startswith(("R-", "LINK")):
        return None
    if _CORE_LABEL.fullmatch(label) or label.endswith(("-DIR", "-GOL", "-PRR", "-EXT", "-REC")):
        return Function.CORE
    return Function.SETTING if label.endswith(("-TMP", "-LOC")) else Function.ADJUNCT


def is_relative_pronoun(phrase: Sequence[str]) -> bool:
    return len(phrase) == 1 and phrase[0] in ("who", "whom", "that", "which")


def find_phrase(words: Sequence[str], phrase: Sequence[str], near: int) -> tuple[int, int] | None:
    """The span of `phrase` that lies nearest to word `near`, for corpora that give no offsets."""
    starts = [
        start
        for start in range(len(words) - len(phrase) + 1)
        if phrase and list(words[start : start + len(phrase)]) == list(phrase)
    ]
    start = min(starts, key=lambda start: abs(start - near), default=None)
    return None if start is None else (start, start + len(phrase))


def subtree_span(words: Sequence[str], heads: Sequence[int], top: int, verb: int) -> range:
    """The phrase headed by `top`, without the verb's own branch or punctuation at its edges."""
    inside = {top}
    while below := {i for i, head in enumerate(heads) if head in inside and i != verb} - inside:
        inside |= below
    same_side = [i for i in inside if (i < verb) == (top < verb)]
    worded = [i for i in same_side if i == top or words[i].strip(".,;:!?-")]
    return range(min(worded), max(worded) + 1)
