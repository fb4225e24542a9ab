"""Memory networks from the real configs, at the tiny profile's size."""

import json

import torch
from allennlp.commands.train import train_model
from plugin_support import CONFIGS, read_config

from lambda_nli.dataset_readers.word_loader import padded
from lambda_nli.modules.memory.bank import MemoryBank, StoredPair
from lambda_nli.modules.memory.selectors import Query


def memory_config(folder, model, train="'tiny'", extra=None):
    """`model` and `train` are Jsonnet, in which `memory` is the library."""
    folder.mkdir(exist_ok=True)
    path = folder / "memory.jsonnet"
    patch = json.dumps(extra or {})
    path.write_text(
        f"local memory = import '{CONFIGS}/lib/memory.libsonnet';\n"
        f"std.mergePatch(memory.experiment({model}, {train}, dev='tiny'), {patch})"
    )
    return path


def train(folder, model, train="'tiny'", extra=None, **options):
    """The model as training left it. Its archive is in folder/run."""
    config = read_config(memory_config(folder, model, train, extra))
    return train_model(config, folder / "run", **options)


def bank_of(pairs):
    bank = MemoryBank()
    bank.fill([StoredPair(*pair) for pair in pairs])
    return bank


def numbered_bank(count):
    return bank_of([((number + 2,), (number + 2,)) for number in range(count)])


def query_of(bank, pairs):
    premises, hypotheses = map(padded, zip(*pairs, strict=True))
    return Query(premises, hypotheses, bank.find(premises, hypotheses))


def same_weights(first, second):
    theirs = second.state_dict()
    return all(torch.equal(value, theirs[key]) for key, value in first.state_dict().items())
