import numpy as np
import pytest
import torch
from allennlp.common import Params
from allennlp.common.checks import ConfigurationError
from hypothesis import given
from hypothesis import strategies as st
from memory_support import bank_of, numbered_bank, query_of
from sklearn.feature_extraction.text import TfidfVectorizer

from lambda_nli.modules.memory.bank import MemoryBank, unpadded
from lambda_nli.modules.memory.global_selection import GlobalSelection
from lambda_nli.modules.memory.nearest import NearestPairs
from lambda_nli.modules.memory.selectors import MemorySelector

SENTENCES = st.lists(st.integers(2, 9), min_size=1, max_size=6).map(tuple)
PAIRS = st.lists(st.tuples(SENTENCES, SENTENCES), min_size=3, max_size=12, unique=True)


@given(PAIRS)
def test_a_loaded_bank_gives_back_and_finds_its_pairs(pairs):
    bank = bank_of([((1,), (1,))])
    assert query_of(bank, pairs[:1]).own_row.tolist() == [-1]
    bank.load_state_dict(bank_of(pairs).state_dict())
    taken = bank.take(torch.arange(len(pairs)))
    assert list(zip(*map(unpadded, taken), strict=True)) == pairs
    assert query_of(bank, pairs).own_row.tolist() == list(range(len(pairs)))


def test_an_empty_bank_loads():
    bank = MemoryBank()
    bank.load_state_dict(bank_of([]).state_dict())
    assert bank.pairs == []


@given(PAIRS)
def test_the_nearest_pairs_are_scikit_learns_less_the_pair_itself(pairs):
    def terms(pair):
        return [f"{side}:{word}" for side in (0, 1) for word in pair[side]]

    vectors = TfidfVectorizer(analyzer=terms, binary=True).fit_transform(pairs)
    cosines = (vectors @ vectors.T).toarray()
    np.fill_diagonal(cosines, -1)
    bank = bank_of(pairs)
    rows = NearestPairs(size=2)(bank, query_of(bank, pairs)).numpy()
    found = np.take_along_axis(cosines, rows, axis=1)
    np.testing.assert_allclose(found, -np.sort(-cosines)[:, :2], atol=1e-6)


@given(PAIRS, PAIRS)
def test_ties_among_the_nearest_are_broken_alike_in_any_batch(stored, asked):
    bank, nearest = bank_of(stored), NearestPairs(size=2)
    asked = [*asked, ((-7, 99), (99,))]  # words that no stored pair has
    alone = [nearest(bank, query_of(bank, [pair]))[0].tolist() for pair in asked]
    assert nearest(bank, query_of(bank, asked)).tolist() == alone


def started(count, **settings):
    torch.manual_seed(0)
    bank, selection = numbered_bank(count), GlobalSelection(**settings)
    selection.start(bank)
    return bank, selection, query_of(bank, [((1,), (1,))])


def test_an_update_moves_probability_among_the_drawn_pairs_and_keeps_their_total():
    bank, selection, query = started(20, size=3, exploration=1.0, half_life=10**9)
    for _ in range(30):
        before = selection.policy.clone()
        rows = selection(bank, query)
        selection.observe(rows, torch.tensor([[[0.7, 0.3, 0.0]]]))
        changed = (selection.policy != before).nonzero().flatten()
        assert sorted(rows.tolist()) == changed.tolist()
        assert selection.policy[rows].sum() == pytest.approx(float(before[rows].sum()), rel=1e-12)
        assert selection.policy[rows[2]] == before[rows[2]] / 2


def test_the_cache_takes_pairs_above_the_threshold_and_drops_the_least_recently_used():
    _, selection, _ = started(20, size=3, threshold=1.5)
    assert selection.cache.tolist() == [0, 1, 2]
    for rows, weights, cache in (
        ([0, 1, 2], [0.1, 0.1, 0.8], [2, 0, 1]),
        ([7, 8, 9], [0.4, 0.3, 0.3], [2, 0, 1]),
        ([7, 8, 9], [0.3, 0.6, 0.1], [8, 2, 0]),
    ):
        selection.observe(torch.tensor(rows), torch.tensor([[weights]]))
        assert selection.cache.tolist() == cache


def test_exploration_fades_and_leaves_the_useful_pairs_in_the_cache():
    bank, selection, query = started(30, size=4, exploration=1.0, half_life=60, threshold=1.2)
    useful = torch.tensor([17, 25])
    explored = []
    for _ in range(600):
        rows = selection(bank, query)
        explored.append(not rows.equal(selection.cache))
        selection.observe(rows, (5.0 * torch.isin(rows, useful)).softmax(0).view(1, 1, -1))
    assert sum(explored[:50]) > 30
    assert sum(explored[-50:]) < 3
    assert torch.isin(useful, selection.cache).all()
    assert sorted(selection.policy.topk(2).indices.tolist()) == useful.tolist()


def test_outside_training_the_memory_is_the_cache():
    bank, selection, query = started(30, size=4, exploration=1.0)
    assert not selection(bank, query).equal(selection.cache)
    assert selection.eval()(bank, query).equal(selection.cache)


@pytest.mark.parametrize(
    "settings",
    [
        {"type": "fixed", "size": 0},
        {"type": "nearest", "size": 5, "candidates": 4},
        {"type": "global", "size": 5, "exploration": 2},
        {"type": "global", "size": 5, "policy_rate": 1},
    ],
)
def test_senseless_settings_are_refused(settings):
    with pytest.raises(ConfigurationError, match="must be"):
        MemorySelector.from_params(Params(settings))
