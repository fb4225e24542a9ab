import pytest

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.amr import read_amr

GRAPH = """(v / visit-01
    :ARG0 (p / person :name (n / name :op1 "Ana"~e.0 :op2 "Ruiz"))
    :ARG1 (c / city~e.4 :name (m / name :op1 "Lima")))
"""


def read(folder, text):
    (folder / "bank.txt").write_text(text)
    return list(read_amr(folder / "bank.txt"))


@pytest.mark.parametrize(
    "text", ["Ana Ruiz 's son visited Lima .", "Ana Ruiz's son visited <i>Lima</i>."]
)
def test_finds_typed_names_in_raw_and_tokenised_sentences(tmp_path, text):
    (sentence,) = read(tmp_path, f"# a header\n\n# ::snt {text}\n{GRAPH}")
    assert sentence.text == "Ana Ruiz's son visited Lima."
    found = [(e.start, e.end, e.type) for e in sentence.entities]
    assert found == [(0, 2, "person"), (5, 6, "city")]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"# ::snt Fine.\n{GRAPH}\n# ::snt Cut.\n(v / visit-01 :ARG0", "line 7: is not an AMR"),
        (GRAPH, "line 1: the graph has no"),
        ("# only a comment\n", "holds no AMR graphs"),
    ],
)
def test_names_the_line_of_a_fault(tmp_path, text, message):
    with pytest.raises(InputError, match=message):
        read(tmp_path, text)


def test_reads_every_published_graph(shared_data):
    assert sum(1 for _ in read_amr(shared_data / "corpora" / "amr")) == 1562 + 1000 + 558
