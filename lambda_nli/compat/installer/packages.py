"""Installs AllenNLP, whose own pins no longer resolve, and what it needs."""

import importlib
import logging
import subprocess
import sys
from collections.abc import Iterable
from importlib import metadata
from importlib.util import find_spec

from packaging.requirements import Requirement

from lambda_nli.errors import LambdaNliError

logger = logging.getLogger(__name__)

_WITHOUT_DEPENDENCIES = ("allennlp==2.10.1", "allennlp-models==2.10.1", "fairscale==0.4.6")
# Older ones load weights with full pickle, which lets a model file run code.
_USABLE_TORCH = Requirement("torch>=2.6")


def pip_install(*arguments: str) -> None:
    if find_spec("pip") is None:
        raise LambdaNliError("this environment has no pip; run: python -m ensurepip")
    logger.info("Running: pip install %s", " ".join(arguments))
    if subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *arguments]).returncode:
        raise LambdaNliError("pip failed, as shown above; once that is mended, run setup again")
    importlib.invalidate_caches()


def _is_met(requirement: Requirement) -> bool:
    try:
        return requirement.specifier.contains(metadata.version(requirement.name), prereleases=True)
    except metadata.PackageNotFoundError:
        return False


def _unmet(requirements: Iterable[Requirement]) -> list[str]:
    return [f"{each.name}{each.specifier}" for each in requirements if not _is_met(each)]


def _train_extra() -> list[Requirement]:
    declared = map(Requirement, metadata.requires("lambda-nli") or [])
    extra = [each for each in declared if each.marker and each.marker.evaluate({"extra": "train"})]
    # A torch that works may be a build made for the user's GPU, so it stays.
    return [each for each in extra if each.name != "torch" or not _is_met(_USABLE_TORCH)]


def install_train_extra() -> bool:
    """Returns whether anything changed, as the other steps do."""
    missing = _unmet(_train_extra())
    if missing:
        pip_install(*missing)
    return bool(missing)


def install_allennlp() -> bool:
    missing = _unmet(map(Requirement, _WITHOUT_DEPENDENCIES))
    if missing:
        pip_install("--no-deps", *missing)
    return bool(missing)
