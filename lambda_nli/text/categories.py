"""The entity categories by which the thesis's gate tells words apart."""

from collections.abc import Sequence
from enum import IntEnum


class Category(IntEnum):
    """The thesis's four kinds of word, in the order of its one-hot features."""

    NAME = 0
    DATE = 1
    NUMERIC = 2
    OTHER = 3


CATEGORY_NAMES = tuple(category.name.title() for category in Category)

# A value for each premise category (the rows) and each hypothesis category.
CategoryTable = Sequence[Sequence[float | None]]

_CATEGORY_OF_ENTITY = {
    **dict.fromkeys(["PERSON", "ORG", "GPE", "LOC", "PRODUCT"], Category.NAME),
    **dict.fromkeys(["DATE", "TIME"], Category.DATE),
    **dict.fromkeys(["CARDINAL", "ORDINAL", "QUANTITY", "MONEY", "PERCENT"], Category.NUMERIC),
}


def category_of_entity(entity_type: str) -> Category:
    return _CATEGORY_OF_ENTITY.get(entity_type, Category.OTHER)
