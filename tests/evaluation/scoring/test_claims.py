import pytest
from score_support import POOL, claim_row, copyist, write_jsonl
from verify_support import literal_model

from lambda_nli.checking.verification import check_claims
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.scoring import verifying
from lambda_nli.evaluation.scoring.report import ScoreReport
from lambda_nli.evaluation.scoring.run import score

ROWS = [
    claim_row("The pool opens in May.", True, spans=[]),
    claim_row("The pool opens in May. The pool is heated.", False, spans=[[35, 41]]),
    claim_row("The pool starts in May.", True, spans=[]),
    claim_row("The pool has nine slides.", False),
]


@pytest.fixture
def claims(tmp_path):
    return write_jsonl(tmp_path / "claims.jsonl", ROWS)


@pytest.fixture
def verified(monkeypatch):
    """The claims that reach `verify`."""
    seen = []

    def check(texts, claims, *options):
        seen.append(" ".join(claim.excerpt.text for claim in claims))
        return check_claims(texts, claims, *options)

    monkeypatch.setattr(verifying, "check_claims", check)
    return seen


def only_model(*arguments, **options):
    [model] = score(*arguments, **options).files[0].models.values()
    return model


@pytest.mark.parametrize("checker", [copyist, literal_model()])
def test_any_model_stands_behind_verify(claims, checker):
    model = only_model(claims, checker)
    assert (model.figures.false_alarms.value, model.figures.misses.value) == (0.5, 0)
    [error] = model.errors["false_alarms"]
    assert (error.line, error.marked) == (3, ((9, 15),))
    # "heated" and "starts" are flagged. The last row has no spans to compare with.
    assert (model.spans.rows, model.spans.precision, model.spans.recall) == (3, 0.5, 1)


def test_a_refused_row_is_reported_and_counts_as_flagged(tmp_path):
    rows = [*ROWS, claim_row("", True), claim_row("It opens.", False, document=" ")]
    report = score(write_jsonl(tmp_path / "claims.jsonl", rows), copyist)
    model = report.files[0].models["copyist"]
    assert [refusal.line for refusal in model.refusals] == [5, 6]
    assert model.confusion["supported"] == {"supported": 1, "unsupported": 1, "refused": 1}
    assert (model.figures.false_alarms.value, model.figures.misses.value) == (0.6667, 0)
    assert "Refused, and counted as flagged, with copyist: 2" in str(report)


def test_a_fault_of_the_model_is_no_refusal(claims):
    def moody(pairs):
        return ["sunny" if "heated" in claim else "neutral" for _, claim in pairs]

    with pytest.raises(LambdaNliError, match="moody: unknown label 'sunny'"):
        score(claims, moody)


def test_overlap_is_the_share_of_content_words_and_marks_the_others(tmp_path):
    rows = [claim_row("The POOL opens with lanes.", False), claim_row("The pool is warm.", True)]
    model = only_model(write_jsonl(tmp_path / "claims.jsonl", rows), "overlap")
    [miss], [alarm] = model.errors["misses"], model.errors["false_alarms"]
    assert (miss.confidence, alarm.confidence, alarm.marked) == (1, 0.5, ((12, 16),))


def test_a_stopped_run_resumes_and_gives_the_same_report(tmp_path, verified):
    rows = [claim_row(f"The pool has {count} lanes.", count == 6) for count in range(10)]
    path, stops_at = write_jsonl(tmp_path / "claims.jsonl", rows), ["8"]

    def checker(pairs):
        if any(stop in claim for stop in stops_at for _, claim in pairs):
            raise KeyboardInterrupt
        return copyist(pairs)

    with pytest.raises(KeyboardInterrupt):
        score(path, checker, out=tmp_path)
    stops_at.clear()
    verified.clear()
    resumed = score(path, checker, out=tmp_path)
    assert sum("lanes" in claim for claim in verified) == 2 + 2  # asked again, and left
    assert resumed == score(path, checker)
    assert resumed == ScoreReport.load(tmp_path / "score.json")


def test_answers_are_reused_until_the_code_of_verify_changes(
    claims, tmp_path, verified, monkeypatch
):
    def rows_verified():
        verified.clear()
        score(claims, "fast", out=tmp_path)
        return sum("pool" in claim for claim in verified)

    assert (rows_verified(), rows_verified()) == (4, 2)
    monkeypatch.setattr(verifying, "_code_digest", lambda: "edited")
    assert rows_verified() == 4


def test_another_checkers_answers_are_matched_by_their_texts(claims, tmp_path):
    rows = [
        {"document": POOL, "claim": row["claim"], "predicted_supported": said, "score": p}
        for row, said, p in zip(ROWS, [True, True, True, False], [1, 0.6, 0.7, 0], strict=True)
    ]
    figures = only_model(claims, write_jsonl(tmp_path / "theirs.jsonl", rows[::-1])).figures
    assert (figures.misses.value, figures.roc_auc.value) == (0.5, 1)
    for damaged, cause in [
        (rows[:2], "no answer for 2 of the rows of claims.jsonl; the first is on its line 3"),
        ([*rows, rows[0] | {"predicted_supported": False}], "line 5: disagrees with line 1"),
        ([rows[0] | {"score": 7}], "not a probability"),
    ]:
        with pytest.raises(InputError, match=cause):
            score(claims, write_jsonl(tmp_path / "theirs.jsonl", damaged))
