"""Opens a pretrained model by its hub name or its folder, an outline, or `random:WIDTH`."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch
import transformers
from huggingface_hub import snapshot_download
from tokenizers import Tokenizer
from transformers import PretrainedConfig, PreTrainedModel

from lambda_nli.data.labels import ENTAILMENT, NOT_ENTAILMENT, THREE_WAY, LabelReader
from lambda_nli.environment import is_offline
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer import outlines, random_encoder

_DEFAULT_POSITIONS = 512
# These count positions from just above the padding id.
_OFFSET_POSITIONS = ("roberta", "xlm-roberta", "camembert", "mpnet")


def load_config(source: str) -> PretrainedConfig:
    if random_encoder.is_named(source):
        return random_encoder.config(source)
    with opening(source) as options:
        return transformers.AutoConfig.from_pretrained(source, **options)


def load_tokenizer(source: str) -> Tokenizer:
    if random_encoder.is_named(source):
        return random_encoder.tokenizer()
    if outlines.is_outline(source):
        return outlines.read_tokenizer(source)
    with opening(source) as options:
        tokenizer = transformers.AutoTokenizer.from_pretrained(source, **options)
    if not tokenizer.is_fast:
        raise LambdaNliError(f"{source} has no fast tokenizer, so its pieces have no offsets")
    return tokenizer.backend_tokenizer


def load_classifier(source: str, config: PretrainedConfig) -> PreTrainedModel:
    if random_encoder.is_named(source):
        return random_encoder.classifier(config)
    classifier = transformers.AutoModelForSequenceClassification
    with opening(source) as options:
        if outlines.is_outline(source):
            return classifier.from_config(config, trust_remote_code=False, dtype=torch.float32)
        return classifier.from_pretrained(
            source, config=config, ignore_mismatched_sizes=True, dtype=torch.float32, **options
        )


def fetch_revision(name: str, revision: str) -> str:
    """The folder of one commit of a hub model."""
    with opening(name) as options:
        return snapshot_download(
            name,
            revision=revision,
            allow_patterns=["*.json", "*.txt", "*.model", "model*.safetensors"],
            local_files_only=options["local_files_only"],
        )


def max_pieces(config: PretrainedConfig) -> int:
    positions = getattr(config, "max_position_embeddings", _DEFAULT_POSITIONS)
    offset = (config.pad_token_id or 0) + 1 if config.model_type in _OFFSET_POSITIONS else 0
    return positions - offset


def nli_labels(config: PretrainedConfig, order: Sequence[str] | None = None) -> list[str] | None:
    """The labels of an NLI head, in its own order. None if the model has no such head."""
    names = [name for _, name in sorted((config.id2label or {}).items())]
    try:
        reader = LabelReader(order)
        labels = [str(reader.read(code)) for code in (range(len(names)) if order else names)]
    except LambdaNliError:
        if order:
            raise
        return None
    if sorted(labels) in (sorted(THREE_WAY), [ENTAILMENT, NOT_ENTAILMENT]):
        return labels
    if order:
        raise LambdaNliError(f"label_order must name all {len(names)} labels of the model's head")
    return None


def digest(tensors: Iterable[torch.Tensor]) -> bytes:
    total = hashlib.sha256()
    for tensor in tensors:
        total.update(tensor.detach().cpu().contiguous().numpy().data)
    return total.digest()


@contextmanager
def opening(source: str) -> Iterator[dict[str, Any]]:
    """Gives the options for `from_pretrained`, and turns its failures into our errors."""
    offline = is_offline()
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # it warns of each new head
    try:
        yield {"local_files_only": offline, "trust_remote_code": False}
    except (OSError, ValueError, TypeError) as error:
        cause = str(error).strip().partition("\n")[0]
        if not Path(source).is_dir() and offline:
            cause = "it is no folder, it has not been downloaded, and LAMBDA_NLI_OFFLINE is set"
        raise LambdaNliError(f"cannot load the pretrained model {source}: {cause}") from None
    finally:
        transformers.logging.set_verbosity(verbosity)
