"""Attention as a learnt mix of vector and symbolic similarity."""

from typing import NamedTuple

from allennlp.common.checks import ConfigurationError
from allennlp.modules.matrix_attention import DotProductMatrixAttention, MatrixAttention
from torch import Tensor

from lambda_nli.modules.gates import CategoryGate, Gate
from lambda_nli.modules.matches import Match
from lambda_nli.modules.token_features import TokenFeatures


class Scores(NamedTuple):
    """Each of shape (batch, tokens_1, tokens_2)."""

    mixed: Tensor
    share: Tensor  # λ
    similarity: Tensor
    symbolic: Tensor


@MatrixAttention.register("lambda")
class LambdaMatrixAttention(MatrixAttention):
    """score = λ · similarity + (1 − λ) · match, with λ from the gate.

    # Parameters

    match : `Match`
        The symbolic score, `exact` or `value`, with its `weight`.
    gate : `Gate`, optional
        Gives λ for each pair of tokens: `category`, which is the default, or `word`.
    similarity : `MatrixAttention`, optional
        The vector score. By default, the dot product.
    """

    def __init__(
        self, match: Match, gate: Gate | None = None, similarity: MatrixAttention | None = None
    ) -> None:
        super().__init__()
        self.match = match
        self.gate = gate or CategoryGate()
        self.similarity = similarity or DotProductMatrixAttention()

    def forward(
        self,
        matrix_1: Tensor,
        matrix_2: Tensor,
        features_1: TokenFeatures | None = None,
        features_2: TokenFeatures | None = None,
    ) -> Tensor:
        if features_1 is None or features_2 is None:
            raise ConfigurationError(
                "lambda attention needs token features, which this model does not pass; "
                "use the model nli_esim or nli_decatt"
            )
        return self.scores(matrix_1, matrix_2, features_1, features_2).mixed

    def scores(
        self,
        matrix_1: Tensor,
        matrix_2: Tensor,
        features_1: TokenFeatures,
        features_2: TokenFeatures,
    ) -> Scores:
        share = self.gate(matrix_1, matrix_2, features_1, features_2)
        similarity = self.similarity(matrix_1, matrix_2)
        symbolic = self.match(features_1, features_2)
        return Scores(share * similarity + (1 - share) * symbolic, share, similarity, symbolic)
