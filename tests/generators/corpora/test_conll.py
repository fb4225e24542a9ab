import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.conll import read_conll
from lambda_nli.generators.corpora.sentences import Entity, EntityType

LAYOUTS = {
    "2003": "-DOCSTART- -X- -X- O\n\nAna NNP I-NP I-PER\nran VBD I-VP O\n. . O O\n",
    "two columns": "Ana I-PER\nran O\n. O\n\n-DOCSTART- O\n",
    "tabs": "Ana\tB-person\nran\tO\n.\tO\n\t\n",
    "numbered": "# text = Ana ran.\n1\tAna\tB-PER\t-\t-\n2\tran\tO\t-\t-\n3\t.\tO\t-\t-",
}


def read(folder, text):
    (folder / "corpus.conll").write_text(text)
    return list(read_conll(folder / "corpus.conll"))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_sentence(tmp_path, layout):
    (sentence,) = read(tmp_path, LAYOUTS[layout])
    assert sentence.text == "Ana ran."
    assert sentence.entities == (Entity(0, 1, EntityType.PERSON),)
    assert sentence.tags == (("NNP", "VBD", ".") if layout == "2003" else ())


def test_a_word_without_a_tag_is_an_error(tmp_path):
    with pytest.raises(InputError, match="line 2: expected a word and a tag"):
        read(tmp_path, "Ana B-PER\nran\n")


@given(st.lists(st.lists(st.sampled_from(["#", "#tag", "O", "1", "é"]), min_size=1), min_size=1))
def test_awkward_words_survive(tmp_path_factory, sentences):
    text = "\n".join("".join(f"{word}\tO\n" for word in words) for words in sentences)
    assert [list(s.words) for s in read(tmp_path_factory.mktemp("conll"), text)] == sentences


@pytest.mark.parametrize(
    ("name", "count"),
    [
        ("wikigold.conll.txt.gz", 1696),
        ("wnut17train.conll.gz", 3394),
        ("en_ewt-ud-dev.iob2.gz", 2001),
    ],
)
def test_reads_every_published_sentence(shared_data, name, count):
    assert sum(1 for _ in read_conll(shared_data / "corpora" / "ner" / name)) == count
