import doc_tables
import pytest
from docs_support import every_page


@every_page
def test_the_tables_are_those_of_the_committed_results(page):
    text = page.read_text(encoding="utf-8")
    assert text == doc_tables.filled(text), "run make docs"


def test_a_written_table_replaces_only_what_lies_between_its_markers(tmp_path, monkeypatch):
    monkeypatch.setattr(doc_tables, "RESULTS", tmp_path)
    (tmp_path / "grid").mkdir()
    (tmp_path / "grid" / "scores.md").write_text("| a \\| b |\n")
    page = "Above.\n<!-- table: grid/scores -->\n{}<!-- end -->\nBetween.\n" * 2
    assert doc_tables.filled(page.format("| old |\n", "")) == page.format(*["| a \\| b |\n\n"] * 2)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("<!-- table: absent -->\n<!-- end -->\n", "absent has neither"),
        ("<!-- table: reading -->\nProse.\n<!-- table: training -->\n<!-- end -->\n", "lacks its"),
    ],
)
def test_an_unknown_or_unclosed_table_is_an_error(text, cause):
    with pytest.raises(doc_tables.TableError, match=cause):
        doc_tables.filled(text)
