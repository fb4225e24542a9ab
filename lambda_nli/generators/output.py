"""Writes a generated set whole or not at all, leaving other files in its folder alone."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.atomic import atomic_directory
from lambda_nli.generators.manifest import FORMAT_VERSION, SplitSummary
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.splits import Split

MANIFEST_FILE = "manifest.json"
_FILES = (*(f"{split}.jsonl" for split in Split), MANIFEST_FILE)


@contextmanager
def staged_set(out: Path) -> Iterator[Path]:
    """A scratch folder whose files move to `out` if the block succeeds."""
    _refuse_to_overwrite(out)
    with atomic_directory(out, index=MANIFEST_FILE) as stage:
        yield stage


def write_splits(rows: Iterable[Row], folder: Path) -> dict[str, SplitSummary]:
    paths = {split.value: folder / f"{split}.jsonl" for split in Split}
    counts: dict[str, Counter[tuple[str, str]]] = {split: Counter() for split in paths}
    encode = json.JSONEncoder(ensure_ascii=False).encode
    with ExitStack() as stack:
        files = {split: stack.enter_context(path.open("wb")) for split, path in paths.items()}
        for row in rows:
            record = row._asdict()
            files[record.pop("split")].write(f"{encode(record)}\n".encode())
            counts[row.split][row.gold_label, row.kind] += 1
    return {split: _summarise(path, counts[split]) for split, path in paths.items()}


def _summarise(path: Path, counts: Counter[tuple[str, str]]) -> SplitSummary:
    labels: Counter[str] = Counter()
    for (label, _), count in sorted(counts.items()):
        labels[label] += count
    kinds = dict(sorted((kind, count) for (_, kind), count in counts.items()))
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return SplitSummary(labels.total(), dict(labels), kinds, digest)


def _refuse_to_overwrite(out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise LambdaNliError(f"{out} is a file; the output needs a folder")
    present = [name for name in _FILES if (out / name).exists()]
    version = _version_of(out / MANIFEST_FILE)
    if version and version > FORMAT_VERSION:
        cause = f"has format version {version}; upgrade lambda-nli or choose another folder"
        raise InputError(out / MANIFEST_FILE, None, cause)
    if present and not version:
        raise LambdaNliError(
            f"{out / present[0]} was not written by `lambda-nli generate` and would be"
            " overwritten; move it or choose another folder"
        )


def _version_of(path: Path) -> int | None:
    """None unless the file is a manifest of ours."""
    try:
        manifest = json.loads(path.read_bytes())
    except (OSError, ValueError, RecursionError):
        return None
    match manifest:
        case {"format_version": int(version), "generator": _, "rules_version": _}:
            return version
    return None
