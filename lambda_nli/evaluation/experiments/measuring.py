"""What is recorded of a finished model: its scores, amounts of data, λ and example answers."""

from collections.abc import Iterable
from typing import Any

import torch
from allennlp.common import Params
from allennlp.data import DataLoader, TensorDict
from allennlp.models import Archive, Model
from allennlp.predictors import Predictor

from lambda_nli.data.labels import LABELS
from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.evaluation.experiments import scores
from lambda_nli.evaluation.experiments.grid import Run
from lambda_nli.evaluation.experiments.results import Result
from lambda_nli.generators.named_sets import find_pair_file
from lambda_nli.models.pair_classifier import PairClassifier
from lambda_nli.predictors.learnt_lambda import category_tables

_DECIMALS = 4


def measure(run: Run, archive: Archive) -> Result:
    result: Result = {
        "sizes": _sizes(run, archive) if run.trained else {},
        "scores": {title: _score(run, archive, data) for title, data in run.scored_on.items()},
    }
    if tables := category_tables(archive.model):
        result["lambda"] = tables
    if run.examples:
        predictor = Predictor.from_archive(archive, extra_args={"details": False})
        records = [{"premise": premise, "hypothesis": claim} for premise, claim in run.examples]
        answers = predictor.predict_batch_json(records)
        result["examples"] = [rounded(answer["probabilities"]) for answer in answers]
    return result


def rounded(metrics: dict[str, Any]) -> dict[str, Any]:
    """Without the accuracy of each kind, which `by_kind` gives in its own way."""
    return {
        name: round(float(value), _DECIMALS)
        for name, value in metrics.items()
        if not name.startswith("accuracy_")
    }


def _sizes(run: Run, archive: Archive) -> dict[str, Any]:
    def count(data: Any) -> int:
        if isinstance(archive.model, PairClassifier):  # counted without tagging them again
            return sum(1 for part in parse_mix(data) for _ in part.pairs(find_pair_file(part.data)))
        return sum(1 for _ in archive.dataset_reader.read(data))

    paths = {"train": "train_data_path", "dev": "validation_data_path"}
    return {use: count(run.config[key]) for use, key in paths.items() if run.config.get(key)}


def _score(run: Run, archive: Archive, data: Any) -> dict[str, Any]:
    settings = Params(run.config.get("validation_data_loader") or run.config["data_loader"])
    reader = archive.validation_dataset_reader
    loader = DataLoader.from_params(settings.duplicate(), reader=reader, data_path=data)
    loader.index_with(archive.model.vocab)
    loader.set_target_device(next(archive.model.parameters()).device)
    archive.model.get_metrics(reset=True)
    of_pairs = _run_through(archive.model, loader)
    count = sum(1 for _ in loader.iter_instances())
    return {"count": count, **rounded(archive.model.get_metrics(reset=True)), **of_pairs}


@torch.no_grad()
def _run_through(model: Model, batches: Iterable[TensorDict]) -> dict[str, Any]:
    """The model counts its own metrics. For pairs, this gives the others."""
    kinds, gold, predicted = [], [], []
    batch: Any
    for batch in batches:
        output = model(**batch)
        if isinstance(model, PairClassifier):
            kinds += batch["kind"]
            gold += [LABELS[index] for index in batch["label"].tolist()]
            predicted += [model.labels[i] for i in output["probabilities"].argmax(-1).tolist()]
    if not gold:
        return {}
    shares = {
        "majority": scores.majority(gold),
        "two_way_accuracy": scores.two_way_accuracy(gold, predicted),
    }
    return rounded(shares) | (scores.by_kind(kinds, gold, predicted) if all(kinds) else {})
