import pytest
from source_support import excerpts, in_context, units, wordings, write_pdf

from lambda_nli.documents import formats
from lambda_nli.errors import InputError

pytest.importorskip("pypdf")


def test_a_sentence_runs_over_lines_and_pages(tmp_path):
    pages = [
        [
            "Acme report",
            "It rained. The well-",
            "known bridge by the hos-",
            "pital was opened by",
            "1",
        ],
        ["Acme report", "the mayor in May. It cost $4 million.", "2"],
    ]
    path = write_pdf(tmp_path / "a.pdf", pages)
    assert wordings(path)[-2:] == [
        "The well-known bridge by the hospital was opened by the mayor in May.",
        "It cost $4 million.",
    ]
    assert [excerpt.page for excerpt in excerpts(path)][-2:] == [1, 2]


def test_titles_head_their_sections(tmp_path):
    lines = ["1. Adults", "Take 400 mg with a full glass of water.", "2. Children", "Take 100 mg."]
    assert in_context(write_pdf(tmp_path / "a.pdf", [lines]))[-1] == "Children / Take 100 mg."


def test_a_page_with_no_text_is_reported(tmp_path, caplog):
    assert wordings(write_pdf(tmp_path / "a.pdf", [[], ["Ada left."]])) == ["Ada left."]
    assert "no text was found on page 1" in caplog.text


def test_a_scan_is_refused(tmp_path):
    with pytest.raises(InputError, match=r"a\.pdf.*no text.*OCR"):
        units(write_pdf(tmp_path / "a.pdf", [[]]))


def test_only_a_password_to_open_it_is_refused(tmp_path):
    assert wordings(write_pdf(tmp_path / "a.pdf", [["Ada left."]], password="")) == ["Ada left."]
    with pytest.raises(InputError, match=r"b\.pdf.*is encrypted"):
        units(write_pdf(tmp_path / "b.pdf", [["Ada left."]], password="secret"))


@pytest.mark.parametrize("kept", [0, 5, 300])
def test_a_damaged_file_is_refused_with_one_message(tmp_path, caplog, kept):
    path = write_pdf(tmp_path / "a.pdf", [["Ada left."]])
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(InputError, match=r"a\.pdf.*is damaged"):
        units(path)
    assert not caplog.text


@pytest.mark.parametrize("name", ["a.pdf", "a.docx"])
def test_a_missing_extra_is_named(tmp_path, monkeypatch, name):
    monkeypatch.setattr(formats, "find_spec", lambda module: None)
    (tmp_path / name).touch()
    with pytest.raises(InputError, match=r"pip install 'lambda-nli\[documents\]'"):
        units(tmp_path / name)
