"""The nodes in which BERT, RoBERTa and DeBERTa-v3 differ. It mirrors `modules.transformer`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.graphs.builder import GraphBuilder
from lambda_nli.runtime.graphs.parameters import Floats, NetworkParameters

_TANH_GELUS = ("gelu_new", "gelu_fast", "gelu_accurate", "gelu_pytorch_tanh")
_ACTIVATIONS: dict[str, tuple[str, dict[str, Any]]] = {
    **dict.fromkeys(["gelu", "gelu_python"], ("Gelu", {})),
    **dict.fromkeys(_TANH_GELUS, ("Gelu", {"approximate": "tanh"})),
    **dict.fromkeys(["silu", "swish"], ("QuickGelu", {"alpha": 1.0, "domain": "com.microsoft"})),
    "quick_gelu": ("QuickGelu", {"domain": "com.microsoft"}),
    **{name.lower(): (name, {}) for name in ("Relu", "Mish", "Sigmoid", "Tanh")},
}


class BertNodes:
    """Values are (pieces, width), or (heads, pieces, head width). `length` counts the pieces."""

    root = "pretrained.bert"
    projection_names = ("query", "key", "value")
    score_terms = 1
    default_epsilon = 1e-12

    def __init__(self, graph: GraphBuilder, network: NetworkParameters, length: str) -> None:
        self.graph, self.network, self.length = graph, network, length
        self.config = network.config
        self.heads: int = self.config["num_attention_heads"]
        self.head_width: int = self.config["hidden_size"] // self.heads
        self.epsilon = float(self.config.get("layer_norm_eps", self.default_epsilon))

    def embed(self, piece_ids: str, type_ids: str) -> str:
        graph, network, module = self.graph, self.network, f"{self.root}.embeddings"
        # The table of pieces is most of an encoder's size.
        table = network.arrays[f"{module}.word_embeddings.weight"].astype(np.float16, copy=False)
        hidden = graph.as_float(graph.node("Gather", table, piece_ids))
        if network.has(positions := f"{module}.position_embeddings"):
            by_place = self._positions(network.weight(positions))
            hidden = graph.node("Add", hidden, by_place)
        if network.has(types := f"{module}.token_type_embeddings"):
            rows = network.weight(types)
            by_type = graph.node("Gather", rows, type_ids) if len(rows) > 1 else rows
            hidden = graph.node("Add", hidden, by_type)
        if network.has(widening := f"{module}.embed_proj"):
            hidden = graph.node("MatMul", hidden, network.weight(widening).T)
        return self.normalised(f"{module}.LayerNorm", hidden)

    def projections(self, layer: str) -> list[tuple[Floats, Floats]]:
        """The weight and bias of queries, keys and values. The queries' hold the scores' scale."""
        modules = (f"{layer}.attention.self.{name}" for name in self.projection_names)
        scales = (self.score_terms * self.head_width) ** -0.5, 1.0, 1.0
        return [
            (self.network.weight(module) * scale, self.network.bias(module) * scale)
            for module, scale in zip(modules, scales, strict=True)
        ]

    def scores(self, layer: str, queries: str, keys: str) -> str:
        return self._dot(queries, keys)

    def classify(self, first_piece: str) -> str:
        pooled = self.graph.node("Tanh", self.linear(f"{self.root}.pooler.dense", first_piece))
        return self.linear("pretrained.classifier", pooled)

    def linear(self, module: str, inputs: str) -> str:
        weight, bias = self.network.weight(module), self.network.bias(module)
        return self.graph.node("Gemm", inputs, weight.T, bias)

    def normalised(self, module: str, inputs: str) -> str:
        weight, bias = self.network.weight(module), self.network.bias(module)
        return self.graph.node("LayerNormalization", inputs, weight, bias, epsilon=self.epsilon)

    def activated(self, setting: str, inputs: str) -> str:
        name = self.config.get(setting, "gelu")
        if name not in _ACTIVATIONS:
            raise LambdaNliError(f"this model has no ONNX form: its {setting} is {name}")
        kind, attributes = _ACTIVATIONS[name]
        return self.graph.node(kind, inputs, **attributes)

    def _positions(self, table: Floats) -> str:
        return self.graph.sliced(table, 0, 0, self.length)

    def _dot(self, rows: str, columns: str) -> str:
        return self.graph.node("MatMul", rows, self.graph.transposed(columns, 0, 2, 1))


class RobertaNodes(BertNodes):
    root = "pretrained.roberta"

    def classify(self, first_piece: str) -> str:
        pooled = self.graph.node("Tanh", self.linear("pretrained.classifier.dense", first_piece))
        return self.linear("pretrained.classifier.out_proj", pooled)

    def _positions(self, table: Floats) -> str:
        """They are counted from just above the padding id."""
        return super()._positions(table[self.config.get("pad_token_id", 1) + 1 :])


class DebertaV3Nodes(BertNodes):
    root = "pretrained.deberta"
    projection_names = ("query_proj", "key_proj", "value_proj")
    score_terms = 3
    default_epsilon = 1e-7

    def __init__(self, graph: GraphBuilder, network: NetworkParameters, length: str) -> None:
        super().__init__(graph, network, length)
        limit, rows = self.config["max_position_embeddings"], rows_of_distances(self.config)
        window = graph.node("Sub", [limit], length), graph.node("Add", [limit - 1], length)
        self._rising, self._falling = (
            graph.sliced(each, 0, *window) for each in (rows, rows[::-1])
        )
        self._distances = network.weight(f"{self.root}.encoder.rel_embeddings")
        if network.has(norm := f"{self.root}.encoder.LayerNorm"):
            centred = self._distances - self._distances.mean(axis=1, keepdims=True)
            spread = np.sqrt(centred.var(axis=1, keepdims=True) + self.epsilon)
            self._distances = centred / spread * network.weight(norm) + network.bias(norm)
        self._last = graph.node("Sub", length, [1])
        self._by_rows = graph.node("Concat", [self.heads], length, [-1], axis=0)

    def scores(self, layer: str, queries: str, keys: str) -> str:
        graph = self.graph
        as_queries, as_keys = (
            (self._distances @ weight.T + bias).reshape(-1, self.heads, self.head_width)
            for weight, bias in self.projections(layer)[:2]
        )
        to_place = self._by_place(queries, as_keys, self._falling)
        from_place = graph.transposed(self._by_place(keys, as_queries, self._rising), 0, 2, 1)
        return graph.node("Add", graph.node("Add", self._dot(queries, keys), to_place), from_place)

    def classify(self, first_piece: str) -> str:
        pooled = self.linear("pretrained.pooler.dense", first_piece)
        return self.linear("pretrained.classifier", self.activated("pooler_hidden_act", pooled))

    def _by_place(self, vectors: str, table: Floats, rows: str) -> str:
        """Scores each piece against the 2n − 1 distances, and keeps the n that it has to others."""
        graph = self.graph
        distances = graph.node("Gather", table.transpose(1, 0, 2), rows, axis=1)
        flat = graph.node("Reshape", self._dot(vectors, distances), [self.heads, -1])
        # Rows that are one shorter shift each by one, which costs far less than a gather.
        shifted = graph.node("Reshape", graph.sliced(flat, 1, self._last, -1), self._by_rows)
        return graph.sliced(shifted, 2, 0, self.length)


FAMILY_NODES: dict[str, type[BertNodes]] = {
    "bert": BertNodes,
    "roberta": RobertaNodes,
    "xlm-roberta": RobertaNodes,
    "deberta-v2": DebertaV3Nodes,
}


def rows_of_distances(config: Any) -> NDArray[np.int64]:
    """DeBERTa's embedding for each distance, rising. Far ones share rows, on a log scale."""
    limit, buckets = config["max_position_embeddings"], config["position_buckets"]
    farthest = config.get("max_relative_positions", -1)
    farthest, near = farthest if farthest > 0 else limit, buckets // 2
    distances = np.arange(1 - limit, limit)
    # In float32, to round as transformers does.
    ratios = np.abs(distances).clip(min=near).astype(np.float32) / near
    steps = np.ceil(np.log(ratios) / np.log(np.float32((farthest - 1) / near)) * (near - 1))
    rows = np.where(np.abs(distances) <= near, distances, (steps + near) * np.sign(distances))
    return (rows.astype(np.int64) + buckets).clip(0, 2 * buckets - 1)
