import subprocess
import sys
from importlib import metadata

import pytest

from lambda_nli.cli.main import main
from lambda_nli.compat.installer import packages
from lambda_nli.compat.installer.hook_file import install_hook
from lambda_nli.compat.installer.spacy_downloads import install_from_folder
from lambda_nli.errors import LambdaNliError


def test_a_second_setup_changes_nothing(capsys):
    assert main(["setup"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) == 5 and all(line.endswith("already in place") for line in lines)


@pytest.mark.parametrize(("torch", "replaced"), [("2.99.0+cu200", False), ("1.12.0", True)])
def test_a_users_torch_stays_if_it_works(monkeypatch, torch, replaced):
    asked, version = [], metadata.version
    monkeypatch.setattr(
        metadata, "version", lambda name: torch if name == "torch" else version(name)
    )
    monkeypatch.setattr(packages, "pip_install", lambda *names: asked.extend(names))
    assert packages.install_train_extra() == replaced
    assert [name[:5] for name in asked] == ["torch"] * replaced


def test_the_hook_is_written_once_and_is_silent_without_the_package(tmp_path):
    assert install_hook(tmp_path) and not install_hook(tmp_path)
    command = [sys.executable, "-I", "-S", "-c", f"import site; site.addsitedir('{tmp_path}')"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, "")


def test_an_unpacked_model_is_copied_and_a_missing_one_named(tmp_path):
    (tmp_path / "models" / "en_small").mkdir(parents=True)
    (tmp_path / "models" / "en_small" / "meta.json").write_text("{}")
    install_from_folder("en_small", tmp_path / "models", tmp_path / "site")
    assert (tmp_path / "site" / "en_small" / "meta.json").is_file()
    with pytest.raises(LambdaNliError, match="en_large"):
        install_from_folder("en_large", tmp_path / "models", tmp_path / "site")
