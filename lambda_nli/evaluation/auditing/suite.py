"""The pairs that an audit asks about, and the suite that comes with the package."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.auditing.kinds import KEEPING_KINDS, KINDS

# A released suite's file never changes, so that scores of one version can always be compared.
BUILT_IN_VERSION = 1
BUILT_IN_FILE = Path(__file__).with_name(f"suite-{BUILT_IN_VERSION}.jsonl")


@dataclass(frozen=True)
class Suite:
    name: str
    version: int
    pairs: Sequence[Pair]
    """Each has a label, a kind, and the `template_id` of the sentence that it was made from."""

    @property
    def kinds(self) -> list[str]:
        """Those that have pairs, with the ones that change the meaning first."""
        present = {pair.kind for pair in self.pairs}
        return [kind for kind in KINDS if kind in present]

    def describe(self, kind: str) -> str:
        return KINDS[kind].description

    def keeps_meaning(self, kind: str) -> bool:
        return KINDS[kind] in KEEPING_KINDS


@cache
def built_in_suite() -> Suite:
    rows = map(json.loads, BUILT_IN_FILE.read_text(encoding="utf-8").splitlines())
    pairs = (
        Pair(row.pop("sentence1"), row.pop("sentence2"), row.pop("gold_label"), line, row)
        for line, row in enumerate(rows, start=1)
    )
    return Suite("built-in", BUILT_IN_VERSION, tuple(pairs))
