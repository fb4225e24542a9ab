"""Finds a grid by its name."""

from pathlib import Path

from lambda_nli.errors import LambdaNliError
from lambda_nli.locations import bundled_dir


def grid_files() -> dict[str, Path]:
    folder = bundled_dir("training_configs") / "grids"
    return {path.stem: path for path in sorted(folder.glob("*.jsonnet"))}


def find_grid(name: str) -> Path:
    bundled = grid_files()
    if name not in bundled and not Path(name).is_file():
        raise LambdaNliError(
            f"no grid is named {name!r}; choose from {', '.join(bundled)}, or give a file"
        )
    return bundled.get(name, Path(name))
