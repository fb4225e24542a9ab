"""Lets AllenNLP build components from constructors with today's type annotations."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import UnionType
from typing import Any, Union


@contextmanager
def with_union_operator(module: Any) -> Iterator[None]:
    """AllenNLP knows `Optional[X]`, but would hand an `X | None` argument its raw JSON."""
    yield
    stock = module.remove_optional

    def remove_optional(annotation: Any) -> Any:
        if isinstance(annotation, UnionType):
            annotation = Union[annotation.__args__]  # noqa: UP007
        return stock(annotation)

    module.remove_optional = remove_optional
