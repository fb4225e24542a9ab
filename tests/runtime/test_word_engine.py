import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import lambda_nli
from lambda_nli.data.pair_files import PairFile
from lambda_nli.runtime.word_engine import _WORDS_PER_BATCH, _batches


@pytest.fixture(scope="module")
def model(exported_model):
    return lambda_nli.load(exported_model, threads=2)


def test_an_answer_is_the_same_alone_in_any_batch_and_in_any_order(model, fixtures):
    pairs = [(pair.premise, pair.hypothesis) for pair in PairFile(fixtures / "nli/train.jsonl")]
    pairs.append((" ".join(premise for premise, _ in pairs)[:4990], pairs[0][1]))
    alone = np.concatenate([model.probabilities([pair]) for pair in pairs])
    assert alone.std(axis=0).min() > 0.01
    order = random.Random(0).choices(range(len(pairs) - 1), k=1100) + [len(pairs) - 1]
    together = model.probabilities(pairs[index] for index in order)
    np.testing.assert_allclose(together, alone[order], atol=1e-5)


@pytest.mark.parametrize(
    "text",
    [
        "dog",
        "a man sleeps",
        "“It’s Zoë’s,” she said…",
        "🐕🎉",
        "猫が寝ている",
        "قطة",
        "\u200d",
        "?",
    ],
)
def test_unusual_text_gets_an_answer(model, text):
    for result in model.predict([(text, text), (text, "A dog runs."), ("A dog runs.", text)]):
        assert sum(result.probabilities.values()) == pytest.approx(1)


def test_a_flood_of_symbols_is_past_the_limit_though_the_shortest_words_are_not(model):
    assert model.fits("a " * 2500, "a") and not model.fits("a", "!" * 2501)


def test_attention_maps_add_up(model):
    maps = model.attention("Ada paid three men.", "Ada paid 3.")
    assert maps.premise_words == ("Ada", "paid", "three", "men", ".")
    assert maps.hypothesis_words == ("Ada", "paid", "3", ".")
    assert np.argwhere(maps.symbolic).tolist() == [[0, 0], [1, 1], [2, 2], [4, 3]]
    mixed = maps.share * maps.vector + (1 - maps.share) * maps.symbolic
    np.testing.assert_allclose(maps.mixed, mixed, atol=1e-4)


@given(st.lists(st.tuples(st.integers(1, 900), st.integers(1, 60)), min_size=1))
def test_batches_hold_every_pair_once_within_their_budget(lengths):
    batches = list(_batches(lengths))
    assert sorted(index for batch in batches for index in batch) == list(range(len(lengths)))
    for batch in batches:
        width = np.array([lengths[index] for index in batch]).max(axis=0).sum()
        assert len(batch) == 1 or len(batch) * width <= _WORDS_PER_BATCH
