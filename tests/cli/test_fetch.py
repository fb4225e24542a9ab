import json
import shutil
from pathlib import Path

import pytest
from hub_support import NAME, mock_hub  # noqa: F401

from lambda_nli.cli.main import main

PAIR = ["Tom paid a", "a paid Tom"]


@pytest.fixture
def adapters(fixtures, hub, tmp_path, monkeypatch):
    """Their base is on the hub, and the cache is empty."""
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    folder = shutil.copytree(fixtures / "stored/exported/adapters", tmp_path / "my adapters")
    settings = json.loads((folder / "model.json").read_text())
    settings["base"] |= {"name": NAME, "revision": hub.publish(fixtures / "stored/base")}
    (folder / "model.json").write_text(json.dumps(settings))
    return str(folder)


def test_the_printed_folder_is_all_that_a_machine_with_no_network_needs(
    adapters, hub, tmp_path, monkeypatch, capsys
):
    assert main(["fetch", adapters]) == 0
    fetched = Path(capsys.readouterr().out.strip())
    shutil.rmtree(tmp_path / "hub_cache")
    hub.is_down = True
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "elsewhere"))
    assert main(["check", *PAIR, "--model", adapters]) == 1
    advice = capsys.readouterr().err
    assert f"lambda-nli fetch '{adapters}'" in advice and f"{tmp_path}/elsewhere/merged" in advice
    shutil.copytree(fetched, tmp_path / "elsewhere/merged" / fetched.name)
    hub.requests.clear()
    assert main(["check", *PAIR, "--model", adapters]) == 0
    assert not hub.requests


def test_a_download_that_was_cut_short_is_taken_up_again(adapters, tmp_path, monkeypatch, capsys):
    assert main(["fetch", adapters]) == 0
    shutil.rmtree(tmp_path / "cache")
    next(tmp_path.glob("hub_cache/*/snapshots/*/model.safetensors")).unlink()
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    assert main(["check", *PAIR, "--model", adapters]) == 1
    assert "lambda-nli fetch" in capsys.readouterr().err
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "0")
    assert main(["fetch", adapters]) == 0


@pytest.mark.parametrize("offline", ["0", "1"])
@pytest.mark.parametrize("command", [["check", *PAIR], ["verify", *PAIR], ["fetch"]])
def test_without_accurate_the_error_names_both_ways_on(
    command, offline, hub, tmp_path, monkeypatch, capsys
):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", offline)
    hub.is_down = True
    assert main(command) == 1
    error = capsys.readouterr().err
    assert error.count("run: lambda-nli fetch\n") == error.count("--model fast") == 1
