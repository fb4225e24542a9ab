import pytest
from verify_support import filler, literal_model

import lambda_nli
from lambda_nli.errors import LambdaNliError


def rank(*arguments, **options):
    return lambda_nli.rank(*arguments, model=literal_model(), **options)


def test_answers_are_ranked_as_statements_against_a_long_passage():
    passage = f"{filler(300)}\nLiz called Taylor while Ron played golf. {filler(300)}"
    best, *others = rank(passage, ["Ron", "Liz", "A doctor"], question="Who called Taylor?")
    assert (best.index, best.candidate, best.statement) == (1, "Liz", "Liz called Taylor.")
    assert best.evidence[0].text.startswith("Liz called") and best.evidence[0].line == 2
    assert best.score > 0.9 > 0.1 > others[0].score
    assert [other.index for other in others] == [0, 2]


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("Who sold the farm?", "Crest Bank", "Crest Bank sold the farm."),
        ("Why did Ada leave?", "it was late", "Ada left because it was late."),
        ("Who paid?", "Tom was there.", "Who paid? Tom was there."),
        ("Did Ada pay?", "No, she did not.", "Ada did not pay."),
    ],
)
def test_no_answer_is_read_without_its_question(question, answer, statement):
    [ranked] = rank("Crest Bank lent $5. It was late. Tom was there.", [answer], question=question)
    assert ranked.statement == statement
    assert ranked.score < 0.5


def test_a_candidate_of_several_sentences_gets_their_mean():
    ranked = rank("Ada left. Tom came.", ["Bo left.", "Ada left. Bo came.", "Tom came. Ada left."])
    assert [item.index for item in ranked] == [2, 1, 0]
    assert [item.score for item in ranked] == pytest.approx([1, 0.5, 0], abs=0.01)


def test_in_a_consensus_no_summary_votes_for_itself():
    summaries = ["Bo sang.", "Ada left. Tom came.", "Ada left."]
    ranked = rank(None, summaries, consensus=True)
    assert [item.index for item in ranked] == [2, 1, 0]
    assert [item.score for item in ranked] == pytest.approx([0.5, 0.25, 0], abs=0.01)


@pytest.mark.parametrize(
    ("arguments", "options", "message"),
    [
        (("Ada left.", []), {}, "no candidate"),
        (("Ada left.", "Ada"), {}, "as a list"),
        (("Ada left.", ["Ada", ""]), {}, "no text in the candidate at index 1"),
        (("Ada left.", ["Ada", ""]), {"question": "Who left?"}, "answer at index 1 is empty"),
        (("Ada left.", ["Ada"]), {"question": " "}, "question is empty"),
        ((None, ["Ada left."]), {}, "give a premise"),
        ((None, ["Ada left."]), {"consensus": True}, "two summaries or more"),
        (("Ada left.", ["a", "b"]), {"consensus": True}, "no premise or question"),
    ],
)
def test_bad_input_is_explained(arguments, options, message):
    with pytest.raises(LambdaNliError, match=message):
        rank(*arguments, **options)


def test_fast_answers_a_question(fixtures):
    report, answers = fixtures / "verify" / "report.md", ["Lena Fischer", "Ada Okafor"]
    best, _ = lambda_nli.rank(report, answers, question="Who designed the bridge?", model="fast")
    assert best.candidate == "Ada Okafor"
