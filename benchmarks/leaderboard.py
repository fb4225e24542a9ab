"""The leaderboard of docs/audit.md: models on each half of the built-in suite, and their speeds.

    python benchmarks/leaderboard.py --models accurate              # redoes one model's row
    python benchmarks/leaderboard.py --models fast --only free      # or a part of it

Each part of each row has a file of its own, so the rest stay as they are. A stopped run resumes.
Speeds need an idle machine. The two ESIMs are not committed. Train them first:

    lambda-nli reproduce thesis --only '*esim_snli_rs_nc' --out runs/thesis
"""

import argparse
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from multiprocessing import get_context
from pathlib import Path
from typing import Any
from unittest import mock

from audit_figures import model_figures, points, suite_figures, with_interval, worst_kind
from records import RESULTS, ROOT, load, save

from lambda_nli.evaluation.answers import AnswerReader
from lambda_nli.evaluation.asking import ask
from lambda_nli.evaluation.auditing.free_kinds import GROUP_TITLES
from lambda_nli.evaluation.auditing.scoring import build_report, mean_shortcuts, summarise
from lambda_nli.evaluation.auditing.suite import FREE, GENERATED, built_in_suite
from lambda_nli.evaluation.intervals import Estimate, mean_of_independent
from lambda_nli.evaluation.journal import Journal
from lambda_nli.evaluation.reports import predictions_folder
from lambda_nli.evaluation.subjects.sources import open_subjects
from lambda_nli.pages.tables import markdown_table
from lambda_nli.text.tag_cache import TagCache

_THESIS_RUNS = ROOT / "runs" / "thesis" / "runs"
_HUB_MODELS = (
    "cross-encoder/nli-deberta-v3-xsmall",
    "cross-encoder/nli-MiniLM2-L6-H768",
    "facebook/bart-large-mnli",
)
_ESIMS = {"plain ESIM": "esim_snli_rs_nc", "lambda ESIM": "l_esim_snli_rs_nc"}
NAMES = ("fast", "accurate", *_ESIMS, *_HUB_MODELS)

HALVES = (FREE, GENERATED)
PARTS = (*HALVES, "speed")

WARM_UP_PAIRS = 16
TIMED_PAIRS = 256
_NOT_RUN = "not run"

Figures = dict[str, Any]


def main() -> None:
    args = _arguments()
    for name in args.models:
        source = args.runs / _ESIMS[name] / "model.tar.gz" if name in _ESIMS else name
        for part in args.only:
            if part in HALVES:
                figures = _half_scores(name, source, part, args.out)
            else:
                figures = _speed(source, args.threads)
            save(_record(name, part), {"model": name, **figures})
    for name, table in tables().items():
        (RESULTS / "leaderboard" / f"{name}.md").write_text(table, encoding="utf-8")
        print(table)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS)
    parser.add_argument("--models", nargs="+", choices=NAMES, default=NAMES, metavar="NAME")
    parser.add_argument("--runs", type=Path, default=_THESIS_RUNS, help="where the ESIMs are")
    parser.add_argument("--out", type=Path, default=ROOT / "runs" / "leaderboard")
    parser.add_argument("--threads", type=int, default=2, help="for the speeds")
    return parser.parse_args()


def _record(name: str, part: str) -> str:
    return f"leaderboard/{name.rpartition('/')[2].replace(' ', '_')}-{part}"


def _half_scores(name: str, source: str | Path, half: str, out: Path) -> Figures:
    suite = built_in_suite().half(half)
    [subject] = open_subjects({name: source}, AnswerReader())
    subject.check(suite.pairs)
    with predictions_folder(out) as folder:
        journal = Journal(folder, name, subject.fingerprint, summarise(suite).digest)
        report = build_report(suite, {name: ask(subject, suite.pairs, journal)})
    [model] = report.models
    groups = {group: asdict(result.score) for group, result in model.groups.items()}
    figures = {"suite": suite_figures(report), **model_figures(model)}
    return figures | ({"groups": groups} if groups else {}) | {"shortcuts": report.shortcuts}


def _speed(source: str | Path, threads: int) -> Figures:
    """Timed in a new process, so that nothing in memory has met the pairs."""
    variables = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(threads))
    spawning = get_context("spawn")
    with mock.patch.dict(os.environ, variables), ProcessPoolExecutor(1, spawning) as pool:
        speed = pool.submit(_pairs_per_second, source).result()
    return {"pairs": TIMED_PAIRS, "threads": threads, "pairs_per_second": speed}


def _pairs_per_second(source: str | Path) -> float:
    """From text to probabilities, as an audit asks for them, on a seeded sample of suite 1."""
    pairs = random.Random(0).sample(built_in_suite(1).pairs, WARM_UP_PAIRS + TIMED_PAIRS)
    [subject] = open_subjects(source, AnswerReader())
    with mock.patch.object(TagCache, "get", lambda *_: {}):  # the audit left these pairs' tags
        ask(subject, pairs[:WARM_UP_PAIRS])
        start = time.perf_counter()
        ask(subject, pairs[WARM_UP_PAIRS:])
        return round(TIMED_PAIRS / (time.perf_counter() - start), 1)


def tables() -> dict[str, str]:
    """From the saved results alone. The best model comes first."""
    rows = {name: {part: load(_record(name, part)) for part in PARTS} for name in NAMES}
    ranked = dict(sorted(rows.items(), key=lambda row: _rank(row[1]), reverse=True))
    return {"scores": _scores_table(ranked), "free": _free_table(ranked)}


def _rank(row: Figures) -> tuple[float, float]:
    return (_score(row).value if row[FREE] else 0, row[GENERATED]["score"]["value"])


def _score(row: Figures) -> Estimate:
    """As an audit of both halves gives it."""
    return mean_of_independent([Estimate(**row[half]["score"]) for half in HALVES])


def _scores_table(rows: dict[str, Figures]) -> str:
    lines = [
        [
            _title(name),
            with_interval(asdict(_score(row))) if row[FREE] else "",
            points(row[FREE]["score"]["value"]) if row[FREE] else _NOT_RUN,
            points(row[GENERATED]["score"]["value"]),
            worst_kind(row[GENERATED]),
            _rate(row["speed"]),
        ]
        for name, row in rows.items()
    ]
    halves = [rows["fast"][half]["shortcuts"] for half in HALVES]
    trick, score = max(mean_shortcuts(halves).items(), key=lambda item: item[1])
    shares = (score, *(half[trick] for half in halves))
    lines.append([f"the best shortcut: {trick.replace('_', ' ')}", *map(points, shares), "", ""])
    titles = ["score", "free half", "generated half", "worst generated kind", "pairs a second"]
    return markdown_table(["model", *titles], lines)


def _free_table(rows: dict[str, Figures]) -> str:
    lines = [
        [
            _title(name),
            *(points(free["groups"][group]["value"]) for group in GROUP_TITLES),
            *(points(free[side]["value"]) for side in ("misses", "false_alarms")),
        ]
        for name, row in rows.items()
        if (free := row[FREE])
    ]
    return markdown_table(["model", *GROUP_TITLES.values(), "misses", "false alarms"], lines)


def _title(name: str) -> str:
    return name if name in _ESIMS else f"`{name}`"


def _rate(figures: Figures | None) -> str:
    """So short a run is good for two figures."""
    if figures is None:
        return _NOT_RUN
    rounded = float(f"{figures['pairs_per_second']:.2g}")
    return f"{rounded:,g}"


if __name__ == "__main__":
    main()
