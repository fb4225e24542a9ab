"""What an audit needs of a model."""

from collections.abc import Sequence
from typing import Protocol

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import Answer


class Subject(Protocol):
    name: str
    fingerprint: str
    """Of all that can be seen of the model. Answers are reused only under the same one."""
    is_opaque: bool
    """Whether the model may change while its fingerprint does not, as a function may."""

    def check(self, pairs: Sequence[Pair]) -> None:
        """Raises, and soon, unless the model can answer the whole of every pair."""
        ...

    def answer(self, pairs: Sequence[Pair]) -> list[Answer]: ...
