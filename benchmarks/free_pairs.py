"""Prints the sizes of the freely worded sets, their labellings' agreement and their shortcuts.

python benchmarks/free_pairs.py
"""

import json
from collections import Counter
from pathlib import Path

from records import ROOT

from lambda_nli.data.gold_labels import two_way
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.shortcuts import score_shortcuts

TEST = ROOT / "lambda_nli" / "evaluation" / "auditing" / "suite-2-free.jsonl"
DEV = ROOT / "benchmarks" / "free_dev.jsonl"
# Both pairs of each premise where the labellings differ on whether a sentence follows.
DROPPED = ROOT / "benchmarks" / "free_dropped.jsonl"


def main() -> None:
    for path in (TEST, DEV):
        pairs = list(PairFile(path))
        print(f"{path.name}: {len(pairs):,} pairs, {dict(Counter(p.label for p in pairs))}")
        for trick, score in score_shortcuts(pairs).balanced_accuracy.items():
            print(f"  {trick}: {score:.1%}")
    rows = [json.loads(line) for path in (TEST, DEV, DROPPED) for line in _lines(path)]
    labels = [(row["first_label"], row["second_label"]) for row in rows]
    on_two = sum(two_way(first) == two_way(second) for first, second in labels)
    on_three = sum(first == second for first, second in labels)
    print(f"{len(rows):,} pairs were written, and {len(_lines(DROPPED))} dropped")
    print(f"the labellings agree on whether it follows: {on_two:,} ({on_two / len(rows):.1%})")
    print(f"and on the three-way label: {on_three:,} ({on_three / len(rows):.1%})")


def _lines(path: Path) -> list[str]:
    return path.read_text(encoding="utf-8").splitlines()


if __name__ == "__main__":
    main()
