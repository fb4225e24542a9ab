"""Runs the how-to of docs/audit.md on a hub model, and scores the model before and after.

    python benchmarks/hardening.py   # about 14 minutes of one core

The work is kept in runs/hardening/, so a run that was stopped goes on where it was.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from audit_figures import TITLES, cells, model_figures, points, suite_figures
from records import RESULTS, ROOT, save
from scoring import accuracy, sample

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import AnswerReader
from lambda_nli.evaluation.asking import ask
from lambda_nli.evaluation.auditing.report import AuditReport
from lambda_nli.evaluation.auditing.suite import built_in_suite
from lambda_nli.evaluation.journal import Journal
from lambda_nli.evaluation.subjects.sources import open_subjects
from lambda_nli.generators.gazetteer import CALENDAR_NAMES
from lambda_nli.generators.splits import skeleton
from lambda_nli.pages.tables import markdown_table

MODEL = "cross-encoder/nli-MiniLM2-L6-H768"
TEXT = ROOT / "benchmarks" / "hardening_text.txt"
ORDINARY = {"snli:test": "SNLI test", "mnli:dev_matched": "MNLI matched"}

# The how-to's commands, each under the file that shows it is done. A test holds the page to them.
STEPS = {
    "names/manifest.json": """\
lambda-nli generate ner-changed --source text=my-text.txt --controls --max-pairs 2200 --out names
""",
    "roles/manifest.json": """\
lambda-nli generate role-switched --source text=my-text.txt --controls --max-pairs 1800 --out roles
""",
    "run/model.tar.gz": """\
export LAMBDA_NLI_START=$MODEL
export LAMBDA_NLI_TRAIN=mnli:train,snli:train,names/train.jsonl,roles/train.jsonl
export LAMBDA_NLI_DEV=names/dev.jsonl,roles/dev.jsonl
allennlp train training_configs/finetune.jsonnet -s run --include-package lambda_nli --overrides '{
  "train_data_path.0.cap": 800, "train_data_path.1.cap": 400,
  "model.rehearsal_weight": 1.5, "trainer.num_epochs": 1}'
""",
    "hardened/model.json": """\
lambda-nli export run/model.tar.gz hardened
""",
}
# It keeps its own answers, so it is always run. It repeats the how-to's first audit.
AUDIT = """\
lambda-nli audit $MODEL hardened --suite 1 --out audit
"""

_WORD = re.compile(r"[^\W\d]\w+")


def main() -> None:
    args = _arguments()
    work = args.work.resolve()
    _lay_out(work)
    for result, commands in STEPS.items():
        if result.startswith("run/"):
            _refuse_overlap(work)
            commands = commands.rstrip() + " --recover" * (work / "run").exists()
        if not (work / result).exists():
            _run(commands, work, args.model)
    _refuse_overlap(work)  # the suite may have changed since the training
    ordinary = _ordinary_accuracy([args.model, work / "hardened"], work, args.pairs)
    _run(AUDIT, work, args.model)
    figures = _figures(AuditReport.load(work / "audit" / "report.json"), ordinary, work)
    table = _table(figures)
    if not args.no_save:
        save("hardening", figures)
        (RESULTS / "hardening.md").write_text(table, encoding="utf-8")
    print(table)


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--model", default=MODEL, help="a hub name, or a folder's whole path")
    parser.add_argument("--pairs", type=int, default=1000, help="of each ordinary set")
    parser.add_argument("--work", type=Path, default=ROOT / "runs" / "hardening")
    parser.add_argument("--no-save", action="store_true")
    return parser.parse_args()


def _lay_out(work: Path) -> None:
    shutil.copytree(ROOT / "training_configs", work / "training_configs", dirs_exist_ok=True)
    text = work / "my-text.txt"
    if text.exists() and text.read_bytes() != TEXT.read_bytes():
        sys.exit(f"{work} was made from another text; delete it")
    shutil.copyfile(TEXT, text)


def _run(commands: str, work: Path, model: str) -> None:
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    variables = os.environ | {"PATH": path, "MODEL": model}
    subprocess.run(["bash", "-ec", commands], cwd=work, env=variables, check=True)


def _generated(work: Path, split: str) -> list[Pair]:
    return [
        pair for name in ("names", "roles") for pair in PairFile(work / name / f"{split}.jsonl")
    ]


def _refuse_overlap(work: Path) -> None:
    trained, tested = _generated(work, "train"), built_in_suite(1).pairs
    if shared := _templates(trained) & _templates(tested) | _names(trained) & _names(tested):
        sys.exit(f"the training pairs and the suite share {sorted(shared)}")


def _templates(pairs: Iterable[Pair]) -> set[str]:
    """Each template's id, and each premise's wording less its names, dates and numbers."""
    return {
        key
        for pair in pairs
        for key in (pair.fields["template_id"], " ".join(skeleton(pair.premise)))
    }


def _names(pairs: Iterable[Pair]) -> set[str]:
    """The capitalised words that are neither ordinary words nor the calendar's."""
    texts = (text for pair in pairs for text in (pair.premise, pair.hypothesis))
    inner_words = {word for text in texts for word in _WORD.findall(text)[1:]}
    return {word for word in inner_words if word[0].isupper()} - set(CALENDAR_NAMES)


def _ordinary_accuracy(models: list[Any], work: Path, count: int) -> dict[str, list[Any]]:
    subjects = open_subjects(models, AnswerReader())
    folder = work / "ordinary"
    folder.mkdir(exist_ok=True)
    scores: dict[str, list[Any]] = {}
    for data in ORDINARY:
        pairs = sample(data, cap=count)
        for subject in subjects:
            answers = ask(subject, pairs, Journal(folder, subject.name, subject.fingerprint, data))
            labels = [answer.label for answer in answers]
            scores.setdefault(data, []).append(accuracy(pairs, labels))
    return scores


def _figures(report: AuditReport, ordinary: dict[str, list[Any]], work: Path) -> dict[str, Any]:
    before, after = (
        model_figures(model) | {data: scores[place] for data, scores in ordinary.items()}
        for place, model in enumerate(report.models)
    )
    return {
        "model": report.models[0].name,
        "suite": suite_figures(report),
        "sentences": sum(map(bool, TEXT.read_text(encoding="utf-8").splitlines())),
        "generated_training_pairs": len(_generated(work, "train")),
        "before": before,
        "after": after,
    }


def _table(figures: dict[str, Any]) -> str:
    rows = [
        [
            stage,
            *cells(figures[stage]),
            *(points(figures[stage][on]["accuracy"]) for on in ORDINARY),
        ]
        for stage in ("before", "after")
    ]
    return markdown_table(["", *TITLES, *ORDINARY.values()], rows)


if __name__ == "__main__":
    main()
