"""Repairs to AllenNLP's own transformer tokenizers and embedders."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any


@contextmanager
def without_special_tokens_keyword(module: Any) -> Iterator[None]:
    """Tokenizers once ignored `add_special_tokens` as a setting, and now refuse it."""
    yield
    stock = module.get_tokenizer

    @wraps(stock)
    def get_tokenizer(model_name: str, add_special_tokens: bool = False, **settings: Any) -> Any:
        return stock(model_name, **settings)

    module.get_tokenizer = get_tokenizer


@contextmanager
def with_unread_type_ids(module: Any) -> Iterator[None]:
    """DeBERTa's tokenizer gives two type ids, though its model has no table and ignores them."""
    yield
    embedder = module.PretrainedTransformerEmbedder
    stock = embedder._number_of_token_type_embeddings

    def number_of_types(self: Any) -> int:
        return 2 if getattr(self.config, "type_vocab_size", None) == 0 else stock(self)

    embedder._number_of_token_type_embeddings = number_of_types
