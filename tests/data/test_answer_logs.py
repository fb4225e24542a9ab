import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.data.answer_logs import AnswerLog, Exchange
from lambda_nli.data.source_cells import source_in
from lambda_nli.errors import InputError, LambdaNliError

QUESTION, ANSWER = "Who paid?", "Ada’s firm paid."
CHUNKS = ['Ada\'s firm paid, "at last".\nTom left.', "It rained; all day."]
PASSAGES = "passage 1:Ada paid.\n\npassage 2:It rained."
LAYOUTS = {
    "ragas": {"user_input": QUESTION, "retrieved_contexts": CHUNKS, "reference_contexts": ["No."],
              "response": ANSWER, "reference": "Tom."},
    "ragas 0.1": {"question": QUESTION, "contexts": CHUNKS, "answer": ANSWER, "ground_truth": "T"},
    "DeepEval": {"input": QUESTION, "actual_output": ANSWER, "expected_output": "Tom.",
                 "context": ["No."], "retrieval_context": CHUNKS},
    "DeepEval's context": {"input": QUESTION, "actual_output": ANSWER, "retrieval_context": None,
                           "context": CHUNKS},
    "RAGTruth": {"response": ANSWER, "source": "MARCO", "prompt": "Answer briefly.",
                 "source_info": {"question": QUESTION, "passages": CHUNKS}},
    "a retriever's hits": {"Query": QUESTION, "Answer": ANSWER, "source": "web",
                           "Chunks": [{"doc_id": 1, "text": text} for text in CHUNKS]},
}  # fmt: skip
SAVERS = {
    "jsonl": lambda table, path: table.to_json(path, orient="records", lines=True),
    "json": lambda table, path: table.to_json(path, orient="records", indent=2),
    "csv": lambda table, path: table.to_csv(path),
    "xlsx": lambda table, path: table.to_excel(path),
    "parquet": lambda table, path: table.to_parquet(path),
}


def only(row, **columns):
    [read] = AnswerLog([row], **columns)
    return read.exchange or read.fault


@pytest.mark.parametrize("suffix", SAVERS)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_tools_columns_are_read_in_every_format(layout, suffix, tmp_path):
    SAVERS[suffix](pd.DataFrame([LAYOUTS[layout]] * 2), tmp_path / f"log.{suffix}")
    read = [row.exchange for row in AnswerLog(tmp_path / f"log.{suffix}")]
    assert read == [Exchange(tuple(CHUNKS), ANSWER, QUESTION)] * 2


@given(st.lists(st.text(), min_size=1, max_size=5))
def test_chunks_survive_every_way_of_writing_a_list_into_a_cell(chunks):
    array = np.array(chunks, dtype=object)
    for value in (json.dumps(chunks), repr(chunks), str(array), array):
        assert source_in(value, "source") == tuple(chunks)


@pytest.mark.parametrize(
    ("cell", "source"),
    [
        ("Ada paid.|Tom left.", ("Ada paid.", "Tom left.")),
        (" ['Ada\npaid.', 'Tom left.'] ", ("Ada\npaid.", "Tom left.")),
        (' ["Ada\npaid."]', ("Ada\npaid.",)),
        ("Home | About us", None),
        ("|name|paid|\n|-|-|\n|Ada|4|", None),
        ("[1] Ada paid.", None),
        ("[1.50, 2.0]", None),
        ('{"paid": "a|b"}', None),
        ('[{"stars":4,"text":"Fine."}]', None),
        ("{'open': True}", '{"open": true}'),
    ],
)
def test_a_cell_is_split_only_where_it_holds_chunks(cell, source):
    assert only({"retrieval_context": cell, "actual_output": ANSWER}).source == (source or cell)


def test_a_failed_retrieval_is_not_made_good_by_the_ideal_context():
    row = {"retrieval_context": [], "context": CHUNKS, "actual_output": ANSWER}
    assert not only(row).has_source


def test_other_columns_can_be_named_even_inside_objects():
    row = {"input": PASSAGES, "out": {"text": 12}, "response": "No."}
    names = {"source_column": "input", "answer_column": "out.text"}
    assert only(row, **names) == Exchange(PASSAGES, "12", None)
    assert only(row | {"out": {}}, **names) == "there is no column 'out.text'"
    assert only(row, **names, question_column="asked").startswith("there is no column 'asked'")


@pytest.mark.parametrize(
    ("row", "fault"),
    [
        ({"context": "A.", "response": None, "answer": "Right."}, "the answer is empty"),
        ({"context": "A.", "response": ["B."]}, "the answer is not text"),
        ({"context": "A.", "reply": "B."}, "'context', 'reply'; give --answer-column"),
        ("A.", "expected an object"),
    ],
)
def test_a_bad_record_says_what_is_wrong(row, fault):
    assert fault in only(row)


def test_what_is_no_log_is_refused(tmp_path):
    with pytest.raises(LambdaNliError, match="to_dict"):
        AnswerLog(pd.DataFrame([LAYOUTS["ragas"]]))
    (tmp_path / "log.csv").write_text("context,answer\n")
    with pytest.raises(InputError, match="holds no records"):
        list(AnswerLog(tmp_path / "log.csv"))
