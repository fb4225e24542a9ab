import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from allennlp.modules.matrix_attention import MatrixAttention
from torch.nn.functional import leaky_relu, one_hot

from lambda_nli.modules.gates import CategoryGate
from lambda_nli.modules.lambda_attention import LambdaMatrixAttention
from lambda_nli.modules.matches import ExactMatch
from lambda_nli.modules.token_features import TokenFeatures

PREMISE = TokenFeatures(torch.tensor([[0, 3, 1, 0]]), torch.tensor([[1, 2, 3, 0]]))
HYPOTHESIS = TokenFeatures(torch.tensor([[0, 3, 0]]), torch.tensor([[4, 2, 0]]))


def test_scores_mix_the_similarity_and_the_match():
    attention = LambdaMatrixAttention(ExactMatch(weight=200))
    scores = attention(torch.ones(1, 4, 10), torch.ones(1, 3, 10), PREMISE, HYPOTHESIS)[0]
    assert scores[0, 0].item() == pytest.approx(0.1 * 10)  # two different names
    assert scores[1, 1].item() == pytest.approx(0.9 * 10 + 0.1 * 200)  # one ordinary word
    assert scores[2, 0].item() == pytest.approx(0.5 * 10)  # a date against a name


def test_padding_never_matches():
    assert ExactMatch(weight=1)(PREMISE, HYPOTHESIS)[0].nonzero().tolist() == [[1, 1]]


def test_the_table_equals_the_thesis_layer_over_one_hots():
    gate = CategoryGate()
    gate.weight.data = torch.linspace(-1, 2, 16).view(4, 4)
    pairs = 4 * PREMISE.categories.unsqueeze(2) + HYPOTHESIS.categories.unsqueeze(1)
    linear = one_hot(pairs, 16).float() @ gate.weight.flatten()
    expected = 1 - leaky_relu(1 - leaky_relu(linear, 0.1), 0.1)
    torch.testing.assert_close(gate(None, None, PREMISE, HYPOTHESIS), expected)


def test_a_config_injects_any_similarity():
    settings = {
        "type": "lambda",
        "similarity": "cosine",
        "gate": {"initial": 1},
        "match": {"weight": 9},
    }
    attention = MatrixAttention.from_params(Params(settings))
    scores = attention(torch.ones(1, 4, 10), torch.ones(1, 3, 10), PREMISE, HYPOTHESIS)
    torch.testing.assert_close(scores, torch.ones(1, 4, 3))


def test_a_model_that_passes_no_features_is_told_so():
    with pytest.raises(ConfigurationError, match="nli_esim"):
        LambdaMatrixAttention(ExactMatch(weight=1))(torch.ones(1, 1, 1), torch.ones(1, 1, 1))
