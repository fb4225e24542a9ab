"""Repairs to how AllenNLP and allennlp-models are imported."""

import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any
from unittest import mock


class _AbsentTorchvision(ModuleType):
    ops: ModuleType
    boxes: ModuleType

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"{self.__name__}.{name}: AllenNLP's vision parts need torchvision")


@contextmanager
def without_torchvision(module: ModuleType) -> Iterator[None]:
    """Lets the vision modules load where torchvision is absent or built for another torch."""
    stand_ins = {}
    try:
        import torchvision  # noqa: F401
    except (ImportError, RuntimeError):
        names = ("torchvision", "torchvision.ops", "torchvision.ops.boxes")
        stand_ins = {name: _AbsentTorchvision(name) for name in names}
        top, ops, boxes = stand_ins.values()
        top.ops, ops.boxes = ops, boxes
    sys.modules.update(stand_ins)
    try:
        yield
    finally:
        # Left in place, they would make other libraries believe that torchvision works.
        for name in stand_ins:
            del sys.modules[name]


@contextmanager
def without_nltk_downloads(module: ModuleType) -> Iterator[None]:
    """allennlp-models fetches NLTK data at import, for a metric that NLI never uses."""
    with mock.patch("nltk.download"):
        yield


@contextmanager
def without_pkg_resources(module: ModuleType) -> Iterator[None]:
    """py-rouge, which allennlp-models imports, finds its files with what setuptools has dropped."""
    if find_spec("pkg_resources") is not None:
        yield
        return
    folder = Path(str(module.__file__)).parent
    stand_in: Any = SimpleNamespace(resource_filename=lambda _, name: str(folder / name))
    sys.modules["pkg_resources"] = stand_in
    try:
        yield
    finally:
        del sys.modules["pkg_resources"]


@contextmanager
def without_amp_warnings(module: ModuleType) -> Iterator[None]:
    """AllenNLP and fairscale use torch's older names for autocast, which no user can change."""
    yield
    warnings.filterwarnings("ignore", r"`torch\.cuda\.amp\.", FutureWarning)
