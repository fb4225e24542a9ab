"""Installs spaCy's English models from a folder, from spaCy's own site or from conda-forge."""

import logging
import shutil
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from lambda_nli.compat.installer.packages import pip_install
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.atomic import atomic_directory

logger = logging.getLogger(__name__)

MODELS = ("en_core_web_sm", "en_core_web_lg")
_VERSION = "3.8.0"


def install_spacy_model(name: str, site_packages: Path, folder: Path | None) -> bool:
    if find_spec(name) is not None:
        return False
    if folder is not None:
        install_from_folder(name, folder, site_packages)
    elif not (_spacy_download(name) or _micromamba_download(name, site_packages)):
        raise LambdaNliError(
            f"could not download the spaCy model {name}. Fetch its {_VERSION} wheel from "
            "https://github.com/explosion/spacy-models/releases into a folder, "
            "and run: lambda-nli setup --spacy-models FOLDER"
        )
    return True


def install_from_folder(name: str, folder: Path, site_packages: Path) -> None:
    """The folder holds the model's wheel or source archive, or its unpacked package."""
    if archives := sorted([*folder.glob(f"{name}-*.whl"), *folder.glob(f"{name}-*.tar.gz")]):
        pip_install("--no-deps", str(archives[-1]))
        return
    if not (folder / name / "meta.json").is_file():
        raise LambdaNliError(f"{folder} holds neither {name}-*.whl nor an unpacked {name}/")
    logger.info("Copying %s into %s", name, site_packages)
    # The package marks the model as installed, so it comes last.
    for source in [*folder.glob(f"{name}-*.dist-info"), folder / name]:
        with atomic_directory(site_packages / source.name) as draft:
            shutil.copytree(source, draft, dirs_exist_ok=True)


def _succeeds(program: list[str], *arguments: str) -> bool:
    logger.info("Running: %s", " ".join([Path(program[-1]).name, *arguments]))
    result = subprocess.run([*program, *arguments], capture_output=True, text=True)
    if result.returncode:
        last_line = (result.stderr or result.stdout).strip().rpartition("\n")[2]
        logger.info("  That failed: %.200s", last_line)
    return result.returncode == 0


def _spacy_download(name: str) -> bool:
    return _succeeds([sys.executable, "-m", "spacy"], "download", name)


def _micromamba_download(name: str, site_packages: Path) -> bool:
    micromamba = shutil.which("micromamba")
    if micromamba is None:
        return False
    with tempfile.TemporaryDirectory() as scratch:
        prefix = Path(scratch, "prefix")
        options = ["-y", "-p", str(prefix), "-c", "conda-forge", "--no-deps"]
        if not _succeeds([micromamba], "create", *options, f"spacy-model-{name}={_VERSION}"):
            return False
        install_from_folder(name, prefix, site_packages)
    return True
