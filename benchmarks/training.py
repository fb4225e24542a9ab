"""Pairs trained per second by allennlp-models' ESIM and by ours, through AllenNLP's trainer.

    python benchmarks/training.py

At each profile's size, all models get the same pairs, batch size and vocabulary (that of all of
SNLI's training file). Theirs has its own config's packed LSTMs, bucket sampler and Adam.
After a warm-up they share one epoch in short turns, so that a noisy machine slows all alike.
"""

import tempfile
import time
from collections.abc import Sequence
from itertools import islice
from typing import Any

import allennlp_models.pair_classification  # noqa: F401
from allennlp.common import Params
from allennlp.common.util import import_module_and_submodules
from allennlp.data import DataLoader, DatasetReader, Instance, Vocabulary
from allennlp.data.data_loaders import MultiProcessDataLoader
from allennlp.data.samplers import BucketBatchSampler
from allennlp.models import Model
from allennlp.training import GradientDescentTrainer
from allennlp.training.optimizers import Optimizer
from records import ROOT, save

PAIRS = {"paper": 1920, "cpu": 6400}
TURNS = 20
CONTENDERS = (
    "allennlp_models",
    "plain_float32",
    "plain_bfloat16",
    "lambda_float32",
    "lambda_bfloat16",
)
Config = dict[str, Any]


class WithoutFeatures(DatasetReader):
    """Our tokens and labels, in the fields that allennlp-models' ESIM takes."""

    def __init__(self, reader: DatasetReader) -> None:
        super().__init__()
        self._reader = reader

    def _read(self, file_path: Any) -> Any:
        for pair in self._reader.read(file_path):
            yield Instance({name: pair[name] for name in ("premise", "hypothesis", "label")})


class InTurns(DataLoader):
    """One epoch of a loader, a part at each pass."""

    def __init__(self, loader: DataLoader) -> None:
        self._batches = iter(loader)
        self._batches_a_turn = len(loader) // TURNS

    def __iter__(self) -> Any:
        return islice(self._batches, self._batches_a_turn)


def read_config(name: str, profile: str) -> Config:
    path = ROOT / "training_configs" / f"{name}.jsonnet"
    return Params.from_file(path, ext_vars={"LAMBDA_NLI_PROFILE": profile}).as_dict(quiet=True)


def their_model(ours: Config) -> Config:
    width = ours["encoder"]["hidden_size"]
    lstm = {"type": "lstm", "hidden_size": width, "bidirectional": True}
    trainable = ours["embedder"]["token_embedders"]["tokens"]["trainable"]
    embedding = {"type": "embedding", "embedding_dim": 300, "trainable": trainable}
    return {
        "type": "esim",
        "dropout": ours["dropout"],
        "text_field_embedder": {"token_embedders": {"tokens": embedding}},
        "encoder": lstm | {"input_size": 300},
        "matrix_attention": {"type": "dot_product"},
        "projection_feedforward": ours["projection"] | {"input_dim": 8 * width},
        "inference_encoder": lstm | {"input_size": width},
        "output_feedforward": ours["classifier"],
        "output_logit": {
            "input_dim": width,
            "num_layers": 1,
            "hidden_dims": 3,
            "activations": "linear",
        },
    }


def trainer(
    config: Config, optimizer: str, loader: DataLoader, vocab: Vocabulary
) -> GradientDescentTrainer:
    model = Model.from_params(Params(config).duplicate(), vocab=vocab)
    trained = [(name, value) for name, value in model.named_parameters() if value.requires_grad]
    loader.index_with(vocab)
    return GradientDescentTrainer(
        model,
        Optimizer.by_name(optimizer)(trained, lr=4e-4),
        loader,
        serialization_dir=tempfile.gettempdir(),
        cuda_device=-1,
        grad_norm=10.0,
        enable_default_callbacks=False,
        run_confidence_checks=False,
    )


def trainers(profile: str, names: Sequence[str] = CONTENDERS) -> dict[str, GradientDescentTrainer]:
    plain, gated = read_config("esim_snli", profile), read_config("l_esim_snli", profile)
    reader = DatasetReader.from_params(Params(plain["dataset_reader"]))
    vocab = Vocabulary.from_instances(reader.read("snli:train"))
    data = {"data": "snli:train", "cap": PAIRS[profile]}

    def theirs() -> GradientDescentTrainer:
        sampler = BucketBatchSampler(plain["data_loader"]["batch_size"], ["premise", "hypothesis"])
        loader = MultiProcessDataLoader(WithoutFeatures(reader), data, batch_sampler=sampler)
        return trainer(their_model(plain["model"]), "adam", loader, vocab)

    def ours(name: str) -> GradientDescentTrainer:
        model = (gated if name.startswith("lambda") else plain)["model"]
        settings = Params(dict(plain["data_loader"]))
        loader = DataLoader.from_params(settings, reader=reader, data_path=data)
        return trainer(model | {"bfloat16": name.endswith("bfloat16")}, "fused_adam", loader, vocab)

    return {name: theirs() if name == "allennlp_models" else ours(name) for name in names}


def pairs_per_second(profile: str) -> dict[str, int]:
    contenders = trainers(profile)
    for name, contender in contenders.items():
        # Kernels are compiled for each shape of batch, and lambda's shapes are the plain model's.
        if name.startswith("lambda"):
            list(contender.data_loader)  # keeps its shuffling in step with the plain model's
        else:
            contender._train_epoch(0)
        contender.data_loader = InTurns(contender.data_loader)
    seconds = dict.fromkeys(contenders, 0.0)
    for _ in range(TURNS):
        for name, contender in contenders.items():
            started = time.perf_counter()
            contender._train_epoch(0)
            seconds[name] += time.perf_counter() - started
    return {name: round(PAIRS[profile] / total) for name, total in seconds.items()}


if __name__ == "__main__":
    import_module_and_submodules("lambda_nli")
    rates = {profile: pairs_per_second(profile) for profile in PAIRS}
    save("training", {"pairs_an_epoch": PAIRS, "pairs_per_second": rates})
