"""An end-to-end memory network whose memories are other pairs (Billovits and Eric 2016)."""

import random
from collections.abc import Iterable
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import TextFieldTensors, Vocabulary
from allennlp.models import Model
from torch import Tensor

from lambda_nli.data.labels import LABELS
from lambda_nli.errors import LambdaNliError
from lambda_nli.models.sentence_vectors import SentenceVectorModel, word_ids
from lambda_nli.modules.memory.bank import MemoryBank, StoredPair, WordIds
from lambda_nli.modules.memory.hops import MemoryHops
from lambda_nli.modules.memory.selectors import MemorySelector, Query, require_count
from lambda_nli.modules.memory.temporal import TemporalEncoding

_SHOWN_MEMORIES = 10
_SHOWN_DECIMALS = 7


@Model.register("nli_memnet")
class MemoryNetwork(SentenceVectorModel):
    """Attends over training pairs, which are encoded by the same weights as the pair to classify.

    The `fill_memory` callback gives it those pairs. No pair ever reads a memory that has its own
    words.

    # Parameters

    embedder : `TextFieldEmbedder`
        Embeds the words, with one token embedder named "tokens".
    encoder : `Seq2VecEncoder`
        Turns a sentence into one vector. The model supplies its input width.
    memory : `MemorySelector`
        Chooses the memories that a pair reads: `empty`, `fixed`, `nearest` or `global`.
    hops : `int`, optional (default = `3`)
        How many times the memory is read.
    temporal_filters : `int`, optional (default = `1`)
        How many learnt filters join premise and hypothesis into one vector. With more than 1,
        attention mixes them for each pair.
    forget_gate : `bool`, optional (default = `False`)
        Gates what the hops read before it is added to the pair's vector.
    sparse : `bool`, optional (default = `False`)
        Uses sparsemax in place of softmax, for thousands of memories.
    memory_labels : `bool`, optional (default = `False`)
        Adds an embedding of its label to each memory.
    sharpness : `float`, optional (default = `1.0`)
        Multiplies the attention scores (an inverse temperature), for an encoder whose vectors have
        a small norm.
    dropout : `float`, optional (default = `0.0`)
        Applied to the sentence vectors.
    bfloat16 : `bool`, optional (default = `False`)
        Trains in bfloat16 on CPUs that have it. Evaluation is always in float32.
    """

    is_filled: Tensor

    def __init__(
        self,
        vocab: Vocabulary,
        memory: MemorySelector,
        hops: int = 3,
        temporal_filters: int = 1,
        forget_gate: bool = False,
        sparse: bool = False,
        memory_labels: bool = False,
        sharpness: float = 1.0,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        require_count("hops", hops)
        require_count("temporal_filters", temporal_filters)
        if not sharpness > 0:
            raise ConfigurationError(f"sharpness must be above 0, not {sharpness}")
        width = self.encoder.get_output_dim()
        self.bank = MemoryBank()
        self.memory = memory
        self.temporal = TemporalEncoding(width, temporal_filters)
        # At softmax's scale, sparsemax puts all weight on one memory, and passes no gradient.
        self.hops = MemoryHops(scale=sharpness * width ** (-1.5 if sparse else -0.5), sparse=sparse)
        self._hop_count = hops
        self.to_logits = torch.nn.Linear(width, len(self.labels))
        self.gate = torch.nn.Linear(2 * width, width) if forget_gate else None
        self.label_vectors = torch.nn.Embedding(len(LABELS), width) if memory_labels else None
        self.register_buffer("is_filled", torch.tensor(False))

    def fill_memory(self, pairs: Iterable[StoredPair]) -> None:
        """Keeps a sample of the distinct pairs, drawn by torch's seed."""
        distinct = list({pair[:2]: pair for pair in sorted(pairs)}.values())
        random.Random(torch.initial_seed()).shuffle(distinct)
        kept = distinct[: self.memory.capacity]
        self.bank.fill(kept if self.label_vectors else [StoredPair(*pair[:2]) for pair in kept])
        self.memory.start(self.bank)
        self.is_filled.fill_(True)

    def forward(  # type: ignore[override]
        self,
        premise: TextFieldTensors,
        hypothesis: TextFieldTensors,
        label: Tensor | None = None,
        kind: list[str] | None = None,
        **unused_features: Tensor,
    ) -> dict[str, Tensor]:
        if not self.is_filled:
            raise LambdaNliError('the memory was never filled; add the callback "fill_memory"')
        words = word_ids(premise), word_ids(hypothesis)
        query = Query(*words, own_row=self.bank.find(*words))
        rows = self.memory(self.bank, query)
        with self.training_precision():
            pair, memories = self._encode_pairs(query, rows)
        layers = [memories.float()] * (self._hop_count + 1)
        reading = self.hops(pair.float(), layers, mask=rows != query.own_row.unsqueeze(1))
        weights = torch.stack(reading.weights, dim=1).detach()  # (batch, hops, memories)
        if self.training:
            self.memory.observe(rows, weights)
        logits = self.to_logits(self._gated(pair.float(), reading.state))
        return self.verdict(logits, label, kind) | {
            "memory_rows": rows.expand(len(pair), -1),
            "memory_weights": weights,
        }

    def _encode_pairs(self, query: Query, rows: Tensor) -> tuple[Tensor, Tensor]:
        """The query (batch, width), and the memories in the shape of `rows`, each encoded once."""
        if not rows.numel():
            pair = self.temporal(*self.encode(query.premise, query.hypothesis))
            return pair, pair.new_zeros(*rows.shape, pair.size(-1))
        distinct, places = rows.unique(return_inverse=True)
        sentences = self.encode(query.premise, query.hypothesis, *self.bank.take(distinct))
        memories = self.temporal(*sentences[2:])
        if self.label_vectors:
            memories = memories + self.label_vectors(self.bank.labels[distinct])
        return self.temporal(*sentences[:2]), torch.nn.functional.embedding(places, memories)

    def _gated(self, pair: Tensor, state: Tensor) -> Tensor:
        if not self.gate:
            return state
        read = state - pair
        return pair + self.gate(torch.cat([pair, read], dim=-1)).sigmoid() * read

    def make_output_human_readable(self, output_dict: dict[str, Any]) -> dict[str, Any]:
        """Adds `memories`: for each pair and hop, those with the most weight, heaviest first."""
        weights, order = output_dict["memory_weights"].sort(dim=-1, descending=True, stable=True)
        rows = output_dict["memory_rows"].unsqueeze(1).expand_as(order).gather(-1, order)
        shown = (each[..., :_SHOWN_MEMORIES].tolist() for each in (rows, weights))
        memories = [list(map(self._describe_hop, *pair)) for pair in zip(*shown, strict=True)]
        return output_dict | {"memories": memories}

    def _describe_hop(self, rows: list[int], weights: list[float]) -> list[dict[str, Any]]:
        described = []
        for row, weight in zip(rows, weights, strict=True):
            if rounded := round(weight, _SHOWN_DECIMALS):
                premise, hypothesis, label = self.bank.pairs[row]
                texts = {"premise": self._text(premise), "hypothesis": self._text(hypothesis)}
                labelled = {"label": LABELS[label]} if self.label_vectors else {}
                described.append({**texts, **labelled, "weight": rounded})
        return described

    def _text(self, words: WordIds) -> str:
        # A word that the vocabulary left out has a negative id, and 1 names the unknown token.
        return " ".join(self.vocab.get_token_from_index(max(word, 1)) for word in words)
