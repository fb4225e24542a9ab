"""The steps of docs/review.md on RAGTruth's answers: tune a threshold on dev, and try it on test.

python benchmarks/review.py
python benchmarks/review.py --model fast --rows 20 --no-save

People's labels of whole answers stand in for a reviewer's. A stopped run resumes. The pages are in
the work folder.
"""

import argparse
import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

import records
from document_tables import review_table
from grounded_samples import all_rows

import lambda_nli
from lambda_nli.checking.code_digest import code_digest
from lambda_nli.checking.verdicts import DEFAULT_THRESHOLD, SUPPORTED
from lambda_nli.cli.main import main as command
from lambda_nli.data.row_writers import write_rows
from lambda_nli.evaluation.scoring.report import FileScore

SET = "ragtruth_qa"
RATES = (0.1, 0.2)


def labelled_verdicts(split: str, rows: int | None, model: str, work: Path) -> Path:
    """A file such as the page saves: each label beside the model's verdict and score."""
    log, verdicts, labels = (work / f"{split}{end}.jsonl" for end in ("", "-verdicts", "-labels"))
    sample = all_rows(SET, split)[:rows]
    if not verdicts.exists():
        with write_rows(log) as write:
            for row in sample:
                write({name: row[name] for name in ("document", "question", "claim")})
        files = [f"--input={log}", f"--output={verdicts}", f"--page={log.with_suffix('.html')}"]
        if status := command(["verify", *files, f"--model={model}", "--skip-bad"]):
            raise SystemExit(status)
    with write_rows(labels) as write:
        for row, line in zip(sample, verdicts.read_bytes().splitlines(), strict=True):
            checked = json.loads(line)  # a skipped record counts as flagged
            said = {"predicted_supported": checked["label"] == SUPPORTED}
            write(row | said | {"score": checked["score"] or 0})
    return labels


def scored(labels: Path, **options: Any) -> FileScore:
    return lambda_nli.score(labels, {"model": labels}, **options).files[0]


def errors(figures: Any) -> dict[str, Any]:
    return {name: asdict(figures)[name] for name in ("false_alarms", "misses")}


def operating_point(dev: Path, test: Path, rate: float | None) -> dict[str, Any]:
    if rate is None:
        threshold, on_dev = DEFAULT_THRESHOLD, errors(scored(dev).models["model"].figures)
    else:
        report = scored(dev, false_alarms=rate, out=dev.parent / f"dev-score-{rate}")
        tuning = report.models["model"].tuning
        if not (tuning and tuning.recommended):
            return {"rate": rate, "threshold": None}
        threshold, on_dev = tuning.recommended.threshold, errors(tuning.recommended)
    on_test = asdict(scored(test, threshold=threshold).models["model"].figures)
    return {"rate": rate, "threshold": threshold, "dev": on_dev, "test": on_test}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default="accurate")
    parser.add_argument("--rows", type=int, help="only so many of each file, picked by a hash")
    parser.add_argument("--work", type=Path, default=records.ROOT / "runs" / "review")
    parser.add_argument("--no-save", action="store_true", help="only print the table")
    args = parser.parse_args()
    settings = f"{lambda_nli.load(args.model).fingerprint} {code_digest()} {args.rows}"
    work = args.work / hashlib.sha256(settings.encode()).hexdigest()[:12]
    dev, test = (labelled_verdicts(split, args.rows, args.model, work) for split in ("dev", "test"))
    found = {
        "model": Path(args.model).name,
        "rows": args.rows,
        "labels": {"dev": scored(dev).labels, "test": scored(test).labels},
        "points": [operating_point(dev, test, rate) for rate in (None, *RATES)],
    }
    if not args.no_save:
        records.write("review", found)
    print(review_table(found))


if __name__ == "__main__":
    main()
