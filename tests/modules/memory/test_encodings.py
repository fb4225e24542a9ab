import torch

from lambda_nli.modules.memory.positional import PositionalSum, positional_sum
from lambda_nli.modules.memory.temporal import TemporalEncoding


def test_position_encoding_is_twice_the_published_formula_at_the_cells_centres():
    torch.manual_seed(0)
    table = torch.randn(9, 6)
    words = torch.tensor([[3, 1, 4, 1], [5, 8, 0, 0], [0, 0, 0, 0]])
    expected = torch.zeros(3, 6)
    for row, length in enumerate([4, 2, 0]):
        for place in range(length):
            j, k = (place + 0.5) / length, (torch.arange(6) + 0.5) / 6
            expected[row] += 2 * ((1 - j) - k * (1 - 2 * j)) * table[words[row, place]]
    torch.testing.assert_close(positional_sum(table, words, words != 0), expected)
    torch.testing.assert_close(PositionalSum(6)(table[words], words != 0), expected)


def test_temporal_encoding_tells_the_premise_from_the_hypothesis():
    torch.manual_seed(0)
    first, second = torch.randn(2, 3, 8)
    encode = TemporalEncoding(8)
    assert not torch.allclose(encode(first, second), encode(second, first), atol=0.1)


def test_attention_picks_a_temporal_filter_by_the_pair():
    encode = TemporalEncoding(1, filters=2).requires_grad_(False)
    encode.filters.copy_(torch.tensor([[1, 0], [0, 1]]))
    encode.chooser.weight.copy_(torch.tensor([[50, 0], [-50, 0]]))
    premises, hypotheses = torch.tensor([[2.0], [-2.0]]), torch.tensor([[7.0], [7.0]])
    assert encode(premises, hypotheses).flatten().tolist() == [2, 7]
