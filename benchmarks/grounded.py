"""How often `verify` agrees with people, beside word overlap and the last release.

OMP_NUM_THREADS=1 python benchmarks/grounded.py --on dev
python benchmarks/grounded.py --on dev --models fast --sets ragtruth_qa frank --rows 20

Choose on dev; test is for the docs' figures. A stopped run resumes, and a run of some sets serves a
later run of all. Only a run of all rows is saved. The page of errors is in the work folder.
"""

import argparse
import logging
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import records
from contenders import source_of, title
from document_tables import grounded_table
from grounded_release import recorded
from grounded_samples import MOST_ROWS, SETS, sample

from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.labels import ENTAILMENT, NOT_ENTAILMENT
from lambda_nli.evaluation.answers import Answer, AnswerReader, two_way_answer
from lambda_nli.evaluation.scoring.judges import open_judges
from lambda_nli.evaluation.scoring.labelled_sets import LabelledSet
from lambda_nli.evaluation.scoring.overlap import OVERLAP, overlap_answer
from lambda_nli.evaluation.scoring.report import MeanScore, ModelScore, ScoreReport
from lambda_nli.evaluation.scoring.run import score_sets

RELEASE = "release"

Rows = Sequence[dict[str, Any]]


def label(is_supported: bool) -> str:
    return ENTAILMENT if is_supported else NOT_ENTAILMENT


def labelled_set(name: str, rows: Rows) -> LabelledSet:
    """A row's line is its place in the sample."""
    claims = [
        LabelledClaim(
            row["document"],
            row["claim"],
            label(row["supported"]),
            line,
            row.get("kind", ""),
            row.get("question") or None,
            tuple(map(tuple, row["spans"])) if "spans" in row else None,
        )
        for line, row in enumerate(rows, 1)
    ]
    return LabelledSet(name, claims)


def release_answers(split: str, samples: Sequence[Rows]) -> list[list[Answer]] | None:
    answers = {
        row_id: two_way_answer(
            label(each["supported"]),
            each["score"],
            refusal="refused" * each["refused"],
            cpu_seconds=each["cpu_seconds"],
        )
        for row_id, each in recorded(split).items()
    }
    if any(row["id"] not in answers for rows in samples for row in rows):
        logging.warning("Some rows lack the release's answer; run grounded_release.py for them")
        return None
    return [[answers[row["id"]] for row in rows] for rows in samples]


def best_overlap_threshold(sets: Sequence[LabelledSet]) -> float:
    """To the nearest 0.05, by the mean of the sets' accuracies, since each is balanced."""
    thresholds = np.arange(21) / 20
    accuracies = []
    for each in sets:
        shares = np.array([overlap_answer(row).probabilities[ENTAILMENT] for row in each.rows])
        is_supported = np.array([row.label == ENTAILMENT for row in each.rows])
        accuracies.append(((shares >= thresholds[:, None]) == is_supported).mean(axis=1))
    return float(thresholds[np.mean(accuracies, axis=0).argmax()])


def summary(score: ModelScore | MeanScore, of_sets: Sequence[ModelScore]) -> dict[str, Any]:
    """`gain` is the paired difference in balanced accuracy from the first model."""
    return asdict(score.figures) | {
        "gain": score.difference and asdict(score.difference)["balanced_accuracy"],
        "refused": sum(len(each.refusals) for each in of_sets),
        "cpu_seconds": round(fmean(each.cpu_seconds or 0 for each in of_sets), 3),
    }


def figures(report: ScoreReport) -> dict[str, Any]:
    """Without the errors, whose text is not ours to publish."""
    sets = {
        file.name: {
            "rows": file.rows,
            "models": {
                name: summary(model, [model]) | {"spans": model.spans and asdict(model.spans)}
                for name, model in file.models.items()
            },
        }
        for file in report.files
    }
    mean = {
        name: summary(model, [file.models[name] for file in report.files])
        for name, model in report.mean.items()
    }
    return {"sets": sets, "mean": mean}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--on", choices=MOST_ROWS, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--models", nargs="*", default=["base", "accurate", "old_fast", "fast"])
    parser.add_argument("--rows", type=int, help="only the first so many of each set")
    parser.add_argument("--work", type=Path, default=records.ROOT / "runs" / "grounded")
    args = parser.parse_args()
    logging.basicConfig(format="%(message)s")
    samples = [sample(name, args.on)[: args.rows] for name in args.sets]
    sets = list(map(labelled_set, args.sets, samples))
    models = {title(name): source_of(name) for name in (OVERLAP, *args.models)}
    judges = open_judges(models, sets, AnswerReader())
    if answers := release_answers(args.on, samples):
        judges = {RELEASE: lambda *_: answers} | judges
    report = score_sets(sets, judges, args.work / args.on)
    found = figures(report)
    if args.on == "dev":
        found["best_overlap_threshold"] = best_overlap_threshold(sets)
    if args.rows is None and set(args.sets) == set(SETS):
        records.write(f"grounded_{args.on}", found)
    print(grounded_table(found))


if __name__ == "__main__":
    main()
