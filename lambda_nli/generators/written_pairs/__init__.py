"""Short pairs on amounts, times, roles and what is asserted. All are model-written and -labelled.

In the text files, "=== KIND" names the kind of the pairs below it. Each hypothesis follows its
premise on a line of its own, after its label's first letter and a space.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from lambda_nli.data.labels import CONTRADICTION, ENTAILMENT, NEUTRAL
from lambda_nli.files.cache import made_once
from lambda_nli.generators.splits import Split, split_of, stable_hash
from lambda_nli.locations import cache_dir

_LABELS = {"e": ENTAILMENT, "n": NEUTRAL, "c": CONTRADICTION}


def pairs_folder(name: str) -> Path:
    """Of a pair file for training and one for dev, which share no premise."""
    files = sorted(Path(__file__).parent.glob("*.txt"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)

    def write(folder: Path) -> None:
        folder.mkdir()
        lines: dict[Split, list[str]] = {Split.TRAIN: [], Split.DEV: []}
        for row in _rows(text):
            is_held_out = split_of(row["premise"]) is Split.DEV
            lines[Split.DEV if is_held_out else Split.TRAIN].append(json.dumps(row) + "\n")
        for split, kept in lines.items():
            (folder / f"{split}.jsonl").write_text("".join(kept), encoding="utf-8")

    return made_once(cache_dir() / "generated" / f"{name}-{stable_hash(text).hex()}", write)


def _rows(text: str) -> Iterator[dict[str, str]]:
    kind = premise = ""
    for line in filter(None, text.splitlines()):
        mark, _, rest = line.partition(" ")
        if mark == "===":
            kind = rest
        elif mark in _LABELS:
            yield {"premise": premise, "hypothesis": rest, "label": _LABELS[mark], "kind": kind}
        else:
            premise = line
