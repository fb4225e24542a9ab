from pathlib import Path

import pytest

from lambda_nli.cli.texts import file_or_phrase, file_or_text
from lambda_nli.errors import InputError


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("read", [file_or_text, file_or_phrase])
@pytest.mark.parametrize(
    "name",
    [
        "Board minutes.PDF",
        "Minutes of the board meeting.Docx",
        "Letter to Ada.HTM",
        "Contract signed by Ada.pdf",
        "The sales results for March.xlsx",
        "Sleep is all you need.pdf",
        "export (1).csv.gz",
        "My Documents/call notes.json",
        "~/Shared with me/reports",
        r"C:\Users\Ada Byron\notes",
        "old reports/",
    ],
)
def test_a_missing_name_with_spaces_is_an_error(read, name):
    with pytest.raises(InputError, match="no such file"):
        read(name)


@pytest.mark.parametrize("name", ["NOTES.TXT", "docs/notes", "notes.cfg", "-"])
def test_a_name_without_spaces_is_a_path(name):
    assert file_or_text(name) == file_or_phrase(name) == Path(name)


@pytest.mark.parametrize(
    "text",
    [
        "The figures are in report.pdf",
        "She deleted notes.txt",
        "The team uploaded results.CSV",
        "Ada saved the table as totals.xlsx",
        "Ada works at example.com",
        "The server stopped twice. Details in server.log",
        "Ada opened notes.txt.",
        "A list:\nold notes.txt",
        "Use either and/or both",
        "a/" * 50_000 + " b",
    ],
    ids=lambda text: text[:30],
)
def test_a_sentence_is_text_whatever_it_ends_in(text):
    assert file_or_text(text) == file_or_phrase(text) == text


def test_a_file_or_a_folder_that_exists_is_a_path():
    Path("It is in a.pdf").touch()
    Path("old reports").mkdir()
    for name in ("It is in a.pdf", "old reports"):
        assert file_or_text(name) == file_or_phrase(name) == Path(name)
