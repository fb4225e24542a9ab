"""Repairs to AllenNLP's own transformer tokenizers and embedders."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from lambda_nli.environment import is_offline
from lambda_nli.files.hub import model_folder, pinned


@contextmanager
def loaders(module: Any) -> Iterator[None]:
    """They obey LAMBDA_NLI_OFFLINE, and drop `add_special_tokens`, which tokenizers now refuse."""
    yield
    stock_model, stock_tokenizer = module.get, module.get_tokenizer

    @wraps(stock_model)
    def get(model_name: str, *args: Any, **settings: Any) -> Any:
        return stock_model(_local_if_offline(model_name, settings), *args, **settings)

    @wraps(stock_tokenizer)
    def get_tokenizer(model_name: str, add_special_tokens: bool = False, **settings: Any) -> Any:
        return stock_tokenizer(_local_if_offline(model_name, settings), **settings)

    module.get, module.get_tokenizer = get, get_tokenizer


def _local_if_offline(name: str, settings: dict[str, Any]) -> str:
    if not is_offline():
        return name
    return str(model_folder(pinned(str(name), settings.get("revision"))))


@contextmanager
def with_unread_type_ids(module: Any) -> Iterator[None]:
    """DeBERTa's tokenizer gives two type ids, though its model has no table and ignores them."""
    yield
    embedder = module.PretrainedTransformerEmbedder
    stock = embedder._number_of_token_type_embeddings

    def number_of_types(self: Any) -> int:
        return 2 if getattr(self.config, "type_vocab_size", None) == 0 else stock(self)

    embedder._number_of_token_type_embeddings = number_of_types
