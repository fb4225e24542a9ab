"""Builds a network, and the `PieceCutter` that tokenizes its input, from a pretrained model."""

from collections.abc import Sequence

from torch import nn

from lambda_nli.data.labels import LABELS, head_labels
from lambda_nli.modules.transformer import checkpoints
from lambda_nli.modules.transformer.network import Additions, LambdaTransformer
from lambda_nli.text.pieces import PieceCutter


def load_cutter(source: str) -> PieceCutter:
    limit = checkpoints.max_pieces(checkpoints.load_config(source))
    return PieceCutter(checkpoints.load_tokenizer(source), limit)


def build_network(
    source: str,
    additions: Additions,
    new_labels: Sequence[str],
    label_order: Sequence[str] | None = None,
) -> tuple[LambdaTransformer, tuple[str, ...]]:
    """The network and its labels: those of an NLI head, else `new_labels` on a new head."""
    config = checkpoints.load_config(source)
    own_labels = head_labels(checkpoints.output_names(config), label_order)
    head = own_labels or list(new_labels)
    config.id2label = dict(enumerate(head))
    config.label2id = {label: row for row, label in enumerate(head)}
    pretrained = checkpoints.load_classifier(source, config)
    if not own_labels:
        _reset_last_layer(pretrained)
    labels = tuple(label for label in LABELS if label in head)
    rows = [head.index(label) for label in labels]
    return LambdaTransformer(pretrained, additions, rows, new_head=not own_labels), labels


def _reset_last_layer(model: nn.Module) -> None:
    """A head for another task may have the right size, but its outputs mean something else."""
    *_, last = (module for module in model.modules() if isinstance(module, nn.Linear))
    last.reset_parameters()
