"""Indexes words so that one outside the vocabulary keeps its pretrained vector."""

from allennlp.data import Token, TokenIndexer, Vocabulary
from allennlp.data.token_indexers import SingleIdTokenIndexer

from lambda_nli.text.word_vectors import load_vectors


@TokenIndexer.register("word_vectors")
class WordVectorIndexer(SingleIdTokenIndexer):
    """Gives a word in the vocabulary its id, and any other word −1 − its row in `vectors`.

    # Parameters

    vectors : `str`
        A spaCy model's name, the path of a GloVe or word2vec text file, or `hashed:WIDTH` for fixed
        random vectors. It must be the same as the `word_vectors` embedder's.
    """

    def __init__(self, vectors: str) -> None:
        super().__init__()
        self._source = vectors
        load_vectors(vectors)  # a wrong path should fail now, not after the data is read

    def count_vocab_items(self, token: Token, counter: dict[str, dict[str, int]]) -> None:
        counter["tokens"][token.ensure_text()] += 1

    def tokens_to_indices(
        self, tokens: list[Token], vocabulary: Vocabulary
    ) -> dict[str, list[int]]:
        ids = vocabulary.get_token_to_index_vocabulary()
        vectors = load_vectors(self._source)
        words = [token.ensure_text() for token in tokens]
        return {"tokens": [ids.get(word) or -1 - vectors.row(word) for word in words]}
