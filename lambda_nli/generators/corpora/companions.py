"""Finds the file that holds the words, for corpora that keep their labels in another."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path, PurePath

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, members


def companion_lines(corpus: Path, member: Member, name: str, usual_folder: str) -> Iterator[str]:
    """The lines of the file `name`, gzipped or not, that goes with `member`.

    It lies beside the member, in `usual_folder` next to the member's own, or in the same archive.
    """
    folder = Path(member.name).parent
    names = (name, f"{name}.gz")
    homes = (folder, folder.parent / usual_folder)
    on_disk = [home / name for home in homes for name in names if (home / name).is_file()]
    for place in [*on_disk, corpus]:
        for found in members(place, lambda other: PurePath(other).parent in homes):
            if PurePath(found.name).name in names:
                yield from replace(found, encoding=member.encoding).lines()
                return
    raise InputError(member.name, None, f"has no sentences of its own: put {name} beside it")
