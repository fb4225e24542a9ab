"""Finds every part of the named corpora: in the user's data folder, the cache, or online."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lambda_nli.data.named_corpora import CORPORA, CorpusPart
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.cache import data_dir
from lambda_nli.files.downloads import DownloadError, download
from lambda_nli.locations import cache_dir

_VISIBLE = "[!.]*"
_MAX_DEPTH = 4


@dataclass(frozen=True)
class CorpusCopy:
    kind: str
    path: Path
    within: str | None
    """The only folder of it that is read."""


def find_corpora(kinds: Iterable[str], *, only_unseen: bool = False) -> list[CorpusCopy]:
    """One copy of each part, downloaded if need be. It is an error if any cannot be had."""
    wanted = [
        (kind, part)
        for kind in kinds
        for part in CORPORA[kind].parts
        if part.is_unseen or not only_unseen
    ]
    try:
        return [
            CorpusCopy(kind, _find(kind, part) or _download(kind, part), part.within)
            for kind, part in wanted
        ]
    except DownloadError as error:
        missing = [(kind, part) for kind, part in wanted if not _find(kind, part)]
        raise LambdaNliError(_missing_message(error, missing)) from None


def _find(kind: str, part: CorpusPart) -> Path | None:
    data = data_dir()
    roots = [*([data / "corpora", data] if data else []), cache_dir() / "corpora"]
    return next((path for root in roots for path in _copies_in(root, kind, part)), None)


def _copies_in(root: Path, kind: str, part: CorpusPart) -> Iterator[Path]:
    """Goes only into folders whose names fit, since `root` may hold a great deal else."""
    own_folders = [root / CORPORA[kind].folder, root / kind]
    for folder in own_folders:
        if part.marker and (folder / part.marker).is_dir():
            yield folder
        yield from _named_copies(folder, part, _MAX_DEPTH)
    yield from _named_copies(root, part, 1)
    for folder in sorted(root.glob(f"{kind}-*")):  # such as a clone of qasrl-gs
        yield from _named_copies(folder, part, _MAX_DEPTH)


def _named_copies(folder: Path, part: CorpusPart, max_depth: int) -> Iterator[Path]:
    names = [part.file.name, f"{part.file.name}.gz", *part.other_names]
    for depth in range(1, max_depth + 1):
        for path in sorted(folder.glob("/".join([_VISIBLE] * depth))):
            if any(map(path.match, names)) and (path.is_file() or any(path.glob(_VISIBLE))):
                yield path


def _download(kind: str, part: CorpusPart) -> Path:
    folder = cache_dir() / "corpora" / CORPORA[kind].folder
    # The companion comes first, so that a part which is in the cache is complete.
    if part.companion:
        download(part.companion, folder)
    return download(part.file, folder)


def _missing_message(error: DownloadError, missing: list[tuple[str, CorpusPart]]) -> str:
    data = data_dir()
    place = (data or cache_dir()) / "corpora"
    otherwise = "" if data else ", or under corpora/ in a folder that you name in LAMBDA_NLI_DATA"
    files = "".join(
        f"\n  {CORPORA[kind].folder}/{file.name} ({file.url})"
        for kind, part in missing
        for file in filter(None, (part.file, part.companion))
    )
    return (
        f"a corpus could not be downloaded ({error}). "
        f"Try again, or put all of these under {place}{otherwise}:{files}"
    )
