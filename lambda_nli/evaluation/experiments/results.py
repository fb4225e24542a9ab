"""The folder of a grid: a small result file for each finished run, and the runs' own folders."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lambda_nli.errors import InputError
from lambda_nli.evaluation.experiments.grid import Run
from lambda_nli.files.atomic import atomic_file
from lambda_nli.files.model_archives import ARCHIVE_FILE

FORMAT_VERSION = 1

Result = dict[str, Any]


@dataclass(frozen=True)
class GridFolder:
    path: Path

    @property
    def runs(self) -> Path:
        return self.path / "runs"

    def log_of(self, run: Run) -> Path:
        return self.runs / f"{run.name}.log"

    def archive_of(self, name: str) -> Path:
        return self.runs / name / ARCHIVE_FILE

    def is_trained(self, name: str) -> bool:
        return self.archive_of(name).exists()

    def result_file(self, name: str) -> Path:
        return self.path / "results" / f"{name}.json"

    def save(self, run: Run, outcome: Result) -> None:
        result = {"format_version": FORMAT_VERSION, **outcome, "run": run.definition()}
        with atomic_file(self.result_file(run.name)) as draft:
            draft.write_text(json.dumps(result, indent=1) + "\n", encoding="utf-8")

    def result_of(self, run: Run) -> Result | None:
        """A table must never mix profiles or budgets, so a result of other settings is refused."""
        path = self.result_file(run.name)
        if not path.exists():
            return None
        result = read_result(path)
        if result["run"] not in (run.definition(), _unpinned(run.definition())):
            cause = "it is from other settings or another profile; delete it, or use another --out"
            raise InputError(path, None, cause)
        return result


def read_result(path: Path) -> Result:
    again = "delete it to run it again"
    try:
        result = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise InputError(path, getattr(error, "lineno", None), f"not JSON; {again}") from None
    version = result.get("format_version") if isinstance(result, dict) else None
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise InputError(path, None, f"it has format version {version}; upgrade lambda-nli")
    if version != FORMAT_VERSION or not {"run", "scores", "sizes", "time"} <= set(result):
        raise InputError(path, None, f"not the result of a run; {again}")
    return result


def _unpinned(settings: Any) -> Any:
    """As release 0.1.0 recorded them: its configs named a base without its commit."""
    if not isinstance(settings, dict):
        return settings
    return {
        key: value.partition("@")[0]
        if key == "pretrained" and isinstance(value, str)
        else _unpinned(value)
        for key, value in settings.items()
    }
