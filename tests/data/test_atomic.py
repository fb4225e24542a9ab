import os

import pytest

from lambda_nli.data.atomic import atomic_directory, atomic_file
from lambda_nli.errors import LambdaNliError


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
