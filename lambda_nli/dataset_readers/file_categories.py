"""Entity categories from the `premiseUF` and `hypothesisUF` of the thesis authors' files."""

from collections.abc import Mapping
from typing import Any

from lambda_nli.errors import LambdaNliError
from lambda_nli.text.categories import Category
from lambda_nli.text.tagged import TaggedSentence
from lambda_nli.text.tagger import Tagger

_CATEGORY_OF_ROW = {
    tuple(int(other == category) for other in Category): category for category in Category
}


def _categories(record: Mapping[str, Any], column: str) -> list[Category]:
    if column not in record:
        raise LambdaNliError(f'{column} is missing, and the reader has "categories": "file"')
    try:
        return [_CATEGORY_OF_ROW[tuple(row)] for row in record[column]]
    except (KeyError, TypeError):
        raise LambdaNliError(f"{column} must be a list of one-hot rows of 4 numbers") from None


def tags_from_file(
    sentence: str, record: Mapping[str, Any], column: str, tagger: Tagger
) -> TaggedSentence | None:
    """Spreads each whitespace word's category over its tokens. None if the rows do not line up."""
    categories = _categories(record, column)
    words = tagger.tokenise(sentence)
    if len(words) != len(categories):
        return None
    tagged = [
        (token, category if _carries_category(token) else Category.OTHER)
        for tokens, category in zip(words, categories, strict=True)
        for token in tokens
    ]
    return TaggedSentence([token for token, _ in tagged], bytes(tag for _, tag in tagged))


def _carries_category(token: str) -> bool:
    return token.strip(".,;:!?()[]\"'`“”‘’") not in ("", "s")
