"""SNLI, MultiNLI and SICK: found in the user's data folder or cache, or else downloaded."""

import re
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from lambda_nli.data.checksums import SHA256
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.cache import data_dir, made_once
from lambda_nli.files.downloads import DownloadError, RemoteFile, download
from lambda_nli.locations import cache_dir


@dataclass(frozen=True)
class PublishedFile:
    name: str
    url: str  # of the zip archive that holds it

    @property
    def archive(self) -> str:
        return self.url.rpartition("/")[2]


@dataclass(frozen=True)
class PublishedSet:
    folder_pattern: str  # the names of the folders that people keep it in
    splits: Mapping[str, PublishedFile]


_SNLI = "https://nlp.stanford.edu/projects/snli/snli_1.0.zip"
_MNLI = "https://cims.nyu.edu/~sbowman/multinli/multinli_1.0.zip"
_SICK = "https://alt.qcri.org/semeval2014/task1/data/uploads"

PUBLISHED_SETS = {
    "snli": PublishedSet(
        r"snli(_1\.0)?",
        {
            split: PublishedFile(f"snli_1.0_{split}.jsonl", _SNLI)
            for split in ("train", "dev", "test")
        },
    ),
    "mnli": PublishedSet(
        r"mnli|multi_?nli(_1\.0)?",
        {
            split: PublishedFile(f"multinli_1.0_{split}.jsonl", _MNLI)
            for split in ("train", "dev_matched", "dev_mismatched")
        },
    ),
    "sick": PublishedSet(
        r"sick(2014|_train|_trial|_test_annotated)?",
        {
            "train": PublishedFile("SICK_train.txt", f"{_SICK}/sick_train.zip"),
            "dev": PublishedFile("SICK_trial.txt", f"{_SICK}/sick_trial.zip"),
            "test": PublishedFile("SICK_test_annotated.txt", f"{_SICK}/sick_test_annotated.zip"),
        },
    ),
}
_SUFFIXES = [
    f"{suffix}{packing}"
    for suffix in (".jsonl", ".txt", ".tsv", ".csv", ".json")
    for packing in ("", ".gz")
]
_MAX_DEPTH = 4


def locate_published(name: str, split: str) -> Path:
    published = PUBLISHED_SETS[name]
    file = published.splits[split]
    cache = cache_dir() / "nli"
    data = data_dir()
    for root in filter(None, (data, cache)):
        if found := _find(root, published, split):
            return found
    try:
        archive = download(
            RemoteFile(file.archive, file.url, SHA256.get(file.archive)), cache / name
        )
    except DownloadError as error:
        searched = f"in {data} or in the cache" if data else "in the cache"
        raise LambdaNliError(
            f"the {split} split of {name} is not {searched}, and could not be downloaded "
            f"({error}). Put {file.archive}, or the {file.name} inside it, in "
            f"{data or 'a folder that you name in LAMBDA_NLI_DATA'} or in {cache / name}"
        ) from None
    return _unpack(archive, file.name)


def _find(root: Path, published: PublishedSet, split: str) -> Path | None:
    file = published.splits[split]
    archive = None
    for folder in _likely_folders(root, published.folder_pattern, _MAX_DEPTH):
        files = {path.name.lower(): path for path in folder.iterdir() if path.is_file()}
        stems = [Path(file.name).stem.lower()]
        # A bare train.jsonl is this set's only inside a folder of its name.
        if re.fullmatch(published.folder_pattern, folder.name.lower()):
            stems.append(split)
        for name in (stem + suffix for stem in stems for suffix in _SUFFIXES):
            if name in files:
                return files[name]
        archive = archive or files.get(file.archive.lower())
    return _unpack(archive, file.name) if archive else None


def _likely_folders(folder: Path, pattern: str, depth: int) -> Iterator[Path]:
    """Follows only names that fit, since the data folder may hold a great deal else."""
    if depth and folder.is_dir():
        yield folder
        for child in sorted(folder.iterdir()):
            if re.fullmatch(f"nli|{pattern}", child.name.lower()):
                yield from _likely_folders(child, pattern, depth - 1)


def _unpack(path: Path, name: str) -> Path:
    """Copies one file of a zip archive into the cache, keyed by its checksum."""
    try:
        with zipfile.ZipFile(path) as archive:
            entries = (e for e in archive.infolist() if PurePosixPath(e.filename).name == name)
            if (entry := next(entries, None)) is None:
                raise InputError(path, None, f"holds no {name}; delete or replace it")

            def copy(scratch: Path) -> None:
                with archive.open(entry) as source, scratch.open("wb") as target:
                    shutil.copyfileobj(source, target)

            return made_once(cache_dir() / "unpacked" / f"{entry.CRC:08x}" / name, copy)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(path, None, f"is damaged ({error}); delete or replace it") from None
