"""A pretrained encoder as a pair classifier: the BERT baseline, and the lambda transformer."""

from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import Model
from torch import Tensor
from torch.nn.functional import kl_div

from lambda_nli.files import hub
from lambda_nli.files.cache import made_once
from lambda_nli.models.pair_classifier import PairClassifier
from lambda_nli.modules.transformer import building, checkpoints
from lambda_nli.modules.transformer.network import Additions, LayerScores, mean_scores
from lambda_nli.modules.transformer.outlines import (
    OUTLINE_FOLDER,
    base_commit,
    is_outline,
    write_outline,
)

# Every head's scores are kept until they are averaged: gigabytes, for a batch of long pairs.
_PIECES_PER_PASS = 2048
_SOFTENING = 2.0
_TRAINED_WEIGHTS = ("weights.th", "best.th")


@Model.register("nli_transformer")
class TransformerClassifier(PairClassifier):
    """A pretrained encoder that reads both sentences as one sequence, from `nli_pieces`.

    With every option off it is plain fine-tuning. Gates, match flags and adapters need a BERT,
    RoBERTa or DeBERTa-v3 model, and change no answer until they are trained.

    # Parameters

    pretrained : `str`
        A folder, a hub name, `NAME@COMMIT`, or `random:WIDTH` for an untrained BERT. The archive
        records the commit that a hub name stood for.
    match_weight : `float`, optional
        Turns lambda attention on. It is w in λ · score + (1 − λ) · w · match.
    fates : `bool`, optional (default = `False`)
        Adds match-flag embeddings: whether the other sentence has a token's word, with the same
        neighbours, and in the same order.
    relations : `bool`, optional (default = `False`)
        Adds an embedding of how a token's quantity stands to the other sentence's: equal, follows,
        conflicts and so on. Quantities that are equal or follow also count as a match for λ.
    adapter_rank : `int`, optional
        Freezes the pretrained weights, and trains LoRA adapters of this rank. Only what is trained
        is stored.
    top_layers : `int`, optional (default = all)
        How many of the upper layers get gates and adapters.
    rehearsal_weight : `float`, optional (default = `0`)
        The weight of self-distillation: a pair with no `kind` is trained toward the pretrained
        model's probabilities, in place of its gold label. It needs adapters and an NLI head.
    dropout : `float`, optional
        Replaces every dropout rate of the pretrained model.
    label_order : `list[str]`, optional
        The labels of a head whose outputs are named `LABEL_0` or the like. Without it, such a head
        is replaced.
    bfloat16 : `bool`, optional (default = `False`)
        Trains in bfloat16 on a CPU that has it.
    """

    default_predictor = "nli_pieces"
    base_digest: Tensor

    def __init__(
        self,
        vocab: Vocabulary,
        pretrained: str,
        match_weight: float | None = None,
        fates: bool = False,
        adapter_rank: int | None = None,
        top_layers: int | None = None,
        rehearsal_weight: float = 0.0,
        dropout: float | None = None,
        label_order: list[str] | None = None,
        relations: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.source = self._source(pretrained, needs_weights=adapter_rank is not None)
        additions = Additions(match_weight, fates, adapter_rank, top_layers, relations)
        self.network, labels = building.build_network(
            self.source, additions, self.labels, label_order
        )
        self.set_labels(labels)
        if rehearsal_weight and (self.network.has_new_head or not adapter_rank):
            raise ConfigurationError("rehearsal needs adapter_rank, and a model with an NLI head")
        self._rehearsal_weight = rehearsal_weight
        for module in self.network.modules():
            if dropout is not None and isinstance(module, torch.nn.Dropout):
                module.p = dropout
        self.register_buffer("base_digest", torch.tensor(list(self.network.base_digest())))
        self.register_load_state_dict_pre_hook(_refuse_other_base)
        if self.serialization_dir:
            made_once(Path(self.serialization_dir, OUTLINE_FOLDER), self._write_outline)
        self.train()  # transformers hands its models over in evaluation mode

    def forward(
        self, pieces: Tensor, label: Tensor | None = None, kind: list[str] | None = None
    ) -> dict[str, Tensor]:
        if label is None:
            rows = max(1, _PIECES_PER_PASS // pieces.size(1))
            parts = list(map(self._answers, pieces.split(rows)))
            return {key: torch.cat([part[key] for part in parts]) for key in parts[0]}
        if self._rehearsal_weight and self.training and kind and not all(kind):
            return self._rehearsal(pieces, label, kind)
        with self.training_precision():
            logits = self.network(pieces)
        return self.verdict(logits.float(), label, kind)

    def _answers(self, pieces: Tensor) -> dict[str, Tensor]:
        scores: list[LayerScores] = []
        output = self.verdict(self.network(pieces, scores), None, None)
        return output | (mean_scores(scores)._asdict() if scores else {})

    def _rehearsal(self, pieces: Tensor, label: Tensor, kind: list[str]) -> dict[str, Tensor]:
        replayed = torch.tensor([not name for name in kind], device=pieces.device)
        with self.training_precision():
            logits, base = (
                part.float() for part in self.network.with_base_logits(pieces, replayed)
            )
        drift = self._rehearsal_weight * _divergence(logits[replayed], base)
        taught = self.losses(logits[~replayed], label[~replayed]).sum()
        return self.verdict(logits, label, kind) | {"loss": (drift + taught) / len(kind)}

    def _source(self, pretrained: str, needs_weights: bool) -> str:
        """An archive or a resumed run has an outline, which replaces the base or pins it."""
        outline = Path(self.serialization_dir or "", OUTLINE_FOLDER)
        if not (self.serialization_dir and is_outline(outline)):
            return pretrained
        if needs_weights:
            return hub.base_of_adapters(pretrained, base_commit(outline))
        is_trained = any((outline.parent / name).exists() for name in _TRAINED_WEIGHTS)
        return str(outline) if is_trained else pretrained

    def _write_outline(self, folder: Path) -> None:
        tokenizer = checkpoints.load_tokenizer(self.source)
        write_outline(folder, self.network.pretrained.config, tokenizer)


def _divergence(logits: Tensor, base: Tensor) -> Tensor:
    """Softened, since a model is so sure of its own training pairs that they would hold nothing."""
    own, wanted = ((each / _SOFTENING).log_softmax(dim=-1) for each in (logits, base))
    return kl_div(own, wanted, reduction="sum", log_target=True) * _SOFTENING**2


def _refuse_other_base(model: TransformerClassifier, state: dict[str, Tensor], *_: Any) -> None:
    found, expected = model.base_digest, state.get("base_digest", model.base_digest)
    hub.check_base(model.source, bytes(found.tolist()), bytes(expected.tolist()))
