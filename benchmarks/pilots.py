"""Trains the pilots of `accurate`, and scores them and any other model on dev pairs.

    LAMBDA_NLI_PROFILE=cpu python benchmarks/pilots.py old_data new_data new_data_and_relations
    python benchmarks/pilots.py base accurate --threads 2

Each row is saved as it ends, and a run that is in the work folder is not trained again.
"""

import argparse
from pathlib import Path
from typing import Any

import records
from contenders import PILOTS, archive_of, open_model
from scoring import balanced_two_way, sample, split_free_pairs

from lambda_nli.checking.model import NliModel
from lambda_nli.data.gold_labels import two_way
from lambda_nli.data.pairs import Pair

TRAINED = {path.stem: path for path in PILOTS.glob("*.jsonnet")}
READY = ("base", "accurate", "old_fast", "fast")
VITAMINC_PAIRS = 500


def measure(model: NliModel, pairs: list[Pair]) -> dict[str, Any]:
    """Entailed or not. `right` has a digit for each pair, for paired comparisons."""
    probabilities = model.probabilities((pair.premise, pair.hypothesis) for pair in pairs)
    labels = [model.labels[best] for best in probabilities.argmax(axis=1)]
    hits = (
        two_way(pair.label) == two_way(label) for pair, label in zip(pairs, labels, strict=True)
    )
    right = "".join(str(int(hit)) for hit in hits)
    return {"balanced_accuracy": balanced_two_way(pairs, labels), "right": right}


def dev_sets() -> dict[str, list[Pair]]:
    numeric, rest = split_free_pairs(sample(str(records.ROOT / "benchmarks" / "free_dev.jsonl")))
    vitaminc = sample("vitaminc:dev", cap=VITAMINC_PAIRS, seed=1)
    return {"free_quantities": numeric, "free_roles": rest, "vitaminc": vitaminc}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="+", choices=[*TRAINED, *READY])
    parser.add_argument("--work", type=Path, default=records.ROOT / "runs")
    parser.add_argument("--threads", type=int, default=1)
    args = parser.parse_args()
    sets = dev_sets()
    for name in args.rows:
        source = name if name in READY else str(archive_of(TRAINED[name], args.work))
        model = open_model(source, args.threads)
        scores = {title: measure(model, pairs) for title, pairs in sets.items()}
        records.write(f"pilots/{name}", {"sets": scores})
        print(name, {title: each["balanced_accuracy"] for title, each in scores.items()})


if __name__ == "__main__":
    main()
