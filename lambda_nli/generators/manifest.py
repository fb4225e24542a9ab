"""The record of a run, written beside its pairs as manifest.json."""

import json
from dataclasses import asdict, dataclass

FORMAT_VERSION = 1


@dataclass(frozen=True)
class SourceSummary:
    kind: str
    path: str
    files: int
    skipped_files: list[str]  # each with its cause
    sentences: int | None  # read from a `text` source
    templates: int
    pairs_with_held_out_names: int  # left out


@dataclass(frozen=True)
class SplitSummary:
    pairs: int
    labels: dict[str, int]
    kinds: dict[str, int]
    sha256: str


@dataclass(frozen=True)
class Manifest:
    generator: str
    rules_version: int
    seed: int
    controls: bool
    max_pairs: int | None
    sources: list[SourceSummary]
    splits: dict[str, SplitSummary]

    def to_json(self) -> str:
        return json.dumps({"format_version": FORMAT_VERSION, **asdict(self)}, indent=2) + "\n"
