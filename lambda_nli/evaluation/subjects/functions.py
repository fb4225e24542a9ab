"""Any Python function from a list of pairs to their labels."""

import inspect
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from lambda_nli.data.labels import THREE_WAY
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer, AnswerReader, BadAnswerError, UnstatedOrderError
from lambda_nli.evaluation.label_order import PLAIN_PAIRS, ask_for_order, best_order
from lambda_nli.runtime.engine import TextPair

PairFunction = Callable[[list[TextPair]], Iterable[Any]]

_USAGE = "it must take a list of (premise, hypothesis), and return an answer for each"


class FunctionSubject:
    is_opaque = True

    def __init__(self, name: str, function: PairFunction, reader: AnswerReader) -> None:
        _refuse_other_signature(name, function)
        self.name = name
        self.fingerprint = f"{_source(function)} {reader.order}"
        self._function = function
        self._reader = reader

    def check(self, pairs: Sequence[Pair]) -> None:
        self.answer(pairs[:2])

    def answer(self, pairs: Sequence[Pair]) -> list[Answer]:
        values = self._call([(pair.premise, pair.hypothesis) for pair in pairs])
        try:
            return list(map(self._reader.read, values))
        except UnstatedOrderError as error:
            advice = ask_for_order(self._suggestion())
            raise LambdaNliError(f"{self.name}: {error}. {advice} (labels= in Python)") from None
        except BadAnswerError as error:
            raise LambdaNliError(f"{self.name}: {error}") from None

    def _call(self, pairs: list[TextPair]) -> list[Any]:
        count = len(pairs)  # the function may change its list
        returned = self._function(pairs)
        if isinstance(returned, str | bytes | Mapping) or not isinstance(returned, Iterable):
            raise LambdaNliError(f"{self.name} returned a {type(returned).__name__}; {_USAGE}")
        values = list(returned)
        if len(values) != count:
            raise LambdaNliError(f"{self.name} gave {len(values)} answers to {count} pairs")
        return values

    def _suggestion(self) -> tuple[str, int] | None:
        by_place = AnswerReader(THREE_WAY)
        try:
            labels = [by_place.read(value).label for value in self._call(list(PLAIN_PAIRS))]
        except Exception:  # it may know only the suite's pairs, or use other codes
            return None
        places = [THREE_WAY.index(label) for label in labels if label in THREE_WAY]
        outputs = [str(place) for place in range(max([*places, 1]) + 1)]
        return best_order(outputs, list(map(str, places)))


def _refuse_other_signature(name: str, function: PairFunction) -> None:
    try:
        inspect.signature(function).bind([])
    except TypeError:
        raise LambdaNliError(f"{name} cannot be called with one argument; {_USAGE}") from None
    except ValueError:  # a built-in, which does not tell
        return


def _source(function: PairFunction) -> str:
    try:
        return inspect.getsource(function)
    except (OSError, TypeError):
        return ""
