"""The pairs that an audit asks about, and the suites that come with the package."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.auditing.free_kinds import FREE_KINDS
from lambda_nli.evaluation.auditing.kinds import KEEPING_KINDS, KINDS

FREE, GENERATED = "free", "generated"

# A released suite's files never change, so that scores of one version can always be compared.
GENERATED_FILE = Path(__file__).with_name("suite-1.jsonl")
FREE_FILE = Path(__file__).with_name("suite-2-free.jsonl")
BUILT_IN_FILES = {1: (GENERATED_FILE,), 2: (GENERATED_FILE, FREE_FILE)}
DEFAULT_VERSION = 2


@dataclass(frozen=True)
class Suite:
    name: str
    version: int
    pairs: Sequence[Pair]
    """Each has a label and a kind. A generated one has the `template_id` of its sentence."""

    @property
    def kinds(self) -> list[str]:
        """Those that have pairs: edits that change the meaning, edits that keep it, free kinds."""
        present = {pair.kind for pair in self.pairs}
        return [kind for kind in (*KINDS, *FREE_KINDS) if kind in present]

    @property
    def halves(self) -> list[str]:
        return sorted(set(map(half_of, self.kinds)))

    def half(self, name: str) -> "Suite":
        return replace(self, pairs=[pair for pair in self.pairs if half_of(pair.kind) == name])

    def describe(self, kind: str) -> str:
        return (FREE_KINDS.get(kind) or KINDS[kind]).description

    def keeps_meaning(self, kind: str) -> bool | None:
        """None for a free kind, which has pairs of both sorts."""
        return None if kind in FREE_KINDS else KINDS[kind] in KEEPING_KINDS


def half_of(kind: str) -> str:
    return FREE if kind in FREE_KINDS else GENERATED


def group_of(kind: str) -> str | None:
    return FREE_KINDS[kind].group if kind in FREE_KINDS else None


@cache
def built_in_suite(version: int = DEFAULT_VERSION) -> Suite:
    pairs = (pair for path in BUILT_IN_FILES[version] for pair in _read(path))
    return Suite("built-in", version, tuple(pairs))


def _read(path: Path) -> Iterator[Pair]:
    rows = map(json.loads, path.read_text(encoding="utf-8").splitlines())
    for line, row in enumerate(rows, start=1):
        yield Pair(row.pop("sentence1"), row.pop("sentence2"), row.pop("gold_label"), line, row)
