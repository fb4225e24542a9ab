import json
import multiprocessing
import pickle
import shutil
from concurrent.futures import ProcessPoolExecutor

import pytest

import lambda_nli
from lambda_nli.errors import LambdaNliError

PAIRS = [("Ada paid Tom.", "Tom paid Ada."), ("A dog runs.", "An animal moves.")] * 20


@pytest.fixture
def copy(exported_model, tmp_path):
    return shutil.copytree(exported_model, tmp_path / "model")


def edit_settings(folder, **changes):
    path = folder / "model.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | changes))


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_model_pickles_by_reference_into_other_processes(exported_model, method):
    model = lambda_nli.load(exported_model, threads=2)
    expected = model.predict(PAIRS)
    assert len(pickle.dumps(model)) < 500
    with ProcessPoolExecutor(1, multiprocessing.get_context(method)) as pool:
        assert pool.submit(model.predict, PAIRS).result(timeout=120) == expected


def test_a_model_works_in_datasets_map(exported_model):
    from datasets import Dataset

    model = lambda_nli.load(exported_model)

    def answer(batch):
        results = model.predict(zip(batch["premise"], batch["hypothesis"], strict=True))
        return {"entailment": [result.probabilities["entailment"] for result in results]}

    rows = Dataset.from_list([{"premise": first, "hypothesis": second} for first, second in PAIRS])
    answered = rows.map(answer, batched=True, num_proc=2)
    assert list(answered["entailment"]) == pytest.approx(model.probabilities(PAIRS)[:, 0], abs=1e-5)


def test_a_pickle_outlives_a_change_of_directory_but_not_of_model(copy, monkeypatch):
    monkeypatch.chdir(copy.parent)
    pickled = pickle.dumps(lambda_nli.load("model"))
    monkeypatch.chdir(copy)
    edit_settings(copy, temperature=9.5)
    assert pickle.dumps(lambda_nli.load(copy)) != pickled
    with pytest.raises(LambdaNliError, match="has changed since it was loaded"):
        pickle.loads(pickled)


@pytest.mark.parametrize(
    ("name", "spoil", "message"),
    [
        ("model.onnx", lambda data: data[:-10], "model.onnx: has .* bytes, but was exported with"),
        ("vectors.npy", lambda data: data[:-1] + bytes([data[-1] ^ 1]), "has changed"),
        ("words.json", None, "words.json: is missing"),
        ("model.json", None, "is not an exported model"),
        ("model.json", lambda data: data[:40], "is damaged"),
        ("model.json", lambda data: b"[]", "was not written by lambda-nli export"),
    ],
)
def test_a_spoilt_folder_is_refused(copy, name, spoil, message):
    if spoil:
        (copy / name).write_bytes(spoil((copy / name).read_bytes()))
    else:
        (copy / name).unlink()
    with pytest.raises(LambdaNliError, match=message):
        lambda_nli.load(copy)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 3, "engine": "new"}, "format version 3; upgrade"),
        ({"temperature": 0}, '"temperature" is missing or wrong'),
        ({"labels": ["yes", "no"]}, '"labels" is missing or wrong'),
        ({"files": {}}, '"files" is missing or wrong'),
        ({"annotator": None}, '"annotator" is missing or wrong'),
        ({"needs": ["en_absent_sm"]}, "needs en_absent_sm; run: lambda-nli setup"),
    ],
)
def test_settings_that_cannot_be_served_are_refused(copy, changes, message):
    edit_settings(copy, **changes)
    with pytest.raises(LambdaNliError, match=message):
        lambda_nli.load(copy)


def test_only_a_ready_model_says_that_it_is_one(exported_model):
    assert pickle.loads(pickle.dumps(lambda_nli.load("fast"))).is_ready
    assert not lambda_nli.load(exported_model).is_ready


def test_a_wrong_name_or_folder_says_what_to_give(tmp_path):
    with pytest.raises(LambdaNliError, match='no model "fsat"; give fast, accurate'):
        lambda_nli.load("fsat")
    (tmp_path / "model.tar.gz").touch()
    with pytest.raises(LambdaNliError, match="name .*model.tar.gz"):
        lambda_nli.load(tmp_path)
    with pytest.raises(LambdaNliError, match="threads must be"):
        lambda_nli.load(threads=0)
