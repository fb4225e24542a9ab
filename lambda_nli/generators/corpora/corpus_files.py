"""Walks a corpus as it is published: a file, a folder, or a tar or zip archive."""

import logging
import pickle
import re
import tempfile
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, BinaryIO, TypeVar, cast

from lambda_nli.errors import InputError
from lambda_nli.files.text_files import decode_lines
from lambda_nli.generators.corpora.packed_files import (
    ARCHIVE_SUFFIXES,
    DAMAGE,
    is_archive,
    packed_files,
)

logger = logging.getLogger(__name__)
Item = TypeVar("Item")

# Case matters: PropBank's license.xml and notice.xml are verbs.
_PAPERWORK = re.compile(
    r"(README|LICEN[CS]E|COPYING|NOTICE|CHANGELOG).*|(?i:readme(\..*)?|licen[cs]e(\.txt)?|.*\.md)"
)
_ITEMS_IN_MEMORY = 1000


@dataclass(frozen=True)
class Member:
    """One file of a corpus. It can be opened only until the walk moves on."""

    name: str  # its path, continued inside the archive if it lies in one
    open: Callable[[], AbstractContextManager[IO[bytes]]]
    encoding: str | None = None

    def lines(self) -> Iterator[str]:
        with self.open() as stream:
            yield from decode_lines(cast(BinaryIO, stream), self.name, encoding=self.encoding)


@dataclass(frozen=True)
class ReadOptions:
    encoding: str | None = None  # detected for each file if None
    within: str | None = None  # the only folder of the corpus to read, at any depth


@dataclass
class ReadReport:
    """With what options a corpus is read, how many of its files were, and why the others were not.

    Every reader hands its report to `read_corpus`, so none needs to know the options.
    """

    options: ReadOptions = ReadOptions()
    files: int = 0
    skipped: list[str] = field(default_factory=list)
    sentences: int | None = None  # counted for plain text only

    def skip(self, error: InputError) -> None:
        logger.warning("skipped %s", error)
        self.skipped.append(str(error))


def read_corpus(
    path: Path,
    parse: Callable[[Member], Iterator[Item]],
    report: ReadReport | None = None,
    wanted: Callable[[str], bool] = lambda name: True,
) -> Iterator[Item]:
    """Streams what `parse` finds in each member of a corpus.

    `parse` raises InputError on a malformed member. That is fatal for a lone file; one of many is
    named, counted and left out whole. `wanted` picks members by name, but a lone file is always
    read.
    """
    report = ReadReport() if report is None else report
    files_before, skipped_before = report.files, len(report.skipped)
    lone_file = path.is_file() and not is_archive(path)
    within = report.options.within

    def is_wanted(name: str) -> bool:
        return wanted(name) and (not within or within in Path(name).relative_to(path.parent).parts)

    for found in members(path, is_wanted, report):
        member = replace(found, encoding=report.options.encoding)
        if lone_file:
            yield from _parse(member, parse)
        else:
            try:
                items = _parse_whole(member, parse)
            except InputError as error:
                report.skip(error)
                continue
            yield from items
        report.files += 1
    if report.files == files_before:
        causes = "".join(f" ({cause})" for cause in report.skipped[skipped_before:][:1])
        place = f" in a folder {within}/" if within else ""
        cause = f"holds no readable file of this kind of corpus{place}{causes}"
        raise InputError(path, None, cause)


def members(
    path: Path,
    wanted: Callable[[str], bool] = lambda name: True,
    report: ReadReport | None = None,
) -> Iterator[Member]:
    """The files under `path`, in a stable order, less hidden files, READMEs and licences."""
    if path.is_dir():
        yield from _folder_members(path, wanted, ReadReport() if report is None else report)
    elif not path.exists():
        raise InputError(path, None, "no such file or folder")
    elif is_archive(path):
        for inner_name, opener in packed_files(path):
            name = str(path / inner_name.lstrip("/"))
            if not _is_clutter(inner_name) and wanted(name):
                yield Member(name, opener)
    else:
        yield Member(str(path), lambda: path.open("rb"))


def _folder_members(
    folder: Path, wanted: Callable[[str], bool], report: ReadReport
) -> Iterator[Member]:
    for path in sorted(folder.iterdir()):
        if _is_clutter(path.name):
            continue
        if path.is_dir():
            if not folder.resolve().is_relative_to(path.resolve()):  # a link that loops back
                yield from _folder_members(path, wanted, report)
        elif path.name.lower().endswith(ARCHIVE_SUFFIXES) or wanted(str(path)):
            try:
                yield from members(path, wanted)
            except InputError as error:
                report.skip(error)


def _is_clutter(name: str) -> bool:
    inner = PurePosixPath(name)
    hidden = any(part.startswith((".", "__MACOSX")) for part in inner.parts)
    return hidden or _PAPERWORK.fullmatch(inner.name) is not None


def _parse(member: Member, parse: Callable[[Member], Iterator[Item]]) -> Iterator[Item]:
    try:
        yield from parse(member)
    except DAMAGE as error:
        raise InputError(member.name, None, f"is damaged or cut short ({error})") from error
    except PermissionError as error:
        raise InputError(member.name, None, "permission denied") from error
    except OSError as error:
        raise InputError(member.name, None, f"cannot be read ({error})") from error
    except RecursionError:
        raise InputError(member.name, None, "is nested too deeply") from None


def _parse_whole(member: Member, parse: Callable[[Member], Iterator[Item]]) -> Iterator[Item]:
    """Parses to the end before giving anything, so that a late fault lets no part through."""
    items = _parse(member, parse)
    batch = list(islice(items, _ITEMS_IN_MEMORY))
    if len(batch) < _ITEMS_IN_MEMORY:
        return iter(batch)
    spool = tempfile.TemporaryFile()  # noqa: SIM115 - _replay closes it
    try:
        while batch:
            pickle.dump(batch, spool)
            batch = list(islice(items, _ITEMS_IN_MEMORY))
    except BaseException:
        spool.close()
        raise
    return _replay(spool)


def _replay(spool: IO[bytes]) -> Iterator[Item]:
    with spool:
        end = spool.tell()
        spool.seek(0)
        while spool.tell() < end:
            yield from pickle.load(spool)
