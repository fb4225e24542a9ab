"""Saves a benchmark's figures with what is needed to read them later."""

import json
from pathlib import Path
from typing import Any

from lambda_nli.evaluation.experiments.provenance import provenance

FORMAT_VERSION = 1
ROOT = Path(__file__).resolve().parent.parent
RESULTS = ROOT / "benchmarks" / "results"


def load(name: str) -> dict[str, Any] | None:
    path = RESULTS / f"{name}.json"
    return json.loads(path.read_text()) if path.exists() else None


def save(name: str, figures: dict[str, Any]) -> None:
    print(write(name, figures).read_text(), end="")


def write(name: str, figures: dict[str, Any]) -> Path:
    record = {"format_version": FORMAT_VERSION, **provenance(), **figures}
    path = RESULTS / f"{name}.json"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(record, indent=2) + "\n")
    return path
