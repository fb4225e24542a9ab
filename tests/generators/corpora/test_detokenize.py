import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.generators.corpora.detokenize import detokenize


@pytest.mark.parametrize(
    ("tokens", "text"),
    [
        ("Ana 's dog did n't bark .", "Ana's dog didn't bark."),
        ('He said " go home . "', 'He said "go home."'),
        ("`` Yes , '' she said .", '"Yes," she said.'),
        ("It cost $ 5 -LRB- 10 % more -RRB- .", "It cost $5 (10% more)."),
        ("The boys ' coach called it ' luck ' .", "The boys' coach called it 'luck'."),
        ("I can not go .", "I cannot go."),
    ],
)
def test_restores_ordinary_spacing(tokens, text):
    assert detokenize(tokens.split()) == text


@given(st.lists(st.sampled_from(["a", "Bob", ",", ".", '"', "'", "(", ")", "$", "'s", "5"])))
def test_changes_nothing_but_spaces(words):
    assert detokenize(words).replace(" ", "") == "".join(words)
