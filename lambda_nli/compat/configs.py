"""What Jsonnet cannot find out: it sees no GPU or file, and fails on a variable that is unset."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from lambda_nli.errors import LambdaNliError

PROFILES = ("paper", "cpu", "tiny")
_SOURCES = {"LAMBDA_NLI_VECTORS": os.path.isfile, "LAMBDA_NLI_ENCODER": os.path.isdir}
_DEFAULTS = {"LAMBDA_NLI_START": "fast", "LAMBDA_NLI_TRAIN": "", "LAMBDA_NLI_DEV": ""}


def chosen_profile() -> str:
    import torch

    default = "paper" if torch.cuda.is_available() else "cpu"
    profile = os.environ.get("LAMBDA_NLI_PROFILE") or default
    if profile not in PROFILES:
        choices = ", ".join(PROFILES)
        raise LambdaNliError(f'LAMBDA_NLI_PROFILE is "{profile}"; it must be one of {choices}')
    return profile


def _variables() -> dict[str, str]:
    return {
        "LAMBDA_NLI_PROFILE": chosen_profile(),
        **{name: _name_or_path(os.environ.get(name, ""), test) for name, test in _SOURCES.items()},
        **{name: os.environ.get(name) or value for name, value in _DEFAULTS.items()},
    }


def _name_or_path(value: str, is_path: Callable[[str], bool]) -> str:
    """A path is made absolute, because the archive must find it from any folder."""
    return os.path.abspath(value) if is_path(value) else value


def _pair_files(listed: str) -> list[str]:
    names = [listed] if os.path.isfile(listed) else filter(None, map(str.strip, listed.split(",")))
    return [_name_or_path(name, os.path.isfile) for name in names]


def _holds_claims(name: str) -> bool:
    from lambda_nli.data.claim_files import ClaimFile

    return os.path.isfile(name) and ClaimFile(name).holds_claims()


def _describe_start(start: str) -> dict[str, Any]:
    from lambda_nli.training.starting_points import describe_start

    return describe_start(start)


def _describe_set(name: str) -> dict[str, object] | None:
    from lambda_nli.generators.named_sets import describe_training_set

    return describe_training_set(name)


@contextmanager
def config_files(module: Any) -> Iterator[None]:
    yield
    stock_variables, stock_evaluate = module._environment_variables, module.evaluate_file

    def evaluate_file(path: str, **settings: Any) -> str:
        errors: list[Exception] = []

        def native(function: Callable[[str], Any]) -> tuple[tuple[str], Callable[[str], str]]:
            def call(argument: str) -> str:
                try:
                    return json.dumps(function(argument))
                except Exception as error:
                    errors.append(error)  # Jsonnet would bury it under its own stack
                    raise

            return ("name",), call

        if not str(path).endswith(".json"):  # an archive's config is given no way to open files
            functions = {
                "describe_set": native(_describe_set),
                "describe_start": native(_describe_start),
                "holds_claims": native(_holds_claims),
                "pair_files": native(_pair_files),
            }
            settings["native_callbacks"] = functions
        try:
            return stock_evaluate(path, **settings)
        except RuntimeError as error:  # Jsonnet's message names the file and the line
            raise errors[0] if errors else LambdaNliError(str(error).strip()) from None

    module._environment_variables = lambda: stock_variables() | _variables()
    module.evaluate_file = evaluate_file
