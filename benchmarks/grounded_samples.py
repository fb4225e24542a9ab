"""The fixed samples of `grounded/judge` on which `verify` is measured.

It imports nothing of lambda_nli, so that another checkout's package can be run on the same rows.
"""

import gzip
import hashlib
import json
import os
from pathlib import Path
from typing import Any

SETS = (
    "ragtruth_qa",
    "ragtruth_summary",
    "ragtruth_data2txt",
    "frank",
    "aggrefact_cliff",
    "defacto",
    "bump",
    "begin_wow",
    "fool_me_twice",
)
MOST_ROWS = {"dev": 60, "test": 80}


def all_rows(name: str, split: str) -> list[dict[str, Any]]:
    """Each row gains an `id`, the hash of its texts, and they come in the order of their ids.

    So the first rows depend on neither the file's order nor a random generator.
    """
    folder = Path(os.environ.get("LAMBDA_NLI_DATA", "../shared/data")) / "grounded" / "judge"
    with gzip.open(folder / name / f"{split}.jsonl.gz", "rt", encoding="utf-8") as lines:
        by_id = {_row_id(row): row for row in map(json.loads, lines)}
    return [{"id": row_id, **by_id[row_id]} for row_id in sorted(by_id)]


def sample(name: str, split: str) -> list[dict[str, Any]]:
    """Supported and unsupported rows in turn, so that any even number of first rows is balanced."""
    rows = all_rows(name, split)
    supported = [row for row in rows if row["supported"]]
    others = [row for row in rows if not row["supported"]]
    in_turn = [row for two in zip(supported, others, strict=False) for row in two]
    return in_turn[: MOST_ROWS[split]]


def _row_id(row: dict[str, Any]) -> str:
    texts = json.dumps([row["document"], row.get("question"), row["claim"]])
    return hashlib.sha256(texts.encode()).hexdigest()[:12]
