"""Repairs that make each file of a training run appear whole or not at all."""

import logging
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from functools import wraps
from pathlib import Path
from typing import Any

from lambda_nli.files.atomic import atomic_directory, atomic_file
from lambda_nli.files.model_archives import ARCHIVE_FILE

logger = logging.getLogger(__name__)

_INTERRUPTED_ARCHIVE_FILE = "interrupted.tar.gz"


@contextmanager
def whole_files(module: Any) -> Iterator[None]:
    """AllenNLP writes in place, and `--recover` writes over the files that it depends on."""
    yield
    module.archive_model = _archiving_only_finished_runs(module.archive_model)
    module.common_util.dump_metrics = _dumping_whole(module.common_util.dump_metrics)
    module.Params.to_file = _through_draft(module.Params.to_file, atomic_file)
    module.Meta.to_file = _through_draft(module.Meta.to_file, atomic_file)
    vocabulary = module.Vocabulary
    vocabulary.save_to_files = _through_draft(vocabulary.save_to_files, atomic_directory)


def _archiving_only_finished_runs(stock: Callable[..., str]) -> Callable[..., str]:
    def archive_model(run: str, **options: Any) -> str:
        is_interrupted = "weights" in options  # only then does `train` name them
        path = Path(run, _INTERRUPTED_ARCHIVE_FILE if is_interrupted else ARCHIVE_FILE)
        with atomic_file(path) as draft:
            stock(run, archive_path=draft, **options)
        logger.info("The archive is %s", path)
        return str(path)

    return archive_model


def _dumping_whole(stock: Callable[..., None]) -> Callable[..., None]:
    def dump_metrics(file_path: str | None, metrics: dict[str, Any], log: bool = False) -> None:
        with atomic_file(Path(file_path)) if file_path else nullcontext() as draft:
            stock(draft, metrics, log)

    return dump_metrics


def _through_draft(
    method: Callable[..., None], atomic: Callable[[Path], AbstractContextManager[Path]]
) -> Callable[..., None]:
    """For a method whose first argument is the path to write."""
    parameter = method.__code__.co_varnames[1]

    @wraps(method)
    def write(self: Any, *args: Any, **kwargs: Any) -> None:
        path, *others = args or [kwargs.pop(parameter)]
        with atomic(Path(path)) as draft:
            method(self, str(draft), *others, **kwargs)

    return write
