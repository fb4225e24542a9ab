"""`LambdaTransformer.forward` as ONNX nodes, for one pair with no padding."""

from collections.abc import Callable

import numpy as np
import onnx

from lambda_nli.runtime.graphs.builder import GraphBuilder
from lambda_nli.runtime.graphs.families import FAMILY_NODES
from lambda_nli.runtime.graphs.parameters import Floats, NetworkParameters
from lambda_nli.runtime.sessions import MAPS
from lambda_nli.text.pieces import Column, Fate, Side, column_count
from lambda_nli.text.quantities.relations import Relation
from lambda_nli.text.shapes import Shape

# Adds the nodes of a linear map, given its name, inputs, weight and bias.
Product = Callable[[GraphBuilder, str, str, Floats, Floats], str]

PIECES = "pieces"
_FATES = 1 << len(Fate)
_LEAK = 0.1


class NetworkNodes:
    """`outputs` has the logits and, where the network has upper layers to show, its `MAPS`."""

    def __init__(self, network: NetworkParameters, product: Product) -> None:
        self.graph = graph = GraphBuilder()
        self._network, self._product = network, product
        self._reads_relations = network.has("fates.relation")
        columns = column_count(self._reads_relations)
        self.inputs = [
            onnx.helper.make_tensor_value_info(PIECES, onnx.TensorProto.INT64, ["n", columns])
        ]
        self._columns = [graph.node("Gather", PIECES, number, axis=1) for number in range(columns)]
        length = graph.node("Shape", PIECES, end=1)
        self._family = FAMILY_NODES[network.config["model_type"]](graph, network, length)
        self._across, self._symbolic = self._matches()
        self._shapes = self._sided(Column.SHAPE, len(Shape))
        self._depth: int = network.config["num_hidden_layers"]
        self._first_upper = max(0, self._depth - (network.top_layers or self._depth))
        self._maps: list[tuple[str, ...]] = []
        self.outputs = {"logits": self._logits()}
        if self._maps:
            means = (graph.node("Mean", *by_layer) for by_layer in zip(*self._maps, strict=True))
            self.outputs |= dict(zip(MAPS, means, strict=True))

    def _logits(self) -> str:
        hidden = self._family.embed(self._columns[Column.PIECE], self._columns[Column.TYPE])
        for number in range(self._depth):
            if number == self._first_upper:
                hidden = self._with_flags(hidden)
            hidden = self._layer(number, hidden)
        logits = self.graph.node("Squeeze", self._family.classify(hidden), [0])
        return self.graph.node("Gather", logits, list(self._network.label_rows))

    def _matches(self) -> tuple[str, str]:
        """Both (pieces, pieces): 1 between premise and hypothesis, and w · match."""
        graph, columns = self.graph, self._columns
        sides = self._outer("Add", columns[Column.SIDE])
        across = graph.node("Equal", sides, int(Side.PREMISE + Side.HYPOTHESIS))
        matches = self._outer("Equal", columns[Column.VALUE])
        if self._reads_relations:
            has_link = graph.node("Not", graph.node("Equal", columns[Column.LINK], 0))
            is_linked = graph.node("And", self._outer("Equal", columns[Column.LINK]), has_link)
            matches = graph.node("Or", matches, is_linked)
        matches = graph.as_float(graph.node("And", matches, across))
        weight = float(self._network.match_weight or 0)
        return graph.as_float(across), graph.node("Mul", matches, weight)

    def _outer(self, kind: str, column: str) -> str:
        return self.graph.node(kind, self.graph.node("Unsqueeze", column, [1]), column)

    def _sided(self, column: Column, size: int) -> str:
        offsets = self.graph.node("Mul", self._columns[Column.SIDE], size)
        return self.graph.node("Add", offsets, self._columns[column])

    def _with_flags(self, hidden: str) -> str:
        graph, rows = self.graph, {}
        if self._network.has("fates.order"):
            rows["order"] = self._sided(Column.FATE, _FATES)
            matched = graph.node("Mod", rows["order"], 2)  # Fate.MATCHED is the lowest bit
            rows["shape"] = graph.node("Add", graph.node("Mul", self._shapes, 2), matched)
        if self._reads_relations:
            rows["relation"] = self._sided(Column.RELATION, len(Relation))
        for name, chosen in rows.items():
            flags = graph.node("Gather", self._network.weight(f"fates.{name}"), chosen)
            hidden = graph.node("Add", hidden, flags)
        return hidden

    def _layer(self, number: int, hidden: str) -> str:
        graph, family = self.graph, self._family
        layer = f"{family.root}.encoder.layer.{number}"
        queries, keys, values = self._project(layer, hidden)
        scores = family.scores(layer, queries, keys)
        if number == self._depth - 1:  # the head reads only the first piece
            scores, hidden = graph.sliced(scores, 1, 0, 1), graph.sliced(hidden, 0, 0, 1)
        elif number >= self._first_upper:
            scores = self._mixed(f"gates.{number}", hidden, scores)
        gathered = graph.node("MatMul", graph.node("Softmax", scores), values)
        gathered = graph.node("Reshape", graph.transposed(gathered, 1, 0, 2), [0, -1])
        attended = self._residual(f"{layer}.attention.output", gathered, hidden)
        widened = self._dense(f"{layer}.intermediate", attended)
        return self._residual(f"{layer}.output", family.activated("hidden_act", widened), attended)

    def _project(self, layer: str, hidden: str) -> list[str]:
        """Queries, keys and values from one product."""
        graph, family = self.graph, self._family
        weight, bias = map(np.concatenate, zip(*family.projections(layer), strict=True))
        joined = self._product(graph, f"{layer}.attention.self", hidden, weight, bias)
        heads = graph.node("Reshape", joined, [0, -1, family.head_width])
        return graph.node_with_outputs(3, "Split", graph.transposed(heads, 1, 0, 2), num_outputs=3)

    def _mixed(self, gate: str, hidden: str, vector: str) -> str:
        graph = self.graph
        mixed, mean_opening = vector, graph.node("Mul", self._across, 0.0)
        if self._network.has(f"{gate}.by_state"):
            opening = graph.node("Mul", self._opening(gate, hidden), self._across)
            pull = graph.node("Mul", opening, graph.node("Sub", self._symbolic, vector))
            mixed, mean_opening = graph.node("Add", vector, pull), self._over_heads(opening)
        share = self._one_less(mean_opening)
        self._maps.append(
            (self._over_heads(vector), self._symbolic, self._over_heads(mixed), share)
        )
        return mixed

    def _opening(self, gate: str, hidden: str) -> str:
        """1 − λ, as `HeadGate` gives it."""
        graph, scale = self.graph, self._network.config["hidden_size"] ** -0.5
        by_state = graph.node("Mul", self._family.linear(f"{gate}.by_state", hidden), scale)
        by_shape = graph.node("Gather", self._network.weight(f"{gate}.by_shape"), self._shapes)
        votes = graph.transposed(graph.node("Add", by_state, by_shape), 1, 0)
        as_query, as_key = graph.node_with_outputs(2, "Split", votes, num_outputs=2)
        opening = graph.node(
            "Add", graph.node("Unsqueeze", as_query, [2]), graph.node("Unsqueeze", as_key, [1])
        )
        for _ in range(2):
            opening = graph.node("LeakyRelu", self._one_less(opening), alpha=_LEAK)
        return opening

    def _residual(self, block: str, inputs: str, skipped: str) -> str:
        total = self.graph.node("Add", self._dense(block, inputs), skipped)
        return self._family.normalised(f"{block}.LayerNorm", total)

    def _dense(self, block: str, inputs: str) -> str:
        weight, bias = self._network.weight(f"{block}.dense"), self._network.bias(f"{block}.dense")
        return self._product(self.graph, block, inputs, weight, bias)

    def _over_heads(self, scores: str) -> str:
        return self.graph.node("ReduceMean", scores, [0], keepdims=0)

    def _one_less(self, value: str) -> str:
        return self.graph.node("Sub", 1.0, value)
