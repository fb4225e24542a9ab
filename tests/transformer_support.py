"""Tiny pretrained models of each family, with random weights and real kinds of tokenizer."""

import json
import string

import torch
import transformers
from tokenizers import Tokenizer, models, pre_tokenizers, processors

from lambda_nli.modules.transformer import random_encoder
from lambda_nli.text.pieces import PieceCutter

FAMILIES = ["bert", "roberta", "deberta-v2"]
NLI_HEAD = ["contradiction", "entailment", "neutral"]
POSITIONS = 160
_SPECIAL = ["[UNK]", "[PAD]", "[CLS]", "[SEP]"]
_UNTYPED = ("distilbert", "bart")
_SETTINGS = {
    "roberta": {"type_vocab_size": 1, "max_position_embeddings": POSITIONS + 2},
    "bart": {
        **dict.fromkeys(["encoder_layers", "decoder_layers", "decoder_attention_heads"], 2),
        **dict.fromkeys(["encoder_ffn_dim", "decoder_ffn_dim"], 32),
        "eos_token_id": 3,
        "init_std": 0.25,
    },
    "deberta-v2": {
        "relative_attention": True,
        "position_buckets": 16,  # so that far distances share rows
        "pos_att_type": ["p2c", "c2p"],
        "share_att_key": True,
        "norm_rel_ebd": "layer_norm",
        "position_biased_input": False,
        "type_vocab_size": 0,
    },
}


def tokenizer(family):
    if family in ("roberta", "bart"):
        pieces = [*_SPECIAL, *sorted(pre_tokenizers.ByteLevel.alphabet())]
        made = Tokenizer(models.BPE({piece: row for row, piece in enumerate(pieces)}, []))
        made.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        made.post_processor = processors.RobertaProcessing(("[SEP]", 3), ("[CLS]", 2))
    elif family == "deberta-v2":
        pieces = [*_SPECIAL, "▁", "▁Tom", "▁paid", "▁$5", "▁a", "▁b", *string.printable.strip()]
        made = Tokenizer(models.Unigram([(piece, -1.0) for piece in pieces], unk_id=0))
        made.pre_tokenizer = pre_tokenizers.Metaspace()
        made.post_processor = processors.BertProcessing(("[SEP]", 3), ("[CLS]", 2))
    else:
        made = random_encoder.tokenizer()
    made.add_special_tokens(_SPECIAL)
    return made


def cutter(family):
    return PieceCutter(tokenizer(family), POSITIONS)


def write_pretrained(folder, family="deberta-v2", head=NLI_HEAD, seed=0, width=16, **settings):
    """With no `head`, a bare encoder."""
    names = ["input_ids", "attention_mask"] + ["token_type_ids"] * (family not in _UNTYPED)
    pieces = transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer(family), pad_token="[PAD]", model_input_names=names
    )
    sizes = {
        "vocab_size": len(pieces),
        "pad_token_id": pieces.pad_token_id,
        "hidden_size": width,
        "pooler_hidden_size": width,
        "intermediate_size": 2 * width,
        "hidden_dim": 2 * width,
        "num_hidden_layers": 3,
        "num_attention_heads": 2,
        "max_position_embeddings": POSITIONS,
        "initializer_range": width**-0.5,  # large enough for answers to depend on the words
        **({"id2label": dict(enumerate(head))} if head else {}),
    }
    config = transformers.AutoConfig.for_model(
        family, **sizes | _SETTINGS.get(family, {}) | settings
    )
    torch.manual_seed(seed)
    kind = transformers.AutoModelForSequenceClassification if head else transformers.AutoModel
    kind.from_config(config).save_pretrained(folder)
    pieces.save_pretrained(folder)
    return str(folder)


def padded(piece_cutter, pairs):
    tables = [torch.from_numpy(piece_cutter.cut(*pair[:2]).table).long() for pair in pairs]
    return torch.nn.utils.rnn.pad_sequence(tables, batch_first=True)


def disturb(network):
    """Moves every trainable weight, as training would."""
    torch.manual_seed(1)
    with torch.no_grad():
        for weight in network.parameters():
            if weight.requires_grad:
                weight += torch.randn_like(weight) * 0.05
    return network


def train(folder, model, overrides=None):
    """One real epoch of a jsonnet model on four pairs. Gives the archive."""
    from allennlp.commands.train import train_model
    from plugin_support import PAIRS, read_config, write_config, write_pairs

    folder.mkdir(exist_ok=True)
    pairs = json.dumps(str(write_pairs(folder / "pairs.jsonl", PAIRS)))
    path = write_config(folder, f"lib.experiment({model}, train={pairs}, dev={pairs})")
    quick = {"trainer.num_epochs": 2, "trainer.learning_rate_scheduler.warmup_steps": 0}
    train_model(read_config(path, overrides=quick | (overrides or {})), folder / "run")
    return folder / "run" / "model.tar.gz"


def answers(archive):
    """An archive's probabilities for the four pairs."""
    from allennlp.models import load_archive
    from allennlp.predictors import Predictor
    from plugin_support import PAIRS

    records = [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis, _ in PAIRS]
    found = Predictor.from_archive(load_archive(archive)).predict_batch_json(records)
    return torch.tensor([list(each["probabilities"].values()) for each in found]).numpy()
