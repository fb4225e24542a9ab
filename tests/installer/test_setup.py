import shutil
import subprocess
import sys
import zipfile
from importlib import metadata

import pytest

from lambda_nli.cli.main import main
from lambda_nli.errors import LambdaNliError
from lambda_nli.installer import packages
from lambda_nli.installer.hook_file import install_hook
from lambda_nli.installer.spacy_downloads import install_from_folder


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


def test_a_built_wheel_carries_the_configs_and_the_tiny_data(fixtures, tmp_path):
    source = tmp_path / "source"
    shutil.copytree(fixtures.parent, source, ignore=shutil.ignore_patterns(".*", "runs", "build"))
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(tmp_path.glob("*.whl"))).extractall(tmp_path / "site")
    shutil.rmtree(source)
    code = (
        "import sys; sys.path.insert(0, 'site'); [sys.modules.pop(n) for n in list(sys.modules)"
        " if n.startswith('lambda_nli')]; from lambda_nli.cli import main;"
        " assert '/site/' in main.__file__; sys.exit(main.main(['configs', 'out']))"
    )
    subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True)
    for name in ("l_esim_snli_nc.jsonnet", "lib/experiment.libsonnet", "fixtures/nli/train.jsonl"):
        assert (tmp_path / "out" / name).is_file()
