"""Repairs that keep a model archive from writing outside its folder or running code."""

import pickle
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.model_archives import extract_archive


@contextmanager
def _extracted_archive(archive_file: str, cleanup: bool = True) -> Iterator[str]:
    folder = tempfile.mkdtemp()
    handed_over = False
    try:
        extract_archive(archive_file, folder)
        yield folder
        handed_over = not cleanup
    finally:
        if not handed_over:
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def safe_extraction(module: Any) -> Iterator[None]:
    yield
    module.extracted_archive = _extracted_archive


@contextmanager
def safe_weights(module: Any) -> Iterator[None]:
    """torch 2.6 and later refuse pickled code; this says so without advising to allow it."""
    yield
    stock = module.read_state_dict

    @wraps(stock)
    def read_state_dict(path: str, *args: Any, **kwargs: Any) -> Any:
        try:
            return stock(path, *args, **kwargs)
        except pickle.UnpicklingError:
            cause = "the model's weights hold something other than tensors, so they are refused"
        except (RuntimeError, EOFError, OSError):
            if not Path(path).is_file() or zipfile.is_zipfile(path):
                raise
            cause = "the model's weights are cut short or damaged; copy the model again"
        raise InputError(Path(path).name, None, cause)

    module.read_state_dict = read_state_dict


@contextmanager
def only_component_types(module: Any) -> Iterator[None]:
    """AllenNLP calls whatever a dotted "type" names, and an archive brings its own config."""
    yield
    from torch.nn import Module

    stock = module.Registrable.resolve_class_name.__func__

    def resolve_class_name(cls: type, name: str) -> tuple[type, str | None]:
        found, constructor = stock(cls, name)
        is_component = isinstance(found, type) and issubclass(found, (module.FromParams, Module))
        if not is_component and name not in module.Registrable._registry[cls]:
            raise LambdaNliError(
                f'the config\'s type "{name}" is neither an AllenNLP component nor a torch module'
            )
        return found, constructor

    module.Registrable.resolve_class_name = classmethod(resolve_class_name)
