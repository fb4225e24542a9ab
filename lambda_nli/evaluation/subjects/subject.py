"""What an audit or a score needs of a model."""

from collections.abc import Sequence
from typing import Protocol, TypeVar

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import Answer

Row = TypeVar("Row", contravariant=True)


class Respondent(Protocol[Row]):
    name: str
    fingerprint: str
    """Of all that can be seen of the model. Answers are reused only under the same one."""
    is_opaque: bool
    """Whether the model may change while its fingerprint does not, as a function may."""

    def answer(self, rows: Sequence[Row], /) -> list[Answer]: ...


class Subject(Respondent[Pair], Protocol):
    def check(self, pairs: Sequence[Pair]) -> None:
        """Raises, and soon, unless the model can answer the whole of every pair."""
        ...
