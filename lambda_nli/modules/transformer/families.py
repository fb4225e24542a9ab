"""Where BERT, RoBERTa and DeBERTa-v3 differ: projections, positions and the head."""

from typing import Any

import torch
from torch import Tensor
from transformers import PretrainedConfig


class Bert:
    """Runs the parts of a transformers model, whose own forward hides the attention scores."""

    projection_names = ("query", "key", "value")

    def __init__(self, model: Any) -> None:
        self.model = model
        self.layers = model.base_model.encoder.layer
        self.heads = model.config.num_attention_heads

    def embed(self, piece_ids: Tensor, type_ids: Tensor) -> Tensor:
        return self.model.base_model.embeddings(input_ids=piece_ids, token_type_ids=type_ids)

    def project(self, layer: Any, hidden: Tensor) -> list[Tensor]:
        """Queries, keys and values, each (batch, heads, pieces, head width)."""
        attention = layer.attention.self
        projections = (getattr(attention, name) for name in self.projection_names)
        return [self._split(projection(hidden), self.heads) for projection in projections]

    def scores(self, number: int, queries: Tensor, keys: Tensor, length: int) -> Tensor:
        return _dot(queries, keys) * self._head_width**-0.5

    def classify(self, hidden: Tensor) -> Tensor:
        return self.model.classifier(self.model.dropout(self.model.base_model.pooler(hidden)))

    @property
    def _head_width(self) -> int:
        return self.model.config.hidden_size // self.heads

    def _split(self, vectors: Tensor, heads: int) -> Tensor:
        return vectors.reshape(len(vectors), -1, heads, self._head_width).transpose(1, 2)


class Roberta(Bert):
    def classify(self, hidden: Tensor) -> Tensor:
        return self.model.classifier(hidden)


class DebertaV3(Bert):
    """Scores only the distances that occur; transformers scores all 512 in every layer."""

    projection_names = ("query_proj", "key_proj", "value_proj")

    def __init__(self, model: Any) -> None:
        from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

        super().__init__(model)
        encoder, self._limit = model.base_model.encoder, model.config.max_position_embeddings
        buckets = encoder.position_buckets
        distances = torch.arange(1 - self._limit, self._limit)
        rows = make_log_bucket_position(distances, buckets, encoder.max_relative_positions)
        self._row_of_distance = (rows.long() + buckets).clamp(0, 2 * buckets - 1)

    def scores(self, number: int, queries: Tensor, keys: Tensor, length: int) -> Tensor:
        as_queries, as_keys = self._distances(number, length)
        content = _dot(queries, keys)
        to_place = _by_place(_dot(queries, as_keys), length)
        from_place = _by_place(_dot(keys, as_queries), length).transpose(2, 3)
        return (content + to_place + from_place) * (3 * self._head_width) ** -0.5

    def classify(self, hidden: Tensor) -> Tensor:
        return self.model.classifier(self.model.dropout(self.model.pooler(hidden)))

    def _distances(self, number: int, length: int) -> tuple[Tensor, Tensor]:
        """The distances within `length` as queries, rising, and as keys, falling."""
        attention = self.layers[number].attention.self
        table = self.model.base_model.encoder.get_rel_embedding()
        rows = self._row_of_distance[self._limit - length : self._limit + length - 1]
        vectors = attention.pos_dropout(table[rows.to(table.device)]).unsqueeze(0)
        as_queries, as_keys = attention.query_proj(vectors), attention.key_proj(vectors).flip(1)
        return self._split(as_queries, self.heads), self._split(as_keys, self.heads)


def _dot(rows: Tensor, columns: Tensor) -> Tensor:
    return rows @ columns.transpose(2, 3)


def _by_place(by_distance: Tensor, length: int) -> Tensor:
    """(..., n, 2n − 1) to (..., n, n), in which [i, j] is the input's [i, j − i + n − 1]."""
    batch, heads = by_distance.shape[:2]
    # Rows that are one shorter shift each by one, which costs far less than a gather.
    flat = by_distance.reshape(batch, heads, -1)[..., length - 1 : -1]
    return flat.reshape(batch, heads, length, -1)[..., :length]


def family_of(config: PretrainedConfig) -> type[Bert] | None:
    if config.model_type == "deberta-v2":
        return DebertaV3 if _is_deberta_v3(config) else None
    if getattr(config, "position_embedding_type", None) != "absolute":
        return None
    return {"bert": Bert, "roberta": Roberta, "xlm-roberta": Roberta}.get(config.model_type)


def _is_deberta_v3(config: PretrainedConfig) -> bool:
    return (
        config.relative_attention
        and sorted(config.pos_att_type or ()) == ["c2p", "p2c"]
        and getattr(config, "share_att_key", False)
        and getattr(config, "position_buckets", 0) > 0
        and not getattr(config, "conv_kernel_size", 0)
    )
