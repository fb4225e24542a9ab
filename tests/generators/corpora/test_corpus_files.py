import gzip
import shutil

import pytest

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import ReadReport, read_corpus


def numbers(member):
    for number, line in enumerate(member.lines(), start=1):
        if not line.isdigit():
            raise InputError(member.name, number, "not a number")
        yield int(line)


@pytest.fixture
def folder(tmp_path):
    corpus = tmp_path / "corpus"
    (corpus / "inner").mkdir(parents=True)
    (corpus / "a.txt").write_text("1\n2\n")
    (corpus / "inner" / "b.txt.gz").write_bytes(gzip.compress(b"3\n"))
    (corpus / "README.txt").write_text("words")
    (corpus / ".DS_Store").write_bytes(b"\0\1")
    return corpus


@pytest.mark.parametrize("layout", ["zip", "tar", "gztar", "bztar", "xztar"])
def test_an_archive_reads_like_its_folder(folder, tmp_path, layout):
    archive = tmp_path / shutil.make_archive(str(tmp_path / "packed"), layout, folder)
    report = ReadReport()
    assert list(read_corpus(archive, numbers, report)) == list(read_corpus(folder, numbers))
    assert report == ReadReport(files=2)
    assert list(read_corpus(archive.rename(tmp_path / "no_suffix"), numbers)) == [1, 2, 3]


def test_an_archive_inside_a_folder_is_opened(folder, tmp_path):
    shutil.make_archive(str(tmp_path / "downloads" / "packed"), "gztar", folder)
    assert list(read_corpus(tmp_path / "downloads", numbers)) == [1, 2, 3]


@pytest.mark.parametrize("good_lines", [1, 2500])
def test_a_bad_member_is_named_and_left_out_whole(folder, caplog, good_lines):
    (folder / "bad.txt").write_text("7\n" * good_lines + "oops\n")
    report = ReadReport()
    assert list(read_corpus(folder, numbers, report)) == [1, 2, 3]
    assert report.skipped == [f"{folder / 'bad.txt'}, line {good_lines + 1}: not a number"]
    assert "bad.txt" in caplog.text


def test_a_long_member_comes_through_in_order(tmp_path):
    (tmp_path / "long.txt").write_text("".join(f"{n}\n" for n in range(2500)))
    assert list(read_corpus(tmp_path, numbers)) == list(range(2500))


def test_a_bad_lone_file_is_an_error(folder):
    with pytest.raises(InputError, match="README.txt, line 1: not a number"):
        list(read_corpus(folder / "README.txt", numbers))


def test_a_corpus_with_no_good_member_is_an_error(tmp_path):
    (tmp_path / "bad.txt").write_text("oops\n")
    with pytest.raises(InputError, match="no readable file.*not a number"):
        list(read_corpus(tmp_path, numbers))


@pytest.mark.parametrize("layout", ["zip", "gztar"])
def test_a_truncated_archive_is_an_error(folder, tmp_path, layout):
    (folder / "z.txt").write_text("".join(f"{n**3}\n" for n in range(20000)))
    archive = tmp_path / shutil.make_archive(str(tmp_path / "packed"), layout, folder)
    archive.write_bytes(archive.read_bytes()[:-20000])
    with pytest.raises(InputError, match="damaged or cut short"):
        list(read_corpus(archive, numbers))


def test_a_link_back_to_the_folder_is_not_followed(folder):
    (folder / "inner" / "loop").symlink_to(folder)
    assert list(read_corpus(folder, numbers)) == [1, 2, 3]
