"""Opens a model archive from a program that may not have imported AllenNLP, or may lack it."""

from __future__ import annotations

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from lambda_nli.compat import hook
from lambda_nli.errors import InputError, LambdaNliError

if TYPE_CHECKING:
    from allennlp.models import Archive

_GZIP_SIGNATURE = b"\x1f\x8b"


def open_archive(path: Path, packages: Sequence[str] = ()) -> Archive:
    """The archive's model in evaluation mode, or an error that says what is wrong or missing."""
    if path.is_dir():
        raise InputError(path, None, "is a folder; name the model.tar.gz that training wrote")
    if not path.is_file():
        raise InputError(path, None, "no such file")
    with path.open("rb") as file:
        if file.read(len(_GZIP_SIGNATURE)) != _GZIP_SIGNATURE:
            raise InputError(path, None, "not a model archive, which is a .tar.gz file")
    if not all(map(find_spec, ("allennlp", "torch", "onnx", "safetensors"))):
        raise LambdaNliError(
            "opening an archive needs AllenNLP and onnx; to install them, run: lambda-nli setup"
        )
    hook.install()
    from allennlp.common.checks import ConfigurationError
    from allennlp.common.util import import_module_and_submodules
    from allennlp.models import load_archive

    for package in ("lambda_nli", *packages):
        try:
            import_module_and_submodules(package)
        except ModuleNotFoundError as error:
            raise LambdaNliError(f"cannot import {package}: {error}") from None
    try:
        archive = load_archive(path.resolve())
    except (ConfigurationError, RuntimeError, ValueError, KeyError, TypeError) as error:
        raise InputError(path, None, f"AllenNLP cannot load it: {error}") from None
    archive.model.eval()
    return archive
