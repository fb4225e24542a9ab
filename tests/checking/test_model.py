import itertools
import json

import numpy as np
import pytest

from lambda_nli.checking.model import NliModel
from lambda_nli.data.pairs import MAX_SENTENCE_CHARS
from lambda_nli.errors import LambdaNliError

PAIR = ("A dog runs.", "It moves.")


class LengthEngine:
    """Says entailment by as many characters as the premise is longer, up to 6,000 in all."""

    labels = ("entailment", "not_entailment")

    def __init__(self):
        self.calls = []

    def logits(self, pairs):
        self.calls.append(pairs)
        return np.array([list(map(len, pair)) for pair in pairs], dtype=np.float32)

    def fits(self, premise, hypothesis):
        return len(premise) + len(hypothesis) <= 6000


@pytest.fixture
def engine():
    return LengthEngine()


@pytest.fixture
def model(engine):
    return NliModel(engine)


def test_a_result_names_its_probabilities_at_the_models_temperature(engine):
    [result] = NliModel(engine, temperature=2).predict([PAIR])
    assert result.label == "entailment"
    assert result.probabilities == pytest.approx(
        {"entailment": 1 / (1 + np.exp(-1)), "not_entailment": 1 / (1 + np.e)}
    )
    assert list(json.loads(json.dumps(result.to_json()))) == [
        "label",
        "probabilities",
        "mismatches",
    ]


@pytest.mark.parametrize("count", [0, 1, 1024, 1025, 2100])
def test_every_pair_is_answered_in_order(model, count):
    pairs = [("a" * (index % 7 + 1), "bbb") for index in range(count)]
    expected = [model.labels[len(premise) < 3] for premise, _ in pairs]
    assert [result.label for result in model.predict(iter(pairs))] == expected
    assert [model.labels[i] for i in model.probabilities(pairs).argmax(axis=1)] == expected


@pytest.mark.parametrize("pairs", [[list(PAIR)], np.array([PAIR]), {PAIR[0]: PAIR[1]}.items()])
def test_any_iterable_of_pairs_will_do(model, pairs):
    assert model.predict(pairs) == model.predict([PAIR])


def test_an_endless_stream_is_read_in_bounded_chunks(model, engine):
    long_pair = ("word " * 900, "word")
    assert next(model.stream(itertools.repeat(long_pair))).label == "entailment"
    assert sum(map(len, engine.calls)) < 200


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (PAIR, r"pairs\[0\] is a str, not a pair; give a list"),
        (("ab", "cd"), "not a pair"),
        ("A dog runs.", "give a list of pairs"),
        (None, "give a list of pairs"),
        ([{"premise": "a", "hypothesis": "b"}], "is a dict"),
        ([{"a", "b"}], "is a set"),
        ([PAIR, (*PAIR, "neutral")], r"pairs\[1\] is not two texts"),
        ([PAIR, ("A dog runs.", " \u200b\n")], r"pairs\[1\]: the hypothesis is empty"),
        ([(None, "a")], "the premise is empty"),
        ([(float("nan"), "a")], "the premise is empty"),
        ([(1.5, "a")], "the premise is not text"),
        ([("a", b"bytes")], "the hypothesis is not text"),
        ([("a" * (MAX_SENTENCE_CHARS + 1), "a")], "the limit is 5,000"),
        ([("a" * 4000, "a" * 4000)], "longer than this model can read"),
    ],
)
def test_bad_input_is_refused_with_its_place(model, pairs, message):
    for method in (model.predict, model.probabilities):
        with pytest.raises(LambdaNliError, match=message):
            method(pairs)


def test_fits_knows_both_limits(model):
    assert model.fits("a" * MAX_SENTENCE_CHARS, "a")
    assert not model.fits("a" * (MAX_SENTENCE_CHARS + 1), "a")
    assert not model.fits("a" * 4000, "a" * 4000)


def test_the_engine_reads_tidy_text_but_offsets_are_the_callers(model, engine):
    premise, hypothesis = " Zoe\u0308   paid\n40 euros.", "\tZoë paid 50 euros for the ticket."
    [result] = model.predict([(premise, hypothesis)])
    assert engine.calls == [[("Zoë paid 40 euros.", "Zoë paid 50 euros for the ticket.")]]
    [mismatch] = [each for each in result.mismatches if each.premise and "40" in each.premise.text]
    for text, span in ((premise, mismatch.premise), (hypothesis, mismatch.hypothesis)):
        assert text[span.start : span.end] == span.text
