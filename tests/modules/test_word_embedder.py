import pytest
import torch
from allennlp.data import Token, Vocabulary

from lambda_nli.dataset_readers.word_indexer import WordVectorIndexer
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.word_embedder import WordVectorEmbedder


@pytest.fixture
def vectors(tmp_path):
    (tmp_path / "vectors.txt").write_text("seen 1 2\nunseen 3 4\n")
    return str(tmp_path / "vectors.txt")


@pytest.fixture
def vocab():
    return Vocabulary(tokens_to_add={"tokens": ["seen"]})


def embed(embedder, vectors, vocab, *words):
    ids = WordVectorIndexer(vectors).tokens_to_indices(list(map(Token, words)), vocab)["tokens"]
    return embedder(torch.tensor([ids]))[0].tolist()


@pytest.mark.parametrize("trainable", [False, True])
def test_a_word_unseen_in_training_gets_its_pretrained_vector(vectors, vocab, trainable):
    embedder = WordVectorEmbedder(vocab, vectors, trainable)
    seen, unseen, rare, other = embed(embedder, vectors, vocab, "seen", "unseen", "Zyx", "Wvu")
    assert (seen, unseen) == ([1, 2], [3, 4])
    assert rare != other
    assert ("weight" in embedder.state_dict()) == trainable


def test_a_grown_vocabulary_changes_no_vector(vectors, vocab):
    embedder = WordVectorEmbedder(vocab, vectors, trainable=True)
    before = embed(embedder, vectors, vocab, "seen", "unseen", "Zyx")
    vocab.add_tokens_to_namespace(["unseen", "Zyx"])
    embedder.extend_vocab(vocab)
    assert embed(embedder, vectors, vocab, "seen", "unseen", "Zyx") == before


def test_weights_trained_on_other_vectors_are_refused(vectors, vocab, tmp_path):
    (tmp_path / "other.txt").write_text("seen 9 9\nunseen 3 4\n")
    other = WordVectorEmbedder(vocab, str(tmp_path / "other.txt"))
    with pytest.raises(LambdaNliError, match="other.txt are not those"):
        other.load_state_dict(WordVectorEmbedder(vocab, vectors).state_dict())
