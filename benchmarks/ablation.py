"""Trains and scores the configs of training_configs/ablation/, and prints their table.

    python benchmarks/ablation.py [ROW ...] [--untimed] [--dev]

A row with a result in benchmarks/results/ablation/ is not run again; delete the file to redo it.
"""

import argparse
import time
from collections.abc import Iterator
from functools import cache, partial
from statistics import mean
from typing import Any, NamedTuple

import torch
from allennlp.common import Params
from allennlp.common.util import import_module_and_submodules
from allennlp.data import DatasetReader, Vocabulary
from allennlp.models import Archive, Model, load_archive
from allennlp.predictors import Predictor
from answers import SavedAnswers, labels_of
from records import load, save
from scoring import accuracy, by_kind, sample
from trained_runs import config_file, train

from lambda_nli.data.pairs import Pair
from lambda_nli.text import features


class Samples(NamedTuple):
    ordinary: int | None  # pairs of SNLI, and of MNLI
    per_kind: int
    timed: int


SMALL_SAMPLES = Samples(ordinary=None, per_kind=200, timed=2000)
TRANSFORMER_SAMPLES = Samples(ordinary=6000, per_kind=100, timed=256)


class Row(NamedTuple):
    title: str
    seeds: tuple[int, ...] = (13,)
    samples: Samples = SMALL_SAMPLES


THREE_SEEDS = (13, 14, 15)
ROWS = {
    "esim": Row("plain ESIM"),
    "exact_feature": Row("plain ESIM with an exact-match feature"),
    "thesis": Row("the thesis's lambda ESIM"),
    "value_match": Row("+ matching by value"),
    "word_gate": Row("+ the word gate, no tagger"),
    "match_clue": Row("+ the match clue"),
    "order_clue": Row("+ the order clue", THREE_SEEDS),
    "parsed_roles": Row("+ parsed roles"),
    "clues_alone": Row("match and order clues, without λ", THREE_SEEDS),
    "decatt": Row("lambda DecAtt with the match clue"),
    "decatt_roles": Row("+ the order clue"),
    "base_transformer": Row("nli-deberta-v3-xsmall", (), TRANSFORMER_SAMPLES),
    "transformer": Row("fine-tuned without λ", samples=TRANSFORMER_SAMPLES),
    "lambda_transformer": Row("fine-tuned with λ", samples=TRANSFORMER_SAMPLES),
}
GENERATED = ("nc_controls", "rs_controls", "nc_unseen", "rs_unseen")


@cache
def scored_sets(samples: Samples, dev: bool) -> dict[str, list[Pair]]:
    split = "dev" if dev else "test"
    mnli = {"data": "mnli:train", "slice": [0, 0.05]} if dev else {"data": "mnli:dev_matched"}
    return {
        "snli": sample(f"snli:{split}", cap=samples.ordinary),
        "mnli": sample(**mnli, cap=samples.ordinary),
        **{
            name: sample(f"{name}:{split}", cap_per_kind=samples.per_kind)
            for name in GENERATED
            if not (dev and name.endswith("_unseen"))
        },
        "rs": sample(f"rs:{split}", cap=5 * samples.per_kind),
    }


def open_row(name: str, seed: int | None, **reader_settings: Any) -> Predictor:
    """A row with no seed is a pretrained model as it comes."""
    if seed is None:
        config = Params.from_file(config_file(f"ablation/{name}"))
        model = Model.from_params(config["model"].duplicate(), vocab=Vocabulary()).eval()
    else:
        model, config, *_ = load_archive(train(f"ablation/{name}", seed) / "model.tar.gz")
    settings = config["dataset_reader"].as_dict(quiet=True)
    if settings["type"] == "nli_pairs":
        settings |= reader_settings
    reader = DatasetReader.from_params(Params(settings))
    archive = Archive(model, config, reader, reader, None)
    return Predictor.from_archive(archive, extra_args={"details": False})


def labels(predictor: Predictor, pairs: list[Pair]) -> list[str]:
    records = [{"premise": pair.premise, "hypothesis": pair.hypothesis} for pair in pairs]
    return [answer["label"] for answer in predictor.predict_batch_json(records)]


def result_name(name: str, seed: int | None, dev: bool) -> str:
    return f"ablation/{'dev/' * dev}{name}{'' if seed is None else f'-{seed}'}"


def score(name: str, seed: int | None, dev: bool) -> None:
    if seed is None:
        # Shared with ready_accuracy.py, which scores the same model on the same samples.
        peer = SavedAnswers("peer", torch.get_num_threads())
        predict = lambda pairs: labels_of(peer.of(pairs))  # noqa: E731
    else:
        predict = partial(labels, open_row(name, seed))
    scores = {}
    for data, pairs in scored_sets(ROWS[name].samples, dev).items():
        scores[data] = (by_kind if data in GENERATED else accuracy)(pairs, predict(pairs))
    save(result_name(name, seed, dev), {"seed": seed, "scores": scores})


def pairs_per_second(name: str, seed: int | None) -> float:
    """From raw text through the AllenNLP predictor, with nothing cached."""
    predictor = open_row(name, seed, cache_tags=False)
    labels(predictor, sample("snli:dev", cap=64))
    half = ROWS[name].samples.timed // 2
    pairs = sample("snli:test", cap=half) + sample("mnli:dev_matched", cap=half)
    features._remembered.cache_clear()
    start = time.perf_counter()
    labels(predictor, pairs)
    return round(len(pairs) / (time.perf_counter() - start), 1)


def cells(results: list[dict[str, Any]]) -> Iterator[str]:
    def over_seeds(data: str, key: str) -> str:
        return f"{100 * mean(result['scores'][data][key] for result in results):.1f}"

    for data in results[0]["scores"]:
        keys = ("mean", "worst") if data in GENERATED else ("accuracy",)
        yield "; ".join(over_seeds(data, key) for key in keys)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--untimed", action="store_true", help="for a machine that is busy")
    parser.add_argument("--dev", action="store_true", help="score dev data, to choose on")
    args = parser.parse_args()
    if unknown := set(args.rows) - set(ROWS):
        parser.error(f"no such row: {', '.join(sorted(unknown))}")
    import_module_and_submodules("lambda_nli")
    speeds = (load("ablation/speed") or {}).get("pairs_per_second", {})
    lines = []
    for name in args.rows or ROWS:
        seeds = ROWS[name].seeds or (None,)
        for seed in seeds:
            if not load(result_name(name, seed, args.dev)):
                score(name, seed, args.dev)
        if name not in speeds and not args.untimed:
            speeds[name] = pairs_per_second(name, seeds[0])
            save("ablation/speed", {"pairs_per_second": speeds})
        results = [load(result_name(name, seed, args.dev)) for seed in seeds]
        title = ROWS[name].title + (f" ({len(seeds)} seeds)" if len(seeds) > 1 else "")
        speed = f"{speeds[name]:,.0f}" if name in speeds else ""
        lines.append([title, *cells(results), speed])
    for line in [["model", *results[0]["scores"], "pairs a second"], *lines]:
        print("|", " | ".join(line), "|")


if __name__ == "__main__":
    main()
