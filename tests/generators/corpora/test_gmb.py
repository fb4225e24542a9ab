import pytest

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.gmb import read_gmb
from lambda_nli.generators.corpora.sentences import Entity, EntityType

CSV = """Sentence #,Word,POS,Tag
Sentence: 1,None,NN,O
,",",",",O
,Zoë,NNP,B-per
Sentence: 2,TRUE,JJ,O
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
def test_reads_the_kaggle_csv(tmp_path, encoding):
    (tmp_path / "ner.csv").write_text(CSV, encoding=encoding, newline="\r\n")
    first, second = read_gmb(tmp_path / "ner.csv")
    assert (first.text, second.text) == ("None, Zoë", "true")
    assert first.entities == (Entity(2, 3, EntityType.PERSON),)


def test_reads_a_resaved_csv_with_the_sentence_on_every_row(tmp_path):
    (tmp_path / "ner.csv").write_text("tag;WORD;pos;sentence\nO;a;DT;1\nO;b;NN;1\n;;;\nO;c;NN;2\n")
    assert [sentence.text for sentence in read_gmb(tmp_path / "ner.csv")] == ["a b", "c"]


def test_reads_the_tags_of_a_release_and_ignores_its_other_files(tmp_path):
    (tmp_path / "en.raw").write_text("Ana Ruiz ran")
    (tmp_path / "en.tags").write_text(
        "Ana\tNNP\tana\tper-giv\t0\nRuiz\tNNP\truiz\tper-fam\t0\nran\tVBD\trun\tO\t1\n\n"
    )
    (sentence,) = read_gmb(tmp_path)
    assert sentence.entities == (Entity(0, 2, EntityType.PERSON),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a,b\n1,2\n", "line 1: is not a GMB file"),
        (CSV.replace("Sentence: 1", ""), "line 2: the first word has no sentence number"),
        (CSV + ",word\n", "line 6: expected a sentence"),
        (CSV + ",word,NN,person\n", "line 6: 'person' is no tag"),
    ],
)
def test_names_the_line_of_a_fault(tmp_path, text, message):
    (tmp_path / "ner.csv").write_text(text)
    with pytest.raises(InputError, match=message):
        list(read_gmb(tmp_path / "ner.csv"))
