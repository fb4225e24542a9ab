import csv
import datetime
import io
import json
import sys
from pathlib import Path

import openpyxl
import pyarrow
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pyarrow import parquet

from lambda_nli.data import json_rows
from lambda_nli.data.columns import USUAL_COLUMNS, pair_header
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import BadRowError
from lambda_nli.data.row_limits import MAX_ROW_CHARS
from lambda_nli.data.rows import read_rows
from lambda_nli.errors import InputError
from lambda_nli.files import text_files

NAMES = ["premise", "hypothesis"]
PAIR = ["Zoë left.", "Zoë stayed."]
ROW = dict(zip(NAMES, PAIR, strict=True))


class Pipe(io.RawIOBase):
    """Gives `start`, and then `filler` for ever."""

    def __init__(self, start, filler=b""):
        self.buffer, self.size = self, 0
        self._start, self._filler = io.BytesIO(start), filler

    def read(self, size):
        data = self._start.read(size) or self._filler * (size // max(len(self._filler), 1))
        self.size += len(data)
        return data


def rows_of(content, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdin", Pipe(content.encode() if isinstance(content, str) else content))
        return list(read_rows(Path("-"), pair_header(USUAL_COLUMNS), **options))


def workbook(**sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def as_parquet(rows, metadata=None):
    file = io.BytesIO()
    parquet.write_table(pyarrow.Table.from_pylist(rows, metadata=metadata), file)
    return file.getvalue()


def test_a_repeated_column_keeps_every_value():
    expected = ROW | {"note": "a", "note_3": "b", "note_2": "c"}
    table = f"premise,hypothesis,note,note,note_2\n{','.join(PAIR)},a,b,c\n"
    line = json.dumps(ROW)[:-1] + ', "note": "a", "note": "b", "note_2": "c"}'
    for content in (table, line, f"[{line}]"):
        assert [row for _, row in rows_of(content)] == [expected]


def test_a_json_object_with_two_premises_is_a_bad_row():
    [(_, error)] = rows_of('{"premise": "A", "premise": "B", "hypothesis": "C"}')
    assert isinstance(error, BadRowError) and "two columns are named 'premise'" in str(error)


@pytest.mark.parametrize("separator", [",", "\t", ";"])
@pytest.mark.parametrize(
    "cell",
    [
        'He said "go", and left.\n' * 500,
        "a, " * 60_000,
        "In 2019, sales were 1,200\nand rose, by a third, later\nThe end",
        "Run:\n```\nmake\n```\n# Done",
    ],
    ids=range(4),
)
def test_a_long_quoted_cell_comes_back_unchanged(separator, cell):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows([NAMES, [cell, "B"], PAIR])
    second = 3 + cell.count("\n")
    assert rows_of(text.getvalue()) == [(2, {"premise": cell, "hypothesis": "B"}), (second, ROW)]


@pytest.mark.parametrize(
    ("start", "filler", "cause", "most_read"),
    [
        (b"", b",", "line 1: has more than 16,384 columns", 2_000_000),
        (b"", b"word ", "line 1: expected premise", 2_000_000),
        (b"premise,hypothesis\n", b",", "line 2: is longer than 20,000,000", MAX_ROW_CHARS),
        (b'{"premise": "', b"a", "line 1: is longer than 20,000,000", MAX_ROW_CHARS),
        (b'[\n{"premise": "', b"a", "line 2: a JSON value is longer", MAX_ROW_CHARS),
        (b'premise,hypothesis\n"', b"a" * 999 + b"\n", "line 2: a quoted cell goes", MAX_ROW_CHARS),
    ],
    ids=range(6),
)
def test_an_endless_row_is_refused_while_it_is_read(monkeypatch, start, filler, cause, most_read):
    monkeypatch.setattr(sys, "stdin", Pipe(start, filler))
    with pytest.raises(InputError, match=f"standard input, {cause}"):
        list(PairFile("-"))
    assert sys.stdin.size < 1.1 * most_read


def test_an_endless_array_on_one_line_is_a_stream(monkeypatch):
    monkeypatch.setattr(sys, "stdin", Pipe(b"[", json.dumps(ROW).encode() + b","))
    assert next(iter(PairFile("-", labelled=False))).premise == PAIR[0]
    assert sys.stdin.size < 2_000_000


values = st.recursive(
    st.none() | st.booleans() | st.floats(allow_nan=False) | st.text('a"\\é😀\n '), st.lists
)


@given(st.lists(values, min_size=1, max_size=4), st.integers(1, 9), st.sampled_from([None, 1]))
def test_json_values_survive_wherever_the_text_is_cut(notes, size, indent):
    rows = [ROW | {"note": note} for note in notes]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(text_files, "_PIECE_CHARS", size)
        patch.setattr(json_rows, "_CHARS_PER_READ", size)
        assert [row for _, row in rows_of(json.dumps(rows, indent=indent))] == rows


def test_a_workbook_gives_the_text_of_the_sheet_with_the_columns():
    cells = [2, 0.1 + 0.2, datetime.date(2020, 1, 2), None]
    table = [[], [None, "My pairs"], [None, *NAMES, *"abcd"], [], [None, *PAIR, *cells]]
    [(line, row)] = rows_of(workbook(about=[["Read me"]], pairs=table))
    row.pop("", None)
    assert (line, row) == (5, ROW | {"a": "2", "b": "0.3", "c": "2020-01-02", "d": ""})


def test_of_two_sheets_with_pairs_one_must_be_named():
    content = workbook(Train=[NAMES, ["A", "B"]], Test=[NAMES, PAIR])
    assert rows_of(content, sheet="test") == [(2, ROW)]
    with pytest.raises(InputError, match="'Train', 'Test' all have the columns.*--sheet"):
        rows_of(content)
    with pytest.raises(InputError, match="has no sheet 'dev'; its sheets are .*'Train'"):
        rows_of(content, sheet="dev")


def test_parquet_labels_take_the_names_that_the_file_gives_them():
    features = {"info": {"features": {"label": {"names": ["neutral", "entailment"]}}}}
    rows = [ROW | {"label": 1}, ROW | {"label": -1}]
    assert rows_of(as_parquet(rows)) == list(enumerate(rows, 1))
    named = rows_of(as_parquet(rows, {"huggingface": json.dumps(features)}))
    assert [row["label"] for _, row in named] == ["entailment", -1]


def test_parquet_without_pyarrow_names_the_extra(monkeypatch):
    content = as_parquet([ROW])
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    with pytest.raises(InputError, match=r"pip install 'lambda-nli\[parquet\]'"):
        rows_of(content)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (workbook(), "is empty"),
        (workbook(pairs=[NAMES, PAIR])[:-300], "is damaged"),
        (workbook(pairs=[["Title"], ["left", "right"], PAIR]), "line 2: .*'left'.*--premise-col"),
        (workbook(pairs=[NAMES, *[[]] * 2000, {"XFD": "stray"}]), "reaches to XFD2002"),
        (as_parquet([ROW])[:-20], "damaged Parquet"),
        (as_parquet([{"left": "A"}]), "'left'.*--premise-column"),
    ],
    ids=range(6),
)
def test_a_workbook_or_parquet_file_that_cannot_be_read_says_why(content, cause):
    with pytest.raises(InputError, match=cause):
        rows_of(content)
