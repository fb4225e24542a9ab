"""Repairs to how the `allennlp` command starts, reads its input and fails."""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from lambda_nli.errors import LambdaNliError

PROFILES = ("paper", "cpu", "tiny")
_SOURCES = {"LAMBDA_NLI_VECTORS": os.path.isfile, "LAMBDA_NLI_ENCODER": os.path.isdir}
# A distributed worker's error arrives as the text of its traceback.
_ERROR_IN_WORKER = re.compile(r"^lambda_nli\.[\w.]+Error: (.*)", re.MULTILINE | re.DOTALL)


def _config_variables() -> dict[str, str]:
    import torch

    default = "paper" if torch.cuda.is_available() else "cpu"
    profile = os.environ.get("LAMBDA_NLI_PROFILE") or default
    if profile not in PROFILES:
        choices = ", ".join(PROFILES)
        raise LambdaNliError(f'LAMBDA_NLI_PROFILE is "{profile}"; it must be one of {choices}')
    return {"LAMBDA_NLI_PROFILE": profile} | {name: _name_or_path(name) for name in _SOURCES}


def _name_or_path(variable: str) -> str:
    """A path is made absolute, because the archive must find it from any folder."""
    value = os.environ.get(variable, "")
    return os.path.abspath(value) if _SOURCES[variable](value) else value


@contextmanager
def config_files(module: Any) -> Iterator[None]:
    """Gives configs their defaults: Jsonnet sees no GPU, and fails on a variable that is unset."""
    yield
    stock_variables, stock_evaluate = module._environment_variables, module.evaluate_file

    def evaluate_file(path: str, **settings: Any) -> str:
        try:
            return stock_evaluate(path, **settings)
        except RuntimeError as error:  # Jsonnet's message names the file and the line
            raise LambdaNliError(str(error).strip()) from None

    module._environment_variables = lambda: stock_variables() | _config_variables()
    module.evaluate_file = evaluate_file


@contextmanager
def errors_as_messages(module: Any) -> Iterator[None]:
    """Prints a user's error without its traceback, unless ALLENNLP_DEBUG is set."""
    yield
    from allennlp.common.checks import ConfigurationError
    from torch.multiprocessing import ProcessRaisedException

    stock = module.main

    def main(prog: str | None = None) -> None:
        try:
            stock(prog)
        except (LambdaNliError, ConfigurationError, OSError) as error:
            if os.environ.get("ALLENNLP_DEBUG"):
                raise
            sys.exit(f"error: {error}")
        except ProcessRaisedException as error:
            ours = _ERROR_IN_WORKER.search(str(error))
            if not ours or os.environ.get("ALLENNLP_DEBUG"):
                raise
            sys.exit(f"error: {ours[1].strip()}")

    module.main = main


@contextmanager
def predictor_reads_its_files(module: Any) -> Iterator[None]:
    """`allennlp predict` reads only clean JSON Lines; a predictor may bring its own manager."""
    yield
    stock = module._PredictManager

    def manager(predictor: Any, *args: Any, **kwargs: Any) -> Any:
        return getattr(predictor, "command_manager", stock)(predictor, *args, **kwargs)

    module._PredictManager = manager
