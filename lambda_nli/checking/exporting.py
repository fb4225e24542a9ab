"""Turns a model.tar.gz into a folder that `load` opens without AllenNLP."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lambda_nli.compat.opening import open_archive
from lambda_nli.errors import InputError
from lambda_nli.files.atomic import is_scratch
from lambda_nli.runtime.folders import is_exported
from lambda_nli.training.export.conversion import write_export


def export_archive(
    path: Path, folder: Path, *, packages: Sequence[str] = (), **options: Any
) -> dict[str, Any]:
    """`packages` register any parts of the user's own; `options` are those of `write_export`."""
    _refuse_foreign_folder(folder)
    return write_export(open_archive(path, packages), folder, **options)


def _refuse_foreign_folder(folder: Path) -> None:
    # A killed export may have left its scratch folder.
    is_used = folder.is_dir() and not all(map(is_scratch, folder.iterdir()))
    if is_used and not is_exported(folder):
        cause = "holds other files and is not an exported model; choose a new or empty folder"
        raise InputError(folder, None, cause)
