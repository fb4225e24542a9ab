"""The leaderboard of docs/audit.md: seven models on the built-in suite, and their speeds.

    python benchmarks/leaderboard.py                 # both parts
    python benchmarks/leaderboard.py --only scores   # about 25 minutes of one core; can be stopped
    python benchmarks/leaderboard.py --only speed    # two minutes, on a machine that is idle

The two ESIMs are not committed. Train them first:

    lambda-nli reproduce thesis --only '*esim_snli_rs_nc' --out runs/thesis
"""

import argparse
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any
from unittest import mock

from audit_figures import TITLES, cells, model_figures, points, suite_figures
from records import RESULTS, ROOT, load, save

import lambda_nli
from lambda_nli.evaluation.answers import AnswerReader
from lambda_nli.evaluation.asking import ask
from lambda_nli.evaluation.auditing.suite import built_in_suite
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

WARM_UP_PAIRS = 16
TIMED_PAIRS = 256


def main() -> None:
    args = _arguments()
    sources = {
        name: args.runs / _ESIMS[name] / "model.tar.gz" if name in _ESIMS else name
        for name in args.models
    }
    for part, measure in (("scores", _scores), ("speed", _speeds)):
        if args.only in (None, part):
            figures = measure(sources, args)
            if not args.no_save:
                save(f"leaderboard_{part}", figures)
    if (scores := load("leaderboard_scores")) and not args.no_save:
        table = _table(scores, load("leaderboard_speed"))
        (RESULTS / "leaderboard.md").write_text(table, encoding="utf-8")
        print(table)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", choices=("scores", "speed"))
    parser.add_argument("--models", nargs="+", choices=NAMES, default=NAMES, metavar="NAME")
    parser.add_argument("--runs", type=Path, default=_THESIS_RUNS, help="where the ESIMs are")
    parser.add_argument("--out", type=Path, default=ROOT / "runs" / "leaderboard")
    parser.add_argument("--threads", type=int, default=2, help="for the speeds")
    parser.add_argument("--no-save", action="store_true", help="as when gathering a few --models")
    return parser.parse_args()


def _scores(sources: dict[str, Any], args: argparse.Namespace) -> dict[str, Any]:
    report = lambda_nli.audit(sources, out=args.out)
    print(report)
    return {
        "suite": suite_figures(report),
        "models": {model.name: model_figures(model) for model in report.models},
        "shortcuts": report.shortcuts,
    }


def _speeds(sources: dict[str, Any], args: argparse.Namespace) -> dict[str, Any]:
    """Each model is timed in a new process, so that nothing in memory has met the pairs."""
    os.environ |= dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS"), str(args.threads))
    speeds = {}
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, source in sources.items():
            speeds[name] = pool.submit(_pairs_per_second, source).result()
            print(name, speeds[name], flush=True)
    return {"pairs": TIMED_PAIRS, "threads": args.threads, "pairs_per_second": speeds}


def _pairs_per_second(source: str | Path) -> float:
    """From text to probabilities, as an audit asks for them, on one seeded sample of the suite."""
    pairs = random.Random(0).sample(built_in_suite().pairs, WARM_UP_PAIRS + TIMED_PAIRS)
    [subject] = open_subjects(source, AnswerReader())
    with mock.patch.object(TagCache, "get", lambda *_: {}):  # the audit left these pairs' tags
        ask(subject, pairs[:WARM_UP_PAIRS])
        start = time.perf_counter()
        ask(subject, pairs[WARM_UP_PAIRS:])
        return round(TIMED_PAIRS / (time.perf_counter() - start), 1)


def _table(scores: dict[str, Any], speed: dict[str, Any] | None) -> str:
    speeds = speed["pairs_per_second"] if speed else {}
    models = sorted(scores["models"].items(), key=lambda item: -item[1]["score"]["value"])
    rows = [
        [name if name in _ESIMS else f"`{name}`", *cells(figures), _rate(speeds.get(name))]
        for name, figures in models
    ]
    trick, score = max(scores["shortcuts"].items(), key=lambda item: item[1])
    rows.append([f"the best shortcut: {trick.replace('_', ' ')}", points(score), "", "", "", ""])
    return markdown_table(["model", *TITLES, "pairs a second"], rows)


def _rate(speed: float | None) -> str:
    """So short a run is good for two figures."""
    return "not run" if speed is None else f"{float(f'{speed:.2g}'):,g}"


if __name__ == "__main__":
    main()
