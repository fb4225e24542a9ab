"""Trains configs with the current profile, and scores each on test sets.

    python benchmarks/accuracy.py l_esim_snli_nc esim_snli_nc --on snli:test nc:test

A run goes to runs/NAME. A finished one is only scored, and a killed one is resumed.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from allennlp.common import JsonDict
from allennlp.common.util import import_module_and_submodules
from allennlp.models import Archive, load_archive
from allennlp.predictors import Predictor
from records import save
from trained_runs import train

from lambda_nli.data.gold_labels import agree, two_way
from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import SIDES
from lambda_nli.models.metrics import PairMetrics
from lambda_nli.text.categories import Category
from lambda_nli.text.word_vectors import WordVectors, load_vectors


def changed_words(pair: Any) -> set[str]:
    return {token.text for token in pair["premise"]} ^ {token.text for token in pair["hypothesis"]}


def tagged_words(pair: Any) -> set[str]:
    return {
        token.text
        for side in SIDES
        for token, category in zip(pair[side], pair[f"{side}_categories"].ids, strict=True)
        if category != Category.OTHER
    }


def groups(pair: Any, vectors: WordVectors) -> Iterator[str]:
    """For a generated pair that is not entailed: do its changed words have vectors and tags?"""
    changed = changed_words(pair)
    if changed and pair["kind"].metadata and pair["label"].label != ENTAILMENT:
        known = all(map(vectors.is_pretrained, changed))
        yield "changed_words_with_vectors" if known else "a_changed_word_without_vector"
        if changed - tagged_words(pair):
            yield "a_changed_word_without_tag"


def score(archive: Archive, data: str) -> JsonDict:
    predictor = Predictor.from_archive(archive, extra_args={"details": False})
    vectors = load_vectors(archive.config["dataset_reader"]["token_indexers"]["tokens"]["vectors"])
    pairs = list(archive.dataset_reader.read(data))
    predicted = [answer["label"] for answer in predictor.predict_batch_instance(pairs)]
    gold = [pair["label"].label for pair in pairs]
    metrics = PairMetrics()
    metrics.add([pair["kind"].metadata for pair in pairs], gold, predicted)
    outcomes = defaultdict(list)
    for pair, wanted, given in zip(pairs, gold, predicted, strict=True):
        outcomes["entailed_against_not"].append(two_way(wanted) == two_way(given))
        for group in groups(pair, vectors):
            outcomes[group].append(agree(wanted, given))
    return {
        "pairs": len(pairs),
        **{name: round(value, 4) for name, value in metrics.finish().items()},
        **{
            group: {"pairs": len(right), "accuracy": round(sum(right) / len(right), 4)}
            for group, right in sorted(outcomes.items())
        },
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("configs", nargs="+", metavar="NAME")
    parser.add_argument("--on", nargs="+", required=True, metavar="DATA")
    args = parser.parse_args()
    import_module_and_submodules("lambda_nli")
    for name in args.configs:
        folder = train(name)
        archive = load_archive(folder / "model.tar.gz")
        config = archive.config.as_dict(quiet=True)
        figures = {
            "profile": config["trainer"]["callbacks"][0]["profile"],
            "seed": config["random_seed"],
            "train": config["train_data_path"],
            "dev_accuracy": round(
                json.loads((folder / "metrics.json").read_text())["best_validation_accuracy"], 4
            ),
            "tests": {data: score(archive, data) for data in args.on},
        }
        save(name, figures)


if __name__ == "__main__":
    main()
