"""The wheel, built through the source archive, and what a plain install of it can do."""

import json
import shutil
import subprocess
import sys
import zipfile
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

import lambda_nli

NOT_SOURCE = shutil.ignore_patterns(".*", "__pycache__", "*.egg-info", "runs", "build", "dist")


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


def tiny_data(source):
    files = files_in(source / "fixtures")
    return {f"fixtures/{file}" for file in files if not file.startswith("stored/")}


@pytest.fixture(scope="module")
def source(fixtures, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout") / "source"
    return shutil.copytree(fixtures.parent, folder, ignore=NOT_SOURCE)


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    """Unpacked, as pip would."""
    folder = tmp_path_factory.mktemp("dist")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, source]
    subprocess.run(build, check=True, capture_output=True)
    zipfile.ZipFile(next(folder.glob("*.whl"))).extractall(folder / "site")
    return folder / "site"


@pytest.fixture(scope="module")
def distribution(wheel):
    return metadata.PathDistribution(next(wheel.glob("*.dist-info")))


def plain_requirements(distribution, found):
    for requirement in map(Requirement, distribution.requires or []):
        name = canonicalize_name(requirement.name)
        is_plain = not requirement.marker or requirement.marker.evaluate({"extra": ""})
        if is_plain and name not in found:
            found[name] = metadata.distribution(name)
            plain_requirements(found[name], found)
    return found


@pytest.fixture(scope="module")
def plain_command(wheel, distribution, tmp_path_factory):
    """Runs `lambda-nli` where only the wheel and what it requires can be imported."""
    libraries = tmp_path_factory.mktemp("libraries")
    required = plain_requirements(distribution, {}).values()
    tops = {file.parts[0]: library for library in required for file in library.files}
    for name in tops.keys() - {"..", "__pycache__"}:
        (libraries / name).symlink_to(tops[name].locate_file(name))
    [script] = distribution.entry_points
    code = (
        f"import sys; sys.path += {[str(wheel), str(libraries)]};"
        f" from {script.module} import {script.attr}; sys.exit({script.attr}())"
    )

    def run(*arguments, status=0):
        command = [sys.executable, "-I", "-S", "-c", code, *arguments]
        done = subprocess.run(command, cwd=libraries, capture_output=True, text=True)
        assert done.returncode == status and "Traceback" not in done.stderr, done.stderr
        return done.stdout + done.stderr * bool(status)

    return run


def test_the_wheel_holds_the_package_the_configs_and_the_tiny_data_and_no_more(source, wheel):
    configs = {f"training_configs/{file}" for file in files_in(source / "training_configs")}
    bundled = {f"bundled/{file}" for file in configs | tiny_data(source)}
    assert files_in(wheel / "lambda_nli") == files_in(source / "lambda_nli") | bundled
    assert len(list(wheel.iterdir())) == 2


def test_the_metadata_has_the_version_and_the_licence(distribution):
    assert distribution.version == lambda_nli.__version__
    assert "LICENSE" in {file.name for file in distribution.files}


def test_a_plain_install_has_no_heavy_library(distribution):
    assert not {"spacy", "torch", "transformers"} & set(plain_requirements(distribution, {}))


def test_a_plain_install_answers_explains_and_audits(plain_command, tmp_path):
    pair = ["Ada sued Tom.", "Tom sued Ada."]
    answer = plain_command(
        "explain", *pair, "--model=fast", "--json", "--out", tmp_path / "why.png"
    )
    assert json.loads(answer)["label"] == "contradiction"
    plain_command("audit", "fast", "--out", tmp_path / "audit")
    assert (tmp_path / "audit" / "report.html").is_file()


def test_a_plain_install_merges_adapters(plain_command, fixtures, tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    folder = shutil.copytree(fixtures / "stored/exported/adapters", tmp_path / "adapters")
    settings = json.loads((folder / "model.json").read_text())
    settings["base"]["name"] = str(fixtures / "stored/base")
    (folder / "model.json").write_text(json.dumps(settings))
    assert plain_command("fetch", folder).startswith(str(tmp_path / "cache"))


def test_a_plain_install_copies_out_the_configs(plain_command, source, tmp_path):
    plain_command("configs", tmp_path)
    assert files_in(tmp_path) == files_in(source / "training_configs") | tiny_data(source)


@pytest.mark.parametrize(
    "command",
    [
        "reproduce thesis --out {tmp}/grid",
        "export {fixtures}/stored/archives/esim.tar.gz {tmp}/model",
        "inspect {fixtures}/stored/archives/esim.tar.gz",
        "generate ner-changed --source text={fixtures}/corpora/text --out {tmp}/pairs",
        "audit fast --text {fixtures}/corpora/text/notes.txt --out {tmp}/audit",
    ],
)
def test_a_plain_install_names_what_it_lacks(plain_command, command, fixtures, tmp_path):
    words = [word.format(tmp=tmp_path, fixtures=fixtures) for word in command.split()]
    assert "lambda-nli setup" in plain_command(*words, status=1)
