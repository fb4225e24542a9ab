"""Makes the samples that fixtures/stored/ lacks, and never changes one that is there.

PYTHONPATH=benchmarks python tests/stored_samples.py
"""

import gzip
import json
import os
import shutil
import tarfile
import tempfile
from contextlib import chdir
from pathlib import Path

import records
from allennlp.commands.train import train_model
from allennlp.predictors import Predictor
from plugin_support import read_config
from transformer_support import write_pretrained

import lambda_nli
from lambda_nli.cli.main import main
from lambda_nli.data.pair_files import PairFile

TESTS = Path(__file__).resolve().parent
# The adapters name their base by a path from here, so they are made and opened in this folder.
STORED = TESTS.parent / "fixtures" / "stored"

# Numbers, dates, accents and contractions, since stored models depend on how those are read.
PAIRS = [
    ("Ada paid Tom $1,200 on March 3rd.", "Tom was paid twelve hundred dollars on Mar. 3."),
    ("Dr. Zoë O’Neil didn't sue Karl in 2019.", "Karl did not sue Zoe O'Neil."),
    ("Two children build a sandcastle.", "Two children build a sandcastle."),
    ("A woman is reading in the park.", "Nobody is reading."),
    ("The U.S. ferry left at 10:00, 5% full.", "A tall man waits for his friend."),
]
QUANTITY_PAIRS = [
    ("Ada ran 14 km in 1995.", "Ada ran about 8.7 miles in the 1990s."),
    ("Tom paid £4 million at 17:30.", "Tom paid $4 million before 5 pm."),
    ("Three men and two women sat from 1991 to 1999.", "Five people sat in 1995."),
]
STORY = ["Nora hurried to the library.", "Felix wandered to the orchard."]
EXPORTS = {
    "esim": [],
    "transformer": [],
    "adapters": ["--adapters-only"],
    "quantity_esim": [],
    "quantity_adapters": ["--adapters-only"],
}


def archive_answers(path, questions):
    answers = Predictor.from_path(path).predict_batch_json(questions)
    return [each.get("probabilities") or {each["answer"]: each["probability"]} for each in answers]


def exported_answers(path, questions):
    pairs = [(each["premise"], each["hypothesis"]) for each in questions]
    return [dict(result.probabilities) for result in lambda_nli.load(path).predict(pairs)]


def accuracy_of(path):
    pairs = list(PairFile(STORED / "generated" / "train.jsonl"))
    results = lambda_nli.load(path).predict([(pair.premise, pair.hypothesis) for pair in pairs])
    right = [result.label == pair.label for result, pair in zip(results, pairs, strict=True)]
    return round(sum(right) / len(right), 4)


def _record_answers(model, answer):
    pairs = PAIRS + QUANTITY_PAIRS * model.name.startswith("quantity")
    questions = [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis in pairs]
    if model.name.startswith("babi"):
        questions = [{"story": STORY, "question": f"Where is {who}?"} for who in ("Nora", "Felix")]
    record = {"questions": questions, "answers": answer(model, questions)}
    _write_json(model.with_name(f"{model.name.partition('.')[0]}.answers.json"), record)


def _write_json(path, record):
    path.write_text(json.dumps(record, indent=1) + "\n")


def _make_archive(config, path):
    with tempfile.TemporaryDirectory() as run:
        train_model(config, run)
        path.parent.mkdir(exist_ok=True)
        _copy_without_owners(Path(run, "model.tar.gz"), path)
    _record_answers(path, archive_answers)


def _copy_without_owners(source, target):
    with (
        tarfile.open(source) as old,
        target.open("wb") as file,
        gzip.GzipFile("", "wb", fileobj=file, mtime=0) as zipped,
        tarfile.open(fileobj=zipped, mode="w") as new,
    ):
        for member in old:
            anonymous = member.replace(uid=0, gid=0, uname="", gname="")
            new.addfile(anonymous, old.extractfile(member))


def _make_grid(config, folder):
    """In plain JSON, so that it still describes its result when the shared configs change."""
    figure = {"runs": ["small"], "on": "dev", "metric": "accuracy"}
    grid = {
        "runs": [{"name": "small", "config": config.as_dict(), "scored_on": {"dev": "tiny:dev"}}],
        "tables": [{"name": "table", "columns": ["run", "dev"], "rows": [["small", figure]]}],
    }
    folder.mkdir()
    _write_json(folder / "grid.json", grid)
    _command("reproduce", folder / "grid.json", "--out", folder)
    shutil.rmtree(folder / "runs")


def _command(*arguments):
    assert main(list(map(str, arguments))) == 0


def _make_missing():
    configs = read_config(TESTS / "stored_models.jsonnet")
    if not Path("base").exists():
        write_pretrained("base", width=8)
    for name in configs:
        if not (path := Path("archives", f"{name}.tar.gz")).exists():
            _make_archive(configs[name].duplicate(), path)
    for name, options in EXPORTS.items():
        if not (path := Path("exported", name)).exists():
            _command("export", f"archives/{name}.tar.gz", path, *options)
            _record_answers(path, exported_answers)
    if not Path("generated").exists():
        options = ["--source=babi=../corpora/babi", "--controls", "--max-pairs=30"]
        _command("generate", "ner-changed", *options, "--out=generated")
    if not Path("benchmark").exists():
        records.RESULTS = Path("benchmark")
        records.save("accuracy", {"accuracy": accuracy_of("exported/esim")})
    if not Path("grid").exists():
        _make_grid(configs["pair_lstm"], Path("grid"))


if __name__ == "__main__":
    os.environ["LAMBDA_NLI_PROFILE"] = "tiny"
    with chdir(STORED):
        _make_missing()
