"""Natural language inference that notices who did what, when, where and how many."""

from __future__ import annotations

# The import hook makes every Python program import this file, so it must cost nothing.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from os import PathLike

    from lambda_nli.runtime.model import NliModel

__version__ = "0.1.0"


def load(model: str | PathLike[str] = "fast", *, threads: int | None = None) -> NliModel:
    """Opens "fast", "accurate", a folder from `lambda-nli export`, or a model.tar.gz.

    `threads` defaults to OMP_NUM_THREADS, or else to the number of cores.
    """
    from lambda_nli.runtime.loading import load_model

    return load_model(model, threads)
