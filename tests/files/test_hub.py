from pathlib import Path

import pytest
from hub_support import NAME, mock_hub  # noqa: F401

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.hub import is_hub_name, model_folder, pinned


def repository(folder, *names):
    folder.mkdir()
    for name in names:
        (folder / name).write_text(name)
    return folder


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (["a/b", "gpt2", "A-b/c.d-v1.1", "a/b@v1.0", "a/b@refs/pr/2", "runs/b@main"], True),
        (["./a", "../a/b", "/a/b", "~/a", "a/", "a/b/c", "a\\b", "C:/a", "a b/c", ""], False),
        (["a/model.tar.gz", "a/b.ONNX", "runs/typo", "runs/b@100", "runs", Path("a/b")], False),
    ],
)
def test_what_is_plainly_a_path_is_no_hub_name(tmp_path, monkeypatch, names, expected):
    monkeypatch.chdir(tmp_path)
    Path("runs").mkdir()
    assert [name for name in names if is_hub_name(name) != expected] == []


def test_a_folder_is_never_pinned_or_fetched(hub, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("run@2").mkdir()
    assert model_folder(pinned("run@2", "1" * 40), with_weights=True) == Path("run@2")
    with pytest.raises(LambdaNliError, match="no such folder"):
        model_folder(str(tmp_path / "absent"))
    assert not hub.requests


@pytest.mark.parametrize("weights", ["model.safetensors", "pytorch_model.bin"])
def test_one_format_of_weights_is_fetched_and_only_when_asked_for(hub, tmp_path, weights):
    others = ["pytorch_model.bin", "tf_model.h5", "modeling.py"]
    hub.publish(repository(tmp_path / "model", "config.json", weights, *others))
    assert {file.name for file in model_folder(NAME).iterdir()} == {"config.json"}
    folder = model_folder(NAME, with_weights=True)
    assert {file.name for file in folder.iterdir()} == {"config.json", weights}


def test_a_downloaded_commit_outlives_the_hub(hub, tmp_path, capfd):
    commit = hub.publish(repository(tmp_path / "model", "config.json", "model.safetensors"))
    folder = model_folder(f"{NAME}@{commit}", with_weights=True)
    hub.commits.clear()
    for hub.is_down in (False, True):
        assert model_folder(f"{NAME}@{commit}", with_weights=True) == folder
    assert capfd.readouterr().err == ""


def test_each_failure_names_its_cause(hub, tmp_path, monkeypatch):
    hub.publish(repository(tmp_path / "model", "config.json"))
    with pytest.raises(LambdaNliError, match="no public model of that name"):
        model_folder("someone/chekcer")
    with pytest.raises(LambdaNliError, match="has no revision v2"):
        model_folder(f"{NAME}@v2")
    hub.is_down = True
    with pytest.raises(LambdaNliError, match="the hub did not serve it"):
        model_folder(NAME)
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    hub.requests.clear()
    with pytest.raises(LambdaNliError, match="not been downloaded, and LAMBDA_NLI_OFFLINE is set"):
        model_folder(NAME)
    assert not hub.requests
