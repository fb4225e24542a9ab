import csv
import gzip
import io
import json
import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.data.labels import THREE_WAY
from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import InputError

HEADER = ("premise", "hypothesis", "label")
ROWS = [
    ("Zoë paid 1,200 euros; Ana didn’t.", "Zoë paid.", "entailment"),
    ('"Stop," he said.', 'He said "go".', "contradiction"),
    ("A dog runs.", "A dog runs home.", "neutral"),
]
RECORDS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def table(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def jsonl(records):
    return "".join(f"{json.dumps(record)}\n" for record in records)


def as_records(names, *rows):
    return [dict(zip(names, row, strict=True)) for row in rows]


def unquoted(rows):
    return "".join("\t".join(row) + "\n" for row in rows)


def triples(pairs):
    return [(pair.premise, pair.hypothesis, pair.label) for pair in pairs]


def read(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "pairs")
        path.write_bytes(text.encode())
        return list(PairFile(path))


@pytest.fixture
def pair_file(tmp_path):
    def write(content, **options):
        path = tmp_path / "pairs"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return PairFile(path, **options)

    return write


CSV = table([HEADER, *ROWS])
SAVED_FORMS = {
    "jsonl": jsonl(RECORDS),
    "jsonl with a comment and gaps": "// export\n" + jsonl(RECORDS).replace("\n", "\n \n"),
    "jsonl in a code fence": f"```json\n{jsonl(RECORDS)}```\n",
    "gzipped jsonl": gzip.compress(jsonl(RECORDS).encode()),
    "array on one line": json.dumps(RECORDS),
    "indented array": json.dumps(RECORDS, indent=2),
    "indented objects": "\n".join(json.dumps(record, indent=2) for record in RECORDS),
    "csv": CSV,
    "cp1252 semicolons": table([HEADER, *ROWS], delimiter=";").encode("cp1252"),
    "utf-16 tabs": table([HEADER, *ROWS], delimiter="\t").encode("utf-16"),
    "all quoted": table([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "sep line": "\ufeffsep=:\r\n" + table([HEADER, *ROWS], delimiter=":"),
    "title and blank rows": f"My pairs, 2020,,\n,,\n{CSV},,\n\n",
    "header case and order": table(
        [("Gold Label ", "Sentence 2", "Sentence 1"), *(row[::-1] for row in ROWS)]
    ),
    "index and empty columns": table([("", *HEADER, ""), *(("7", *row, "") for row in ROWS)]),
    "two files joined": table([HEADER, ROWS[0]]) + "\ufeff" + table([HEADER, *ROWS[1:]]),
    "unquoted tabs": unquoted([HEADER, *ROWS]),
    "headerless tabs": unquoted(ROWS),
    "headerless csv": table(ROWS),
}


@pytest.mark.parametrize("form", SAVED_FORMS)
def test_every_saved_form_gives_the_same_pairs(pair_file, form):
    assert triples(pair_file(SAVED_FORMS[form])) == ROWS


sentences = st.text(' \n,;"é{', max_size=8).map(lambda middle: f"word{middle}word")
rows = st.lists(st.tuples(sentences, sentences, st.sampled_from(THREE_WAY)), min_size=1, max_size=5)


def spaced(rows):
    return [tuple(" ".join(cell.split()) for cell in row) for row in rows]


@given(rows, st.sampled_from(",;\t"), st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]))
def test_whatever_a_spreadsheet_writes_comes_back(rows, separator, quoting):
    text = table([HEADER, *rows], delimiter=separator, quoting=quoting)
    assert triples(read(text)) == spaced(rows)


quoted_text = st.sampled_from(['"Go on', 'go on"', '"Go" on', 'go "on"', 'a 5" nail', "go on", '"'])


@given(st.lists(st.tuples(quoted_text, quoted_text, st.just("neutral")), min_size=1, max_size=6))
def test_stray_quotes_in_tab_separated_text_lose_nothing(rows):
    assert triples(read(unquoted([HEADER, *rows]))) == rows


@given(st.lists(st.sampled_from([*'{}[]",\t\n:', "premise", "hypothesis", "label", "e", "1"])))
def test_any_text_gives_pairs_or_an_input_error(pieces):
    for start in ("", "premise,hypothesis,label\n", jsonl(RECORDS), '[{"premise":'):
        try:
            assert all(pair.premise and pair.label for pair in read(start + "".join(pieces)))
        except InputError as error:
            assert error.cause


def test_lines_are_counted_across_quoted_line_breaks(pair_file):
    long_cell = "It cost 1,200, he said, and\nthen left."
    pairs = list(pair_file(table([HEADER, (long_cell, "He left.", "e"), ROWS[0]])))
    assert [pair.line for pair in pairs] == [2, 4]
    assert pairs[0].premise == long_cell.replace("\n", " ")


def test_a_long_indented_array_keeps_its_line_numbers(pair_file):
    pairs = pair_file(json.dumps(RECORDS * 500, indent=1))
    assert [pair.line for pair in pairs] == list(range(2, 5 * 1500, 5))


@pytest.mark.parametrize("write", [table, lambda rows: jsonl(as_records(*rows))])
def test_stated_columns_come_before_the_usual_ones(pair_file, write):
    text = write([("Model answer", "Source", "OK?", "premise"), ("B", "A", "e", "other")])
    columns = {"premise_column": "source", "hypothesis_column": "Model answer"}
    [pair] = pair_file(text, **columns, label_column="OK?")
    assert (triples([pair]), pair.fields) == ([("A", "B", "entailment")], {"premise": "other"})
    assert triples(pair_file(text, hypothesis_column="source", labelled=False))[0][0] == "other"
    with pytest.raises(InputError, match="no column is named 'gold'; found 'Model answer'"):
        list(pair_file(text, **columns, label_column="gold"))


@pytest.mark.parametrize(
    "header",
    [
        ("Given passage", "What the bot said"),
        ("Which passage did you read before you answered?", "What did you write?"),
        ("Given passage", "What the bot said", "Supported"),
        ("a", "b", "c"),
    ],
)
def test_an_unknown_header_is_never_a_pair(pair_file, header):
    text = unquoted([header, ("A dog runs.", "It moves.", "yes")[: len(header)]])
    with pytest.raises(InputError, match="line 1: .*--premise-column and --hypothesis-column"):
        list(pair_file(text, labelled=False))


def test_two_stray_quotes_never_join_csv_rows(pair_file):
    text = 'premise,hypothesis,label\nA cat,"It sits,neutral\nA dog,It runs",neutral\n'
    with pytest.raises(InputError, match="line 2: a quote mark is unmatched"):
        list(pair_file(text))


def test_glue_rows_with_five_annotators_give_the_gold_label(pair_file):
    header = ("sentence1", "sentence2", "label1", "gold_label")
    (pair,) = pair_file(unquoted([header, ("A", "B", *["neutral"] * 5, "entailment")]))
    assert pair.label == "entailment"


BAD_ROWS = [
    (CSV, "A cat,,neutral", "the hypothesis is empty", "empty sentence"),
    (CSV, "A cat,It sits,blue", "unknown label 'blue'", "unknown label"),
    (CSV, "A cat, a dog,They sit,neutral", "expected 3 cells, but found 4", "broken line"),
    (CSV, "A cat,It si", "expected 3 cells, but found 2", "broken line"),
    (CSV, 'A cat,"It sits,neutral', "a quote mark is unmatched", "broken line"),
    (CSV, f"{'a' * 200_000},B,neutral", "the premise has 200,000", "sentence too long"),
    (jsonl(RECORDS), '{"premise": "A cat", "hyp', "broken JSON", "broken line"),
    (jsonl(RECORDS), "[" * 100_000, "broken JSON", "broken line"),
    (jsonl(RECORDS), '["A", "B"]', "expected an object", "broken line"),
    (jsonl(RECORDS), '{"premise": "A cat"}', "expected premise and hypothesis", "broken line"),
]


@pytest.mark.parametrize(("good", "bad", "cause", "reason"), BAD_ROWS, ids=range(len(BAD_ROWS)))
def test_a_bad_row_is_an_error_or_is_counted(pair_file, caplog, good, bad, cause, reason):
    text, line = f"{good}{bad}\n{good}", good.count("\n") + 1
    with pytest.raises(InputError, match=f"pairs, line {line}: {cause}"):
        list(pair_file(text))
    file = pair_file(text, skip_bad=True)
    assert triples(file) == ROWS * 2
    assert file.skipped == {reason: 1}
    assert f"skipped 1 for {reason} (line {line})" in caplog.text


def test_a_broken_first_line_does_not_hide_that_the_file_is_jsonl(pair_file):
    assert triples(pair_file('sis": "cut"}\n' + jsonl(RECORDS), skip_bad=True)) == ROWS


def test_rows_without_a_gold_label_are_counted_afresh_on_each_pass(pair_file, caplog):
    unlabelled = [RECORDS[0] | {"label": label} for label in ("-", -1, "", None)]
    file = pair_file(jsonl([*RECORDS, *unlabelled]))
    assert triples(file) == triples(file) == ROWS
    assert file.skipped == {"no gold label": 4}
    assert "read 3 pairs; skipped 4 for no gold label (lines 4, 5, 6, 7)" in caplog.text


def test_integer_labels_need_an_order_even_when_bad_rows_are_skipped(pair_file):
    text = jsonl(record | {"label": code} for code, record in enumerate(RECORDS))
    with pytest.raises(InputError, match="line 1: .*--label-order"):
        list(pair_file(text, skip_bad=True))
    assert triples(pair_file(text, label_order=[row[2] for row in ROWS])) == ROWS


@pytest.mark.parametrize(
    "text",
    [
        table(row[:2] for row in [HEADER, *ROWS]),
        unquoted(row[:2] for row in ROWS),
        jsonl(record | {"label": x} for record, x in zip(RECORDS, (0, "-", "blue"), strict=True)),
    ],
)
def test_for_prediction_every_row_is_a_pair(pair_file, text):
    assert triples(pair_file(text, labelled=False)) == [(*row[:2], None) for row in ROWS]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "is empty"),
        ("\n \n", "is empty"),
        ("[]", "holds no pairs"),
        (json.dumps({"data": RECORDS}), "one JSON object holds many pairs"),
        (json.dumps({key: {"0": text} for key, text in RECORDS[0].items()}), "orient="),
        (table([HEADER]), "holds no pairs"),
        (table(row[:2] for row in [HEADER, *ROWS]), "has 3 pairs but no gold labels"),
        (
            table([("left", "right", "verdict"), *ROWS]),
            "line 1: .*'left', 'right'.*--premise-column",
        ),
        (unquoted(row[::-1] for row in ROWS), "line 1: .*or in a header row"),
        ("premise,hypothesis,label,Label\nA,B,e,n\n", "two columns are named 'label'"),
        (json.dumps(RECORDS, indent=1)[:-1], "cut short"),
        (json.dumps(RECORDS, indent=1).replace('"neutral"', "neutral"), "line 15: broken JSON"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_even_when_bad_rows_are_skipped(
    pair_file, text, cause
):
    with pytest.raises(InputError, match=cause):
        list(pair_file(text, skip_bad=True))


@pytest.mark.parametrize(("split", "each"), [("train", 50), ("dev", 10), ("test", 10)])
def test_the_tiny_set_is_balanced(fixtures, split, each):
    labels = Counter(pair.label for pair in PairFile(fixtures / "nli" / f"{split}.jsonl"))
    assert labels == dict.fromkeys(THREE_WAY, each)


# Row counts are those in the samples' SOURCES.md.
@pytest.mark.parametrize(
    ("name", "pairs", "skipped"),
    [
        ("formats/anli.jsonl", 27, 0),
        ("formats/kaggle_watson.csv", 50, 0),
        ("formats/mnli_glue.tsv", 40, 0),
        ("formats/mnli_original.jsonl", 15, 0),
        ("formats/qnli_glue.tsv", 40, 0),
        ("formats/rte_glue.tsv", 40, 0),
        ("formats/scitail.tsv", 6, 0),
        ("formats/scitail_snli_format.txt", 4, 0),
        ("formats/snli_glue.tsv", 40, 0),
        ("formats/snli_hf_export.jsonl", 50, 0),
        ("formats/snli_kaggle.csv", 49, 1),
        ("formats/snli_original.jsonl", 49, 1),
        ("formats/snli_original.txt", 10, 0),
        ("formats/superglue_cb.jsonl", 32, 0),
        ("formats/superglue_rte.jsonl", 32, 0),
        ("mnli/train.jsonl.gz", 62_047, 0),
        ("sick/SICK_train.txt.gz", 4_500, 0),
        ("snli/dev.jsonl.gz", 9_842, 158),
        ("thesis/RS_dev.jsonl.gz", 7_545, 0),
    ],
)
def test_published_files(shared_data, name, pairs, skipped):
    file = PairFile(shared_data / "nli" / name, label_order=THREE_WAY)
    assert (len(list(file)), file.skipped.total()) == (pairs, skipped)


def test_snli_as_csv_and_as_jsonl_agree(shared_data):
    formats = shared_data / "nli" / "formats"
    as_csv, as_jsonl = (
        PairFile(formats / "snli_kaggle.csv"),
        PairFile(formats / "snli_original.jsonl"),
    )
    assert triples(as_csv) == triples(as_jsonl)


def test_the_authors_features_line_up_with_the_words(shared_data):
    pairs = list(PairFile(shared_data / "nli" / "thesis" / "RS_dev.jsonl.gz"))
    aligned = [len(pair.fields["premiseUF"]) == len(pair.premise.split()) for pair in pairs]
    # A few rows of the published file are misaligned in both of its copies of the sentence.
    assert sum(aligned) > 0.99 * len(pairs)
