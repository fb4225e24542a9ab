"""What the sets that are made of other sets' pairs share: their sources, output and cache."""

import hashlib
import logging
from collections.abc import Callable, Iterable, Mapping
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TypeVar

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.data.slices import slice_position
from lambda_nli.files.cache import made_once
from lambda_nli.generators.manifest import FORMAT_VERSION, Manifest, SourceSummary
from lambda_nli.generators.output import MANIFEST_FILE, write_splits
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.splits import Split
from lambda_nli.locations import cache_dir

logger = logging.getLogger(__name__)

# MNLI's dev files are tests, so its dev pairs are this share of its training file,
# as in training_configs/lib/data.libsonnet.
_MNLI_HELD_OUT = 0.05


class Origin(StrEnum):
    ENTITIES = "nc_controls"
    ROLES = "rs_controls"
    MNLI = "mnli"
    SNLI = "snli"


SourceFiles = Mapping[Split, Mapping[Origin, Path]]
Writer = Callable[[SourceFiles, Path], None]
# By set. For a generator that reads training files alone, and splits their sentences itself.
TrainingFiles = Mapping[str, Path]
_Name = TypeVar("_Name", bound=str)


def source_files(locate: Callable[[str, str], Path]) -> SourceFiles:
    mnli = {Split.TRAIN: "train", Split.DEV: "train", Split.TEST: "dev_matched"}
    return {
        split: {o: locate(o, mnli[split] if o is Origin.MNLI else split) for o in Origin}
        for split in Split
    }


def source_pairs(path: Path, origin: Origin, split: Split) -> Iterable[Pair]:
    if origin is not Origin.MNLI or split is Split.TEST:
        return PairFile(path)
    held_out = split is Split.DEV
    return (p for p in PairFile(path) if (slice_position(p.premise) < _MNLI_HELD_OUT) == held_out)


def write_set(
    name: str,
    version: int,
    seed: int,
    sources: Mapping[Split, Mapping[_Name, Path]],
    rows: Iterable[Row],
    folder: Path,
) -> None:
    folder.mkdir()
    splits = write_splits(rows, folder)
    files = dict.fromkeys(item for split in Split for item in sources[split].items())
    summaries = [SourceSummary(origin, str(path), 1, [], None, 0, 0) for origin, path in files]
    manifest = Manifest(name, version, seed, True, None, summaries, splits)
    (folder / MANIFEST_FILE).write_text(manifest.to_json(), encoding="utf-8")


def derived_folder(name: str, rules_version: int, write: Writer, sources: SourceFiles) -> Path:
    files = [file for files in sources.values() for file in files.values()]
    return cached_folder(name, rules_version, partial(write, sources), files)


def cached_folder(
    name: str, rules_version: int, write: Callable[[Path], None], files: Iterable[Path]
) -> Path:
    key = hashlib.sha256(f"{FORMAT_VERSION} {rules_version}".encode())
    for file in files:
        status = file.stat()
        key.update(ascii((file.name, status.st_size, status.st_mtime_ns)).encode())
    folder = cache_dir() / "generated" / f"{name}-{key.hexdigest()[:12]}"
    logger.info("%s: %s", name, "cached" if folder.exists() else "generating")
    return made_once(folder, write)
