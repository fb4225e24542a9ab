"""A pretrained sequence classifier with lambda attention between premise and hypothesis.

`runtime.graphs.network` writes the same forward pass in ONNX, and must change with it.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from transformers import PreTrainedModel

from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer import adapters, checkpoints
from lambda_nli.modules.transformer.families import Bert, family_of
from lambda_nli.modules.transformer.gate import HeadGate
from lambda_nli.text.pieces import Column, Fate, Side
from lambda_nli.text.quantities.relations import Relation
from lambda_nli.text.shapes import Shape

_MASKED = -1e9
_FATES = 1 << len(Fate)


@dataclass(frozen=True)
class Additions:
    """What is added to the pretrained model. None of it changes an answer until it is trained."""

    match_weight: float | None = None
    fates: bool = False
    adapter_rank: int | None = None
    top_layers: int | None = None
    relations: bool = False

    def __post_init__(self) -> None:
        for name in ("match_weight", "adapter_rank", "top_layers"):
            if (value := getattr(self, name)) is not None and value <= 0:
                raise LambdaNliError(f"{name} must be above 0, or null")


class LayerScores(NamedTuple):
    """Before softmax, each (batch, heads or 1, pieces, pieces)."""

    vector: Tensor
    symbolic: Tensor
    mixed: Tensor
    share: Tensor  # λ


def mean_scores(layers: Sequence[LayerScores]) -> LayerScores:
    """Over layers and heads: each (batch, pieces, pieces)."""
    by_part = zip(*layers, strict=True)
    return LayerScores(*(torch.cat(part, dim=1).mean(dim=1) for part in by_part))


class _Pair(NamedTuple):
    padding: Tensor  # (batch, 1, 1, pieces), added to scores
    across: Tensor  # (batch, 1, pieces, pieces), 1 between premise and hypothesis
    symbolic: Tensor  # likewise: w · match
    sided_shapes: Tensor  # (batch, pieces)
    sided_fates: Tensor
    sided_relations: Tensor
    length: int

    def rows(self, chosen: Tensor) -> "_Pair":
        return _Pair._make([*(part[chosen] for part in self[:-1]), self.length])


class LambdaTransformer(nn.Module):
    """`label_rows` picks the head's outputs in the order wanted.

    With adapters, the pretrained weights are frozen, and the head too unless `new_head`.
    """

    def __init__(
        self,
        pretrained: PreTrainedModel,
        additions: Additions,
        label_rows: Sequence[int],
        new_head: bool,
    ) -> None:
        super().__init__()
        self.pretrained = pretrained
        self.additions = additions
        self.label_rows = list(label_rows)
        self.has_new_head = new_head
        family = family_of(pretrained.config)
        self.family = family(pretrained) if family else None
        self.gates = nn.ModuleDict()
        self.fates = nn.ModuleDict()
        self._first_layer = 0
        if self.family:
            self._add_parts(self.family, new_head)
        elif additions != Additions():
            raise LambdaNliError(
                "lambda attention and adapters need a BERT, RoBERTa or DeBERTa-v3 model, "
                f"and this one is a {pretrained.config.model_type}"
            )
        self.register_state_dict_post_hook(_leave_out_frozen)
        self.register_load_state_dict_pre_hook(_fill_in_frozen)

    def _add_parts(self, family: Bert, new_head: bool) -> None:
        depth, width = len(family.layers), self.pretrained.config.hidden_size
        self._first_layer = max(0, depth - (self.additions.top_layers or depth))
        if self.additions.adapter_rank:
            layers = range(self._first_layer, depth)
            adapters.add(self.pretrained, self.additions.adapter_rank, layers, new_head)
        if self.additions.match_weight:
            # The head reads only the first piece, so a gate in the last layer would be idle.
            for number in range(self._first_layer, depth - 1):
                self.gates[str(number)] = HeadGate(width, family.heads)
        flags = {"order": _FATES, "shape": 2 * len(Shape)} if self.additions.fates else {}
        if self.additions.relations:
            flags["relation"] = len(Relation)
        for name, rows in flags.items():
            zeros = torch.zeros(len(Side) * rows, width)
            self.fates[name] = nn.Embedding.from_pretrained(zeros, freeze=False)

    def forward(self, pieces: Tensor, scores: list[LayerScores] | None = None) -> Tensor:
        """Logits for (batch, pieces, Column). `scores` receives those of the upper layers."""
        if not self.family:
            return self._stock_logits(pieces)
        pair = self._describe(pieces)
        return self._upper(self._lower(pieces, pair), pair, scores)

    def with_base_logits(self, pieces: Tensor, rows: Tensor) -> tuple[Tensor, Tensor]:
        """Also gives the untouched model's logits for some rows, sharing the frozen layers."""
        pair = self._describe(pieces)
        hidden = self._lower(pieces, pair)
        with torch.no_grad(), self._as_pretrained():
            base = self._upper(hidden[rows], pair.rows(rows), None)
        return self._upper(hidden, pair, None), base

    def frozen_weights(self) -> dict[str, Tensor]:
        """What comes from the pretrained model unchanged, and so is not stored."""
        return {
            name: weight for name, weight in self.named_parameters() if not weight.requires_grad
        }

    def base_digest(self) -> bytes:
        frozen = self.frozen_weights()
        return checkpoints.digest(frozen[name] for name in sorted(frozen))

    def _describe(self, pieces: Tensor) -> _Pair:
        sides, values = pieces[..., Column.SIDE], pieces[..., Column.VALUE]
        across = sides.unsqueeze(2) + sides.unsqueeze(1) == int(Side.PREMISE + Side.HYPOTHESIS)
        matches = (values.unsqueeze(2) == values.unsqueeze(1)) & across
        relations = sides * len(Relation)
        if self.additions.relations:
            relations = relations + pieces[..., Column.RELATION]
            links = pieces[..., Column.LINK]
            is_linked = (links.unsqueeze(2) == links.unsqueeze(1)) & (links != 0).unsqueeze(1)
            matches = matches | (is_linked & across)
        return _Pair(
            padding=(sides == Side.PADDING.value)[:, None, None].float() * _MASKED,
            across=across.unsqueeze(1).float(),
            symbolic=matches.unsqueeze(1).float() * (self.additions.match_weight or 0.0),
            sided_shapes=sides * len(Shape) + pieces[..., Column.SHAPE],
            sided_fates=sides * _FATES + pieces[..., Column.FATE],
            sided_relations=relations,
            length=pieces.size(1),
        )

    def _lower(self, pieces: Tensor, pair: _Pair) -> Tensor:
        assert self.family
        hidden = self.family.embed(self._piece_ids(pieces), self._type_ids(pieces))
        for number in range(self._first_layer):
            hidden = self._layer(number, hidden, pair, None)
        return hidden

    def _upper(self, hidden: Tensor, pair: _Pair, scores: list[LayerScores] | None) -> Tensor:
        assert self.family
        if "order" in self.fates:
            matched = pair.sided_fates % 2  # Fate.MATCHED is the lowest bit
            by_shape = self.fates["shape"](2 * pair.sided_shapes + matched)
            hidden = hidden + self.fates["order"](pair.sided_fates) + by_shape
        if "relation" in self.fates:
            hidden = hidden + self.fates["relation"](pair.sided_relations)
        for number in range(self._first_layer, len(self.family.layers)):
            hidden = self._layer(number, hidden, pair, scores)
        return self.family.classify(hidden)[:, self.label_rows]

    def _layer(
        self, number: int, hidden: Tensor, pair: _Pair, scores: list[LayerScores] | None
    ) -> Tensor:
        assert self.family
        layer = self.family.layers[number]
        queries, keys, values = self.family.project(layer, hidden)
        mixed = vector = self.family.scores(number, queries, keys, pair.length)
        opening = vector.new_zeros(())
        if str(number) in self.gates:
            opening = self.gates[str(number)](hidden, pair.sided_shapes) * pair.across
            mixed = vector + opening * (pair.symbolic - vector)
        weights = layer.attention.self.dropout((mixed + pair.padding).softmax(dim=-1))
        if number == len(self.family.layers) - 1:
            weights, hidden = weights[:, :, :1], hidden[:, :1]
        elif scores is not None:
            scores.append(LayerScores(vector, pair.symbolic, mixed, 1 - opening.expand_as(vector)))
        gathered = (weights @ values).transpose(1, 2).reshape(len(hidden), -1, int(hidden.size(2)))
        attended = layer.attention.output(gathered, hidden)
        return layer.output(layer.intermediate(attended), attended)

    def _stock_logits(self, pieces: Tensor) -> Tensor:
        inputs: dict[str, Any] = {
            "input_ids": self._piece_ids(pieces),
            "attention_mask": (pieces[..., Column.SIDE] != Side.PADDING.value).long(),
        }
        if getattr(self.pretrained.config, "type_vocab_size", 0) > 1:
            inputs["token_type_ids"] = self._type_ids(pieces)
        return self.pretrained(**inputs).logits[:, self.label_rows]

    def _piece_ids(self, pieces: Tensor) -> Tensor:
        padding = pieces[..., Column.SIDE] == Side.PADDING.value
        return pieces[..., Column.PIECE].masked_fill(
            padding, self.pretrained.config.pad_token_id or 0
        )

    def _type_ids(self, pieces: Tensor) -> Tensor:
        return pieces[..., Column.TYPE] * int(self.pretrained.config.type_vocab_size > 1)

    @contextmanager
    def _as_pretrained(self) -> Iterator[None]:
        added, training = (self.gates, self.fates), self.training
        self.gates, self.fates = nn.ModuleDict(), nn.ModuleDict()
        self.eval()
        try:
            with adapters.switched_off(self.pretrained):
                yield
        finally:
            self.gates, self.fates = added
            self.train(training)


def _leave_out_frozen(network: LambdaTransformer, state: dict, prefix: str, *_: Any) -> None:
    for name in network.frozen_weights():
        del state[prefix + name]


def _fill_in_frozen(network: LambdaTransformer, state: dict, prefix: str, *_: Any) -> None:
    state.update({prefix + name: weight for name, weight in network.frozen_weights().items()})
