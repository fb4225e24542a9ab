import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from score_support import POOL, claim_row, copyist, pair_rows, write_jsonl

from lambda_nli.cli.main import main
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.scoring.report import ScoreReport
from lambda_nli.evaluation.scoring.run import score
from lambda_nli.evaluation.scoring.tuning import tune


def tuned(true, false, rate=0.1, documents=None):
    scores = np.array([*true, *false]).round(6)
    places = np.arange(len(scores))
    return tune(scores, places < len(true), places if documents is None else documents, rate)


def scored_file(folder, true, false):
    """Labels, and another checker's answers, in one file as the review page saves it."""
    rows = [
        claim_row(f"Claim {n}.", n < len(true), predicted_supported=p >= 0.5, score=p)
        for n, p in enumerate([*true, *false])
    ]
    return write_jsonl(folder / "labels.jsonl", rows)


def test_on_average_the_threshold_keeps_to_the_rate_on_new_rows():
    """Supported scores are uniform, so a threshold is its own true rate of false alarms."""
    rng = np.random.default_rng(0)
    found = [tuned(rng.random(59), rng.random(20) / 2).recommended for _ in range(200)]
    assert 0.085 < np.mean([each.threshold for each in found]) <= 0.1
    assert 0.08 < np.mean([each.false_alarms.value for each in found]) <= 0.11
    assert 0.78 < np.mean([each.misses.value for each in found]) < 0.85


@given(st.lists(st.floats(0, 1), min_size=35, max_size=60), st.sampled_from([0.2, 0.5]))
def test_the_threshold_is_one_that_verify_takes_and_keeps_to_the_rate(scores, rate):
    true = np.array(scores[10:])
    tuning = tuned(true, scores[:10], rate)
    if tuning.recommended:
        assert 0 < tuning.recommended.threshold <= 1
        assert (true < tuning.recommended.threshold).mean() <= rate
    else:
        assert (true.round(6) == 0).mean() >= rate - 1 / len(true)
    alarms, misses = zip(*((p.false_alarms, -p.misses) for p in tuning.curve), strict=True)
    assert (alarms, misses) == (tuple(sorted(alarms)), tuple(sorted(misses)))


def test_a_document_is_held_out_whole():
    """One document has all the low scores, so a threshold from the others flags all of it."""
    true, false = [0.2] * 10 + [0.9] * 50, [0.1] * 10
    documents = np.array([0] * 10 + list(range(1, 61)))
    assert tuned(true, false, documents=documents).recommended.false_alarms.value == 0.1667
    assert tuned(true, false).recommended.false_alarms.value == 0


def test_the_recommended_threshold_gives_what_was_promised(tmp_path, capsys):
    path = scored_file(tmp_path, [n / 60 for n in range(1, 60)], [0.05] * 8 + [0.4] * 2)
    arguments = ["score", str(path), "--model", str(path), "--out", str(tmp_path)]
    assert main(arguments) == 0
    assert (
        "For 10% false alarms with labels.jsonl, use --threshold 0.09\n" in capsys.readouterr()[0]
    )
    assert 'class="recommended"' in (tmp_path / "score.html").read_text()
    assert main([*arguments, "--threshold", "0.09", "--false-alarms", "5%"]) == 0
    printed = capsys.readouterr().out
    assert "at a threshold of 0.09" in printed
    assert "Too few labels to recommend a threshold for 5% false alarms: that takes 100" in printed
    [model] = ScoreReport.load(tmp_path / "score.json").files[0].models.values()
    assert (model.figures.false_alarms.value, model.figures.misses.value) == (round(5 / 59, 4), 0.2)


def test_it_says_when_no_threshold_will_do(tmp_path):
    path = scored_file(tmp_path, [0] * 10 + [0.9] * 40, [0.1] * 10)
    assert "No threshold keeps labels.jsonl to 10% false alarms" in str(score(path, path))


def test_a_threshold_reaches_verify_and_its_kept_answers(tmp_path):
    def doubter(pairs):
        return [{"entailment": 0.3, "neutral": 0.6, "contradiction": 0.1} for _ in pairs]

    path = write_jsonl(tmp_path / "claims.jsonl", [claim_row("The pool opens in May.", True)])
    alarms = [
        score(path, doubter, threshold=each, out=tmp_path).mean["doubter"].figures.false_alarms
        for each in (None, 0.25, 0.35)
    ]
    assert [each.value for each in alarms] == [1, 0, 1]


def test_a_claim_is_read_in_its_whole_answer_and_judged_alone(tmp_path):
    answer, asked = "The pool is warm. The pool opens in:\n\n- June", []
    rows = [claim_row("June", True, whole_answer=answer, claim_start=40)]

    def recorder(pairs):
        asked.extend(claim for _, claim in pairs)
        return copyist(pairs)

    report = score(write_jsonl(tmp_path / "labels.jsonl", rows), recorder)
    [error] = report.files[0].models["recorder"].errors["false_alarms"]
    assert [error.claim[start:end] for start, end in error.marked] == ["June"]
    assert any("opens in June" in each for each in asked)
    assert not any("warm" in each for each in asked)


def test_wrong_uses_are_explained(tmp_path):
    def file(rows):
        return write_jsonl(tmp_path / "rows.jsonl", rows)

    with pytest.raises(LambdaNliError, match="a threshold is for claim files"):
        score(file(pair_rows()), "overlap", threshold=0.3)
    path = file([claim_row(POOL, True, predicted_supported=True)])
    with pytest.raises(InputError, match="line 1: has no score"):
        score(path, path, threshold=0.3)
    for option in ({"threshold": 0}, {"threshold": float("nan")}, {"false_alarms": 10}):
        with pytest.raises(LambdaNliError, match="must"):
            score(path, "overlap", **option)
    with pytest.raises(InputError, match="line 1: the claim is not a part of its whole_answer"):
        score(file([claim_row("It is shut.", True, whole_answer=POOL)]), "overlap")
    with pytest.raises(SystemExit):
        main(["score", str(path), "--false-alarms", "10"])
