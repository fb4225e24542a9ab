"""Edits that make new training pairs out of any set's sentences."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from lambda_nli.data.labels import NEUTRAL
from lambda_nli.data.pairs import Pair
from lambda_nli.documents.terms import stems_of


def _reversed(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """The label is lost, so a teacher must give one."""
    for pair in pairs:
        yield replace(pair, premise=pair.hypothesis, hypothesis=pair.premise, label=None)


def _unrelated(pairs: Iterable[Pair]) -> Iterator[Pair]:
    """Each premise meets a hypothesis from the far side of the sample, if they share no term."""
    rows = list(pairs)
    for place, pair in enumerate(rows):
        hypothesis = rows[place - len(rows) // 2].hypothesis
        if stems_of(pair.premise).isdisjoint(stems_of(hypothesis)):
            yield replace(pair, hypothesis=hypothesis, label=NEUTRAL)


EDITS: dict[str, Callable[[Iterable[Pair]], Iterator[Pair]]] = {
    "reversed": _reversed,
    "unrelated": _unrelated,
}
