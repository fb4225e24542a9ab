"""Lists the small cases that a model gets wrong.

    python benchmarks/cases.py fixtures/verify/cases.jsonl [FILE...] [--model accurate]

A row is a labelled pair, or has `source`, `claims` and `expected`: `no_flag`, `none_supported`, or
a verdict for each sentence, where `flagged` is contradicted or not found.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import lambda_nli
from lambda_nli.checking.verdicts import SUPPORTED
from lambda_nli.data.gold_labels import agree
from lambda_nli.errors import LambdaNliError


def wrong_answer(case: dict[str, Any], model: lambda_nli.NliModel) -> str | None:
    if "premise" in case:
        [result] = model.predict([(case["premise"], case["hypothesis"])])
        return None if agree(case["gold_label"], result.label) else result.label
    expected, question = case["expected"], case.get("question")
    try:
        verdicts = lambda_nli.verify(case["source"], case["claims"], question=question, model=model)
    except LambdaNliError as error:
        return None if expected == "none_supported" else str(error)
    if expected == "no_flag":
        is_right = not any(verdict.is_flagged for verdict in verdicts)
    elif expected == "none_supported":
        is_right = all(verdict.label != SUPPORTED for verdict in verdicts)
    else:
        is_right = len(verdicts) == len(expected) and all(
            verdict.is_flagged if wanted == "flagged" else verdict.label == wanted
            for verdict, wanted in zip(verdicts, expected, strict=True)
        )
    return None if is_right else str([(v.label, v.score and round(v.score, 2)) for v in verdicts])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("files", nargs="+", type=Path)
    parser.add_argument("--model", default="accurate")
    args = parser.parse_args()
    model = lambda_nli.load(args.model)
    for path in args.files:
        cases = list(map(json.loads, path.read_text(encoding="utf-8").splitlines()))
        wrong = [(case, given) for case in cases if (given := wrong_answer(case, model))]
        print(f"{path}: {len(cases) - len(wrong)} of {len(cases)} pass")
        for case, given in wrong:
            print(f"  {json.dumps(case, ensure_ascii=False)}\n    gave {given}")


if __name__ == "__main__":
    main()
