"""Documents and claims about them, in an assistant's style. All are model-written and -labelled.

In the text files, "=== GENRE" opens a document and "---" ends it. Each claim follows on a line of
its own, after a letter and a tab: s for supported, c for contradicted, and n for neither.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from lambda_nli.data.labels import CONTRADICTION, ENTAILMENT, NEUTRAL
from lambda_nli.files.cache import made_once
from lambda_nli.generators.splits import Split, split_of, stable_hash
from lambda_nli.locations import cache_dir

_LABELS = {"s": ENTAILMENT, "n": NEUTRAL, "c": CONTRADICTION}


def claims_folder(name: str) -> Path:
    """Of a claim file for training and one for dev, which share no document."""
    files = sorted(Path(__file__).parent.glob("*.txt"))
    text = "\n".join(path.read_text(encoding="utf-8") for path in files)

    def write(folder: Path) -> None:
        folder.mkdir()
        lines: dict[Split, list[str]] = {Split.TRAIN: [], Split.DEV: []}
        for row in _rows(text):
            is_held_out = split_of(row["document"]) is Split.DEV
            lines[Split.DEV if is_held_out else Split.TRAIN].append(json.dumps(row) + "\n")
        for split, kept in lines.items():
            (folder / f"{split}.jsonl").write_text("".join(kept), encoding="utf-8")

    return made_once(cache_dir() / "generated" / f"{name}-{stable_hash(text).hex()}", write)


def _rows(text: str) -> Iterator[dict[str, str]]:
    for entry in f"\n{text}".split("\n=== ")[1:]:
        genre, _, rest = entry.partition("\n")
        document, _, claims = rest.rpartition("\n---\n")
        for line in filter(None, claims.splitlines()):
            letter, claim = line.split("\t")
            yield {"document": document, "claim": claim, "label": _LABELS[letter], "kind": genre}
