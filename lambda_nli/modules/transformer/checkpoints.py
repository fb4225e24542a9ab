"""Opens a pretrained model by its hub name or its folder, an outline, or `random:WIDTH`."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import torch
import transformers
from tokenizers import Tokenizer
from transformers import PretrainedConfig, PreTrainedModel

from lambda_nli.errors import LambdaNliError
from lambda_nli.files import hub
from lambda_nli.modules.transformer import outlines, random_encoder

_DEFAULT_POSITIONS = 512
# These count positions from just above the padding id.
_OFFSET_POSITIONS = ("roberta", "xlm-roberta", "camembert", "mpnet")


def load_config(source: str) -> PretrainedConfig:
    """That of a hub model records its commit, and so does an outline that is made from it."""
    if random_encoder.is_named(source):
        return random_encoder.config(source)
    with opening(source) as folder:
        config = transformers.AutoConfig.from_pretrained(folder, trust_remote_code=False)
    setattr(config, outlines.COMMIT_KEY, hub.commit_of(source, folder))
    return config


def load_tokenizer(source: str) -> Tokenizer:
    if random_encoder.is_named(source):
        return random_encoder.tokenizer()
    if outlines.is_outline(source):
        return outlines.read_tokenizer(source)
    with opening(source) as folder:
        tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
    if not tokenizer.is_fast:
        raise LambdaNliError(f"{source} has no fast tokenizer, so its pieces have no offsets")
    return tokenizer.backend_tokenizer


def load_classifier(source: str, config: PretrainedConfig) -> PreTrainedModel:
    """The weights of the very commit that `config` came from."""
    if random_encoder.is_named(source):
        return random_encoder.classifier(config)
    classifier = transformers.AutoModelForSequenceClassification
    options = {"trust_remote_code": False, "dtype": torch.float32}
    with opening(hub.pinned(source, commit_of(config)), with_weights=True) as folder:
        if outlines.is_outline(source):
            return classifier.from_config(config, **options)
        return classifier.from_pretrained(
            folder, config=config, ignore_mismatched_sizes=True, **options
        )


def commit_of(config: PretrainedConfig) -> str | None:
    return getattr(config, outlines.COMMIT_KEY, None)


def max_pieces(config: PretrainedConfig) -> int:
    positions = getattr(config, "max_position_embeddings", _DEFAULT_POSITIONS)
    offset = (config.pad_token_id or 0) + 1 if config.model_type in _OFFSET_POSITIONS else 0
    return positions - offset


def output_names(config: PretrainedConfig) -> tuple[str, ...]:
    return tuple(str(name) for _, name in sorted((config.id2label or {}).items()))


def digest(tensors: Iterable[torch.Tensor]) -> bytes:
    total = hashlib.sha256()
    for tensor in tensors:
        total.update(tensor.detach().cpu().contiguous().numpy().data)
    return total.digest()


@contextmanager
def opening(source: str, *, with_weights: bool = False) -> Iterator[Path]:
    """Gives the folder for `from_pretrained`, and turns its failures into our errors."""
    folder = hub.model_folder(source, with_weights=with_weights)
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()  # it warns of each new head
    try:
        with hub.reading(source, folder):
            yield folder
    finally:
        transformers.logging.set_verbosity(verbosity)
