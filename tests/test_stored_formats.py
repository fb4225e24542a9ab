"""The samples that each release stored must open, and answer as they did, in every later one."""

import gzip
import hashlib
import io
import json
import re
import shutil
import tarfile
from collections import Counter
from pathlib import Path

import pytest
import records
from disk_support import contents
from stored_samples import STORED, accuracy_of, archive_answers, exported_answers

from lambda_nli.cli.main import main
from lambda_nli.data.pair_files import PairFile
from lambda_nli.training.starting_points import describe_start


@pytest.fixture(autouse=True)
def in_a_copy(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(STORED, tmp_path / "stored"))


def samples(folder):
    return sorted(path.name.partition(".")[0] for path in STORED.glob(f"{folder}/*.answers.json"))


def read_json(path):
    return json.loads(Path(path).read_bytes())


def assert_answers(model, answer, tolerance):
    record = read_json(f"{model.partition('.')[0]}.answers.json")
    expected = record["answers"]
    assert expected[1:] != [pytest.approx(expected[0], abs=2 * tolerance)] * len(expected[1:])
    found = answer(model, record["questions"])
    assert found == [pytest.approx(each, abs=tolerance) for each in expected]


@pytest.mark.parametrize("name", samples("archives"))
def test_an_archive_answers_as_it_did(name):
    assert_answers(f"archives/{name}.tar.gz", archive_answers, tolerance=1e-4)


@pytest.mark.parametrize("name", samples("exported"))
def test_an_exported_model_answers_as_it_did_and_can_start_fine_tuning(name):
    is_int8 = read_json(f"exported/{name}/model.json")["engine"] == "transformer"
    assert_answers(f"exported/{name}", exported_answers, tolerance=0.02 if is_int8 else 1e-4)
    assert Path(describe_start(f"exported/{name}")["weights"]).is_file()


def test_generated_data_holds_what_its_manifest_says():
    for split, summary in read_json("generated/manifest.json")["splits"].items():
        path = Path("generated", f"{split}.jsonl")
        assert hashlib.sha256(path.read_bytes()).hexdigest() == summary["sha256"]
        assert Counter(pair.label for pair in PairFile(path)) == summary["labels"]
        assert Counter(pair.kind for pair in PairFile(path)) == summary["kinds"]


def test_generated_data_is_replaced_unless_it_is_of_a_later_version(fixtures, capsys):
    command = [
        "generate",
        "ner-changed",
        f"--source=babi={fixtures}/corpora/babi",
        "--out=generated",
    ]
    assert main(command) == 0
    manifest = Path("generated/manifest.json")
    manifest.write_text(json.dumps(read_json(manifest) | {"format_version": 2}))
    assert main(command) == 1
    assert "format version 2; upgrade" in capsys.readouterr().err


def test_a_benchmark_result_holds_its_figure(monkeypatch):
    monkeypatch.setattr(records, "RESULTS", Path("benchmark"))
    record = records.load("accuracy")
    assert record["format_version"] == 1 and record["commit"]
    assert record["accuracy"] == accuracy_of("exported/esim")


def test_a_grid_result_gives_its_table_with_no_training():
    result = Path("grid/results/small.json").read_bytes()
    Path("grid/table.md").unlink()
    assert main(["reproduce", "grid/grid.json", "--out", "grid"]) == 0
    accuracy = json.loads(result)["scores"]["dev"]["accuracy"]
    assert f"| small | {100 * accuracy:.1f}" in Path("grid/table.md").read_text()
    assert Path("grid/results/small.json").read_bytes() == result
    assert not Path("grid/runs/small").exists()


def test_no_sample_tells_of_the_machine_that_made_it():
    private = re.compile(rb"(?<![\w.])/(home|Users|root|tmp|work|usr|opt)/|site-packages")
    for name, data in contents(STORED).items():
        if name.endswith(".tar.gz"):
            with tarfile.open(fileobj=io.BytesIO(data)) as archive:
                assert not any(member.uname or member.gname or member.uid for member in archive)
            data = gzip.decompress(data)
        assert not private.search(data), name


def test_the_samples_are_not_handed_out_with_the_configs(tmp_path):
    assert main(["configs", str(tmp_path / "out")]) == 0
    assert {path.name for path in (tmp_path / "out/fixtures").iterdir()} & {"nli", "stored"} == {
        "nli"
    }
