"""A pretrained encoder as a pair classifier: the BERT baseline, and the lambda transformer."""

from pathlib import Path
from typing import Any

import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import Model
from torch import Tensor
from torch.nn.functional import kl_div

from lambda_nli.files.cache import made_once
from lambda_nli.models.pair_classifier import PairClassifier
from lambda_nli.modules.transformer import building, checkpoints
from lambda_nli.modules.transformer.network import Additions, LayerScores, mean_scores
from lambda_nli.modules.transformer.outlines import OUTLINE_FOLDER, is_outline, write_outline

# Every head's scores are kept until they are averaged: gigabytes, for a batch of long pairs.
_PIECES_PER_PASS = 2048
_SOFTENING = 2.0
_TRAINED_WEIGHTS = ("weights.th", "best.th")


@Model.register("nli_transformer")
class TransformerClassifier(PairClassifier):
    """With `adapter_rank`, only what is added to the pretrained model is trained and stored.

    With `rehearsal_weight`, a pair that has no `kind` is trained toward the pretrained model's own
    probabilities in place of its gold label.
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
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.source = self._source(pretrained, needs_weights=adapter_rank is not None)
        additions = Additions(match_weight, fates, adapter_rank, top_layers)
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
        """A run keeps the model's outline, so that a wholly trained one needs nothing else."""
        if not self.serialization_dir or needs_weights:
            return pretrained
        run = Path(self.serialization_dir)
        is_trained = any((run / name).exists() for name in _TRAINED_WEIGHTS)
        outline = run / OUTLINE_FOLDER
        return str(outline) if is_trained and is_outline(outline) else pretrained

    def _write_outline(self, folder: Path) -> None:
        tokenizer = checkpoints.load_tokenizer(self.source)
        write_outline(folder, self.network.pretrained.config, tokenizer)


def _divergence(logits: Tensor, base: Tensor) -> Tensor:
    """Softened, since a model is so sure of its own training pairs that they would hold nothing."""
    own, wanted = ((each / _SOFTENING).log_softmax(dim=-1) for each in (logits, base))
    return kl_div(own, wanted, reduction="sum", log_target=True) * _SOFTENING**2


def _refuse_other_base(model: TransformerClassifier, state: dict[str, Tensor], *_: Any) -> None:
    found, expected = model.base_digest, state.get("base_digest", model.base_digest)
    building.check_base(model.source, bytes(found.tolist()), bytes(expected.tolist()))
