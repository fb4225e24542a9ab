"""A transformer's answers, with its attention gathered from word pieces into words."""

from collections.abc import Mapping
from typing import Any

from allennlp.common import JsonDict
from allennlp.predictors import Predictor
from scipy.special import softmax

from lambda_nli.predictors.pair_predictor import PairPredictor, rounded
from lambda_nli.text.pieces import between_words


@Predictor.register("nli_pieces")
class PiecePredictor(PairPredictor):
    """The predictor of `nli_transformer`. It takes the same inputs as `nli_pairs`.

    # Parameters

    details : `bool`, optional (default = `True`)
        Adds the words, and the attention and λ between them, to the label and probabilities.
    """

    def _details(self, fields: Mapping[str, Any], output: dict[str, Any]) -> JsonDict:
        pieces = fields["pieces"].pieces
        words = {"premise": list(pieces.premise.words), "hypothesis": list(pieces.hypothesis.words)}
        if "mixed" not in output:  # a family whose attention is out of reach
            return {"tokens": words}
        scores, share = output["mixed"], output["share"]
        return {
            "tokens": words,
            "attention": {
                "premise_to_hypothesis": rounded(softmax(between_words(scores, pieces), axis=1)),
                "hypothesis_to_premise": rounded(
                    softmax(between_words(scores.T, pieces).T, axis=1)
                ),
            },
            "lambda": rounded(between_words((share + share.T) / 2, pieces)),
        }
