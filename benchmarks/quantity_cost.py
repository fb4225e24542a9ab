"""The CPU time that quantities add to `fast`: reading them, the features, and the mismatches.

    python benchmarks/quantity_cost.py [--pairs 1000] [--no-save]

Each part is timed by itself, on pairs that no cache has met. The features are counted whether or
not `fast` reads them.
"""

import argparse
import json
import random
from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import islice
from time import process_time
from typing import Any
from unittest.mock import patch

import records
from more_itertools import chunked

import lambda_nli
from lambda_nli.checking import mismatches
from lambda_nli.data.pair_files import PairFile
from lambda_nli.generators.named_sets import find_pair_file
from lambda_nli.runtime.engine import TextPair
from lambda_nli.runtime.folders import read_settings, reads_relations
from lambda_nli.runtime.ready_models import ready_folder
from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.pairing import quantity_ids
from lambda_nli.text.quantities.reading import read_quantities

SETS = ("snli:dev", "mnli:dev_matched", "vitaminc:dev")
PAIRS_SAMPLED_FROM = 10_000
PAIRS_PER_CALL = 250  # whose texts all stay in the caches until they are answered


def measure(model: lambda_nli.NliModel, pairs: Sequence[TextPair]) -> dict[str, float]:
    seconds: dict[str, float] = defaultdict(float)

    def timed(part: str, function: Callable[..., Any]) -> Callable[..., Any]:
        def call(*arguments: Any) -> Any:
            started = process_time()
            result = function(*arguments)
            seconds[part] += process_time() - started
            return result

        return call

    def for_each_text(function: Callable[[str], Any], chunk: Sequence[TextPair]) -> list[Any]:
        return [(function(premise), function(hypothesis)) for premise, hypothesis in chunk]

    revise, count = timed("mismatches", mismatches.revise_by_quantities), 0
    for chunk in chunked(pairs, PAIRS_PER_CALL):
        words = timed("words", for_each_text)(word_features, chunk)
        read = timed("reading", for_each_text)(read_quantities, chunk)
        lengths = [(len(first.words), len(second.words)) for first, second in words]
        timed("features", list)(map(quantity_ids, *zip(*read, strict=True), lengths))
        with patch.object(mismatches, "revise_by_quantities", revise):
            timed("answers", list)(result.mismatches for result in model.stream(chunk))
        count += sum(len(first) + len(second) for first, second in read)
    without = seconds["words"] + seconds["answers"] - seconds["mismatches"]
    without -= seconds["features"] * reads_relations(read_settings(ready_folder("fast")))
    added = seconds["reading"] + seconds["features"] + seconds["mismatches"]
    return {
        "quantities_per_pair": round(count / len(pairs), 1),
        "microseconds_without": round(1e6 * without / len(pairs)),
        "microseconds_added": round(1e6 * added / len(pairs)),
        "percent_added": round(100 * added / without, 1),
    }


def sample(name: str, count: int) -> list[TextPair]:
    pairs = list(islice(PairFile(find_pair_file(name)), PAIRS_SAMPLED_FROM))
    return [(pair.premise, pair.hypothesis) for pair in random.Random(0).sample(pairs, count)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=1000, help="of each set")
    parser.add_argument("--no-save", action="store_true")
    args = parser.parse_args()
    started = process_time()
    read_quantities("It cost $5 for 14 km before 5 pm.")
    figures: dict[str, Any] = {"first_reading_ms": round(1000 * (process_time() - started), 1)}
    model = lambda_nli.load("fast", threads=1)
    model.predict([("Ada paid Tom $40 on Monday.", "Tom was paid $50 by Ada.")])
    figures["pairs"] = args.pairs
    figures["sets"] = {name: measure(model, sample(name, args.pairs)) for name in SETS}
    if args.no_save:
        print(json.dumps(figures, indent=2))
    else:
        records.save("quantity_cost", figures)


if __name__ == "__main__":
    main()
