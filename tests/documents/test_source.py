import gzip
from pathlib import Path

import pytest
from source_support import excerpts, wordings, written

from lambda_nli.documents.source import MAX_DOCUMENT_CHARS, read_source
from lambda_nli.errors import LambdaNliError


def test_evidence_names_its_chunk_or_file(tmp_path):
    path = written(tmp_path / "a.txt", "\n\nCy ran.")
    found = [(e.source, e.start, e.line) for e in excerpts(["Ada left.", "", "Bo came.", path])]
    assert found == [(0, 0, 1), (2, 0, 1), (str(path), 2, 3)]
    assert excerpts("Ada left.")[0].source is None


def test_a_folder_is_read_in_order_and_what_is_skipped_is_reported(tmp_path, caplog):
    written(tmp_path / "b" / "c.json", '{"age": 3}')
    written(tmp_path / "a.md", "Ada left.")
    written(tmp_path / ".git" / "d.txt", "Hidden.")
    written(tmp_path / "logo.png", "")
    (tmp_path / "e.csv.gz").write_bytes(gzip.compress(b"name,age\nBo,4\n"))
    assert wordings(tmp_path) == ["Ada left.", "The age is 3.", "Bo: age is 4."]
    assert [Path(e.source).name for e in excerpts(tmp_path)] == ["a.md", "c.json", "e.csv.gz"]
    assert "logo.png" in caplog.text


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (" \n...\n", "no text in the source"),
        ([], "no text in the source"),
        ("<!-- Ada left. -->", "no text in the source"),
        ("report.pdf", r"give Path\('report.pdf'\)"),
        (b"Ada left.", "not bytes"),
        (["Ada left.", None], r"source\[1\]"),
        ("Ada \ud83d left.", "surrogate"),
        (Path("no-such-file.txt"), r"no-such-file\.txt"),
    ],
    ids=ascii,
)
def test_bad_sources_are_refused(source, message):
    with pytest.raises(LambdaNliError, match=message):
        read_source(source)


def test_the_limit_is_on_all_parts_together():
    with pytest.raises(LambdaNliError, match="past the limit"):
        read_source(["a" * (MAX_DOCUMENT_CHARS // 2 + 1)] * 2)
