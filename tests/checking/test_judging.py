import numpy as np
import pytest
from verify_support import Literalist, filler, literal_model

import lambda_nli
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.verdicts import answer_score, is_supported
from lambda_nli.errors import LambdaNliError

SOURCE = f"{filler(30)} Ada built the kiln. {filler(9)} Omar glazed the jugs. {filler(30)}"


def wide_model(engine=None):
    return NliModel(engine or Literalist(), wide_passages=True)


def test_one_wide_pass_settles_a_claim_that_joins_far_sentences():
    engine = Literalist()
    [verdict] = lambda_nli.verify(SOURCE, "Ada built, Omar glazed.", model=wide_model(engine))
    assert verdict.label == "supported" and len(engine.pairs) == 1
    assert [e.text for e in verdict.evidence] == ["Ada built the kiln.", "Omar glazed the jugs."]


def test_the_closest_sentence_is_the_evidence_where_it_suffices():
    engine = Literalist()
    [verdict] = lambda_nli.verify(SOURCE, "Ada built the kiln.", model=wide_model(engine))
    assert [excerpt.text for excerpt in verdict.evidence] == ["Ada built the kiln."]
    assert len(engine.pairs) == 2


def test_a_wide_passage_that_is_too_long_for_the_model_is_read_in_parts():
    model = wide_model(Literalist(limit=150))
    assert is_supported(lambda_nli.verify(SOURCE, "Omar glazed the jugs.", model=model))


def test_a_correction_is_read_without_what_it_takes_back():
    engine, correction = Literalist(), "Correction: the fee is $45."
    lambda_nli.verify(f"The fee is $30. {correction}", "The fee is $45.", model=wide_model(engine))
    assert engine.pairs == [(correction, "The fee is $45.")]


class Constant(Literalist):
    def __init__(self, **probabilities):
        super().__init__()
        self.row = np.log([probabilities[label] for label in self.labels], dtype=np.float32)

    def logits(self, pairs):
        return np.tile(self.row, (len(pairs), 1))


def test_a_doubt_counts_for_less_in_a_long_answer_but_not_in_a_list_or_a_ranking():
    model = wide_model(Constant(entailment=0.1, neutral=0.85, contradiction=0.05))
    claims = ["Ada built the kiln."] * 12
    [alone] = lambda_nli.verify(SOURCE, claims[0], model=model)
    assert alone.is_flagged
    assert is_supported(lambda_nli.verify(SOURCE, " ".join(claims), model=model))
    assert {each.score for each in lambda_nli.verify(SOURCE, claims, model=model)} == {alone.score}
    ranked = lambda_nli.rank(SOURCE, [claims[0], " ".join(claims)], model=model)
    assert [each.score for each in ranked] == pytest.approx([alone.score] * 2)


def test_no_length_excuses_a_sure_contradiction():
    model = wide_model(Constant(entailment=0.1, neutral=0.01, contradiction=0.89))
    verdicts = lambda_nli.verify(SOURCE, "Ada built the kiln. " * 40, model=model)
    assert {verdict.label for verdict in verdicts} == {"contradicted"}


def test_a_chunk_that_was_only_background_is_a_wrong_citation():
    chunks = ["The kiln is hot.", "Ada built the kiln."]
    claims = ["Ada built the kiln [1].", "Ada built the kiln [2]."]
    verdicts = lambda_nli.verify(chunks, claims, model=wide_model())
    assert [len(verdict.wrong_citations) for verdict in verdicts] == [1, 0]


@pytest.mark.parametrize("model", [literal_model, wide_model])
def test_a_threshold_moves_labels_and_no_score(model):
    answer = "Ada built the kiln. Omar sold the kiln."
    usual = lambda_nli.verify(SOURCE, answer, model=model())
    assert [verdict.is_flagged for verdict in usual] == [False, True]
    for threshold in (1e-6, answer_score(usual), 0.9, 1):
        moved = lambda_nli.verify(SOURCE, answer, model=model(), threshold=threshold)
        assert [verdict.score for verdict in moved] == [verdict.score for verdict in usual]
        assert all(verdict.is_flagged == (verdict.score < threshold) for verdict in moved)
        assert all(verdict.is_flagged == bool(verdict.unsupported) for verdict in moved)


@pytest.mark.parametrize("threshold", [0, -1, 50, float("nan")])
def test_a_threshold_must_be_a_probability(threshold):
    with pytest.raises(LambdaNliError, match="threshold must be above 0"):
        lambda_nli.verify(SOURCE, "Ada built it.", model=literal_model(), threshold=threshold)


@pytest.mark.parametrize(
    ("source", "claim", "words"),
    [
        ("Ada built the kiln.", "Ada built the **kiln** in rural Peru.", ["rural Peru"]),
        ("Ada paid Tom $40 in cash.", "Ada paid Tom $50 in cash.", ["$50"]),
        ("Ada built the kiln.", "Zoë plays the violin.", ["Zoë plays the violin"]),
    ],
)
def test_the_unsupported_words_are_marked_where_they_stand(source, claim, words):
    answer = f"Sure!\n\n- {claim}"
    verdict = lambda_nli.verify(source, answer, model=wide_model())[-1]
    assert [answer[span.start : span.end] for span in verdict.unsupported] == words
    assert [span["text"] for span in verdict.to_json()["unsupported"]] == words
