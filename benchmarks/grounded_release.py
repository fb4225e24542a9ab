"""Records what release 0.1.0's `accurate` answers on the samples, for grounded.py to compare with.

git worktree add ../release e33b898
PYTHONPATH=../release python benchmarks/grounded_release.py --on dev

It uses that release's public interface alone, and resumes. No text of the sets is kept.
"""

import argparse
import json
import time
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from grounded_samples import MOST_ROWS, SETS, sample

import lambda_nli
from lambda_nli.errors import LambdaNliError

HERE = Path(__file__).resolve().parent


def answers_file(split: str) -> Path:
    return HERE / "results" / f"grounded_release_{split}.jsonl"


def recorded(split: str) -> dict[str, dict[str, Any]]:
    """By the row's id."""
    path = answers_file(split)
    lines = path.read_text().splitlines() if path.exists() else []
    return {answer["id"]: answer for answer in map(json.loads, lines)}


def answer(row: dict[str, Any], model: "lambda_nli.NliModel") -> dict[str, Any]:
    start = time.process_time()
    try:
        verdicts = lambda_nli.verify(row["document"], row["claim"], model=model)
    except LambdaNliError:
        verdicts = []
    return {
        "supported": bool(verdicts) and all(v.label == "supported" for v in verdicts),
        "score": round(min((v.probabilities["entailment"] for v in verdicts), default=0.0), 6),
        "refused": not verdicts,
        "cpu_seconds": round(time.process_time() - start, 3),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--on", choices=MOST_ROWS, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    args = parser.parse_args()
    if Path(lambda_nli.__file__).resolve().is_relative_to(HERE.parent):
        parser.error("put the release's checkout on PYTHONPATH; this is the present code")
    model, done = lambda_nli.load("accurate", threads=1), recorded(args.on)
    samples = [[(name, row) for row in sample(name, args.on)] for name in args.sets]
    with answers_file(args.on).open("a") as out:
        for name, row in filter(None, chain.from_iterable(zip_longest(*samples))):
            if row["id"] not in done:
                line = json.dumps({"set": name, "id": row["id"], **answer(row, model)})
                print(line, file=out, flush=True)


if __name__ == "__main__":
    main()
