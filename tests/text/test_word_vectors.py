import gzip

import numpy as np
import pytest

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.text.word_vectors import load_vectors

GLOVE = "cat 1 2 3\ncafé 4 5 6\n. . . 7 8 9\n"


def vector(vectors, word):
    return vectors.take(np.array([vectors.row(word)]))[0].tolist()


@pytest.mark.parametrize(
    "content",
    [
        GLOVE.encode(),
        f"3 3\n{GLOVE}".replace("\n", " \r\n").encode("utf-8-sig"),
        gzip.compress(GLOVE.rstrip().encode()),
    ],
    ids=["glove", "word2vec from windows", "gzipped"],
)
def test_text_files_give_their_vectors(tmp_path, content):
    (tmp_path / "vectors.txt").write_bytes(content)
    vectors = load_vectors(str(tmp_path / "vectors.txt"))
    found = [vector(vectors, word) for word in ("Cat", "café", ". . .")]
    assert found == [[1, 2, 3], [4, 5, 6], [7, 8, 9]]
    assert not vectors.is_pretrained("dog")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("cat 1 2 3\ndog 1 2\n", "line 2: expected a word and 3 numbers"),
        ("cat 1 2 3\ndog 1 2 3 4\n", "line 2: expected a word and 3 numbers"),
        ("cat 1 2 3\ndog 1 x 3\n", "line 2: expected a word and 3 numbers"),
        ("cat 1 nan 3\n", "line 1: .* not finite"),
        ("2 3\ncat 1 2 3\n", "promises 2 words, but it has 1"),
        ("\n", "no word vectors"),
    ],
)
def test_a_bad_file_is_refused_each_time(tmp_path, content, message):
    (tmp_path / "vectors.txt").write_text(content)
    for _ in range(2):
        with pytest.raises(InputError, match=message):
            load_vectors(str(tmp_path / "vectors.txt"))


def test_words_without_a_vector_get_distinct_ones_that_never_change():
    vectors = load_vectors("hashed:2")
    assert vector(vectors, "Ondrejka") != vector(vectors, "Tavarius")
    # Stored models were trained on these numbers.
    assert vectors.row("Ondrejka") == 3094
    assert vectors.take(np.array([0]))[0] == pytest.approx([1.7640524, 0.4001572])


def test_spacy_vectors_equal_those_of_the_loaded_model():
    import spacy

    vocab = spacy.load("en_core_web_lg", enable=[]).vocab
    vectors = load_vectors("en_core_web_lg")
    for word in ("harbour", "Lisbon"):
        assert vector(vectors, word) == vocab.get_vector(word).tolist()


@pytest.mark.parametrize(
    ("source", "message"),
    [("en_core_web_sm", "no word vectors"), ("gone/glove.txt", "no such file")],
)
def test_an_unusable_source_is_named(source, message):
    with pytest.raises(LambdaNliError, match=message):
        load_vectors(source)


def test_real_glove_samples(shared_data):
    folder = shared_data / "corpora" / "glove"
    assert load_vectors(str(folder / "test_glove.txt")).dimension == 50
    assert load_vectors(str(folder / "glove.6B.bAbI.txt.gz")).is_pretrained("Kitchen")
