"""`random:WIDTH`: an untrained BERT that needs no download, for trying a config out."""

import re
import string

import torch
from tokenizers import Tokenizer
from tokenizers.implementations import BertWordPieceTokenizer
from transformers import (
    AutoModelForSequenceClassification,
    BertConfig,
    PretrainedConfig,
    PreTrainedModel,
)

from lambda_nli.locations import bundled_dir

_NAME = re.compile(r"random:([1-9]\d{0,2})")
_SPECIAL = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]")


def is_named(source: str) -> bool:
    return _NAME.fullmatch(source) is not None


def config(source: str) -> BertConfig:
    width = int(source.partition(":")[2])
    return BertConfig(
        vocab_size=len(_pieces()),
        hidden_size=width,
        intermediate_size=2 * width,
        num_hidden_layers=2,
        initializer_range=width**-0.5,
        num_attention_heads=1 if width % 2 else 2,
    )


def tokenizer() -> Tokenizer:
    ids = {piece: number for number, piece in enumerate(_pieces())}
    return Tokenizer.from_str(BertWordPieceTokenizer(ids).to_str())


def classifier(settings: PretrainedConfig) -> PreTrainedModel:
    """The same weights every time, so that adapters can be stored without them."""
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        return AutoModelForSequenceClassification.from_config(settings)


def _pieces() -> list[str]:
    text = (bundled_dir("fixtures") / "nli" / "train.jsonl").read_text(encoding="utf-8")
    letters = string.ascii_lowercase + string.digits
    words = {*letters, *string.punctuation, *re.findall("[a-z]+", text.lower())}
    return [*_SPECIAL, *sorted(words), *(f"##{letter}" for letter in letters)]
