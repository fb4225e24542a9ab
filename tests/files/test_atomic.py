import os
import sqlite3
from pathlib import Path

import numpy as np
import pytest
from disk_support import contents, full_disk, kill_self, killed, on_call

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.atomic import atomic_directory, atomic_file
from lambda_nli.files.full_disk import FullDiskError


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_a_file_appears_only_when_finished(tmp_path):
    target = tmp_path / "new" / "table.npy"
    with atomic_file(target) as scratch:
        scratch.write_text("whole")
        assert scratch.suffix == ".npy"
        assert not target.exists()
    assert target.read_text() == "whole"
    assert names(target.parent) == ["table.npy"]


def test_an_interrupted_write_keeps_the_old_file(tmp_path):
    target = tmp_path / "out.txt"
    target.write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic_file(target) as scratch:
        scratch.write_text("ha")
        raise KeyboardInterrupt
    assert target.read_text() == "old"
    assert names(tmp_path) == ["out.txt"]


def test_a_folder_appears_only_when_finished(tmp_path):
    with pytest.raises(KeyboardInterrupt), atomic_directory(tmp_path / "out") as scratch:
        (scratch / "a").write_text("half")
        raise KeyboardInterrupt
    assert names(tmp_path) == []
    with atomic_directory(tmp_path / "out") as scratch:
        (scratch / "a").write_text("whole")
    assert names(tmp_path) == ["out"]
    assert (tmp_path / "out" / "a").read_text() == "whole"


def test_an_existing_folder_keeps_its_other_files(tmp_path):
    (tmp_path / "notes").write_text("mine")
    (tmp_path / "part").mkdir()
    (tmp_path / "part" / "old").touch()
    with atomic_directory(tmp_path) as scratch:
        (scratch / "part").mkdir()
        (scratch / "part" / "new").touch()
    assert names(tmp_path) == ["notes", "part"]
    assert names(tmp_path / "part") == ["new"]


def test_a_file_and_a_folder_never_replace_each_other(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(LambdaNliError, match="it is a folder"), atomic_file(tmp_path):
        pass
    with pytest.raises(LambdaNliError, match="it is a file"), atomic_directory(tmp_path / "file"):
        pass


def test_links_and_pipes_stay_what_they_are(tmp_path):
    (tmp_path / "link").symlink_to(tmp_path / "target")
    with atomic_file(tmp_path / "link") as draft:
        draft.write_text("new")
    assert (tmp_path / "link").is_symlink() and (tmp_path / "target").read_text() == "new"
    os.mkfifo(tmp_path / "pipe")
    with atomic_file(tmp_path / "pipe") as draft:
        assert draft.is_fifo()


def test_a_replaced_file_stays_private(tmp_path):
    (tmp_path / "out").touch(mode=0o600)
    with atomic_file(tmp_path / "out") as draft:
        draft.write_text("new")
    assert (tmp_path / "out").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("atomic", [atomic_file, atomic_directory])
def test_what_a_killed_write_left_is_cleared_but_not_a_write_under_way(tmp_path, atomic):
    def work(_):
        with atomic(tmp_path / "out") as draft:
            draft.touch()
            kill_self()

    killed(work)
    [abandoned] = tmp_path.iterdir()
    with atomic(tmp_path / "out") as first:
        first.touch()
        assert not abandoned.exists()
        with atomic(tmp_path / "out") as second:
            second.touch()
        assert first.exists()
    assert names(tmp_path) == ["out"]


@pytest.mark.parametrize("name", ["a", "index", "z"])
@pytest.mark.parametrize("step", ["rename", "replace"])
def test_a_kill_among_the_renames_never_mixes_old_and_new(tmp_path, step, name):
    def write(version):
        with atomic_directory(tmp_path, index="index") as draft:
            for each in ("a", "index", "z"):
                (draft / each).write_text(version)

    def work(patch):
        on_call(patch, Path, step, kill_self, lambda path, _: path.name == name)
        write("new")
        kill_self()

    write("old")
    killed(work)
    left = {path.name: path.read_text() for path in tmp_path.iterdir() if path.is_file()}
    assert set(left.values()) == {left["index"]}
    write("again")
    assert contents(tmp_path) == dict.fromkeys(["a", "index", "z"], b"again")


@pytest.mark.parametrize(
    "write",
    [
        lambda path: path.write_bytes(bytes(10_000)),
        lambda path: np.save(path, np.zeros(10_000)),
        lambda path: sqlite3.connect(path).execute("CREATE TABLE t AS SELECT zeroblob(10000)"),
    ],
    ids=["python", "numpy", "sqlite"],
)
def test_a_full_disk_names_the_target_whichever_library_meets_it(tmp_path, write):
    target = tmp_path / "out.npy"
    target.write_text("old")
    message = f"cannot write {target}: .*; free some space"
    with pytest.raises(FullDiskError, match=message), full_disk(1000), atomic_file(target) as draft:
        write(draft)
    assert contents(tmp_path) == {"out.npy": b"old"}
