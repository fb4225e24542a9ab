import pytest
import torch

from lambda_nli.modules.memory.hops import MemoryHops
from lambda_nli.modules.memory.sparsemax import sparsemax

EVERYTHING = torch.ones(2, 5, dtype=torch.bool)


@pytest.fixture
def inputs():
    torch.manual_seed(0)
    return torch.randn(2, 4), [torch.randn(5, 4) for _ in range(3)]


def test_hops_agree_with_torchs_attention(inputs):
    query, layers = inputs
    state = query
    for keys, values in ((layers[0], layers[1]), (layers[1], layers[2])):
        attend = torch.nn.functional.scaled_dot_product_attention
        state = state + attend(state, keys, values, scale=0.3)
    torch.testing.assert_close(MemoryHops(scale=0.3)(query, layers, EVERYTHING).state, state)


def test_a_memory_for_each_query_reads_as_a_shared_one(inputs):
    query, layers = inputs
    own = [layer.expand(2, 5, 4) for layer in layers]
    hops = MemoryHops()
    torch.testing.assert_close(hops(query, own, EVERYTHING), hops(query, layers, EVERYTHING))


@pytest.mark.parametrize(("sparse", "linear"), [(False, False), (True, False), (False, True)])
def test_a_hidden_memory_is_as_good_as_absent(inputs, sparse, linear):
    query, layers = inputs
    hops = MemoryHops(sparse=sparse)
    hops.linear = linear
    mask = torch.tensor([[True, True, True, False, False], [False] * 5])
    state = hops(query, layers, mask).state
    shorter = hops(query, [layer[:3] for layer in layers], EVERYTHING[:, :3]).state
    torch.testing.assert_close(state[0], shorter[0])
    assert state[1].equal(query[1])


def test_the_linear_start_is_linear_in_the_query(inputs):
    query, layers = inputs
    hops = MemoryHops()
    hops.linear = True
    once, twice = (hops(factor * query, layers, EVERYTHING).state for factor in (1, 2))
    torch.testing.assert_close(twice, 2 * once)


@pytest.mark.parametrize("spread", [1e-3, 0.1, 10])
def test_sparsemax_finds_the_threshold_that_bisection_finds(spread):
    torch.manual_seed(0)
    scores = spread * torch.randn(4, 3000, dtype=torch.float64)
    low, high = scores.amax(1, keepdim=True) - 1, scores.amax(1, keepdim=True)
    for _ in range(60):
        middle = (low + high) / 2
        too_low = (scores - middle).relu().sum(1, keepdim=True) > 1
        low, high = middle.where(too_low, low), high.where(too_low, middle)
    weights = sparsemax(scores)
    torch.testing.assert_close(weights, (scores - low).relu())
    assert (weights == 0).any()


def test_sparsemax_has_the_right_gradient():
    torch.manual_seed(0)
    scores = (0.3 * torch.randn(2, 9, dtype=torch.float64)).requires_grad_()
    assert torch.autograd.gradcheck(sparsemax, scores)
