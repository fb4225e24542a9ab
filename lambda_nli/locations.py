"""Where the package keeps its cache and finds the files that it ships."""

import os
from pathlib import Path
from typing import Literal

from platformdirs import user_cache_path


def cache_dir() -> Path:
    """The user's cache: downloads, generated sets, tags and vectors."""
    chosen = os.environ.get("LAMBDA_NLI_CACHE")
    return Path(chosen).expanduser() if chosen else user_cache_path("lambda-nli")


def bundled_dir(name: Literal["fixtures", "training_configs"]) -> Path:
    """A folder that lies inside the package in a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    in_wheel = package / "bundled" / name
    return in_wheel if in_wheel.is_dir() else package.parent / name
