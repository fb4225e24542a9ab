import pytest
from score_support import PAIRS, pair_rows, parrot, two_way_parrot, write_jsonl
from verify_support import literal_model

from lambda_nli.errors import InputError
from lambda_nli.evaluation.scoring.run import score


@pytest.fixture
def pairs(tmp_path):
    return write_jsonl(tmp_path / "pairs.jsonl", pair_rows())


def values(figures):
    return [each and each.value for each in vars(figures).values()]


def test_the_figures_are_those_counted_by_hand(pairs):
    [file] = score(pairs, parrot).files
    model = file.models["parrot"]
    assert values(model.figures) == pytest.approx([6 / 9, 0.775, 1 / 4, 1 / 5, 0.775], abs=1e-4)
    assert model.confusion["neutral"] == {"entailment": 1, "neutral": 1, "contradiction": 1}
    assert file.kinds == {"hard": 3, "plain": 6}
    assert [model.kinds[kind].accuracy.value for kind in file.kinds] == [0, 1]
    lines = {sort: [error.line for error in errors] for sort, errors in model.errors.items()}
    assert lines == {"false_alarms": [4], "misses": [5], "others": [6]}
    assert model.errors["misses"][0].confidence == 0.9


def test_beside_a_two_way_model_all_are_scored_on_two_labels(pairs):
    [file] = score(pairs, [parrot, two_way_parrot]).files
    first, second = file.models.values()
    assert file.labels == {"entailment": 4, "not_entailment": 5}
    assert first.figures.accuracy.value == pytest.approx(7 / 9, abs=1e-4)
    assert (first.difference, values(second.difference)) == (None, [0, 0, 0, 0, None])


def test_a_file_without_contradictions_is_two_way(tmp_path):
    path = write_jsonl(tmp_path / "pairs.jsonl", pair_rows(PAIRS[:7]))
    assert score(path, parrot).mean["parrot"].figures.accuracy.value == round(5 / 7, 4)


def test_a_file_of_one_label_gives_only_what_it_can(tmp_path):
    report = score(write_jsonl(tmp_path / "pairs.jsonl", pair_rows(PAIRS[:4])), parrot)
    assert values(report.mean["parrot"].figures) == [0.75, None, 0.25, None, None]
    assert "ROC AUC -" in " ".join(str(report).split())


def test_each_file_counts_alike_in_the_mean_and_the_difference(pairs, tmp_path):
    small = write_jsonl(tmp_path / "small.jsonl", pair_rows([PAIRS[0], PAIRS[-1]]))
    models = {"constant": lambda pairs: ["entailment"] * len(pairs), "parrot": parrot}
    report = score([pairs, small], models)
    assert report.mean["parrot"].figures.balanced_accuracy.value == (0.775 + 1) / 2
    assert report.mean["parrot"].difference.balanced_accuracy.value == 0.3875
    assert "Mean of 2 files" in str(report)


def test_a_pair_that_is_too_long_is_refused_and_not_passed(tmp_path):
    rows = [
        {"premise": premise, "hypothesis": "A dog runs.", "label": "entailment"}
        for premise in ("A dog runs.", "A dog runs" + " far" * 30)
    ]
    path = write_jsonl(tmp_path / "pairs.jsonl", rows)
    model = score(path, {"m": literal_model(limit=50)}).files[0].models["m"]
    assert [refusal.line for refusal in model.refusals] == [2]
    assert model.figures.false_alarms.value == 0.5
    assert model.confusion["entailment"] == {"entailment": 1, "not_entailment": 0, "refused": 1}


def test_kept_answers_serve_as_a_file_of_predictions(pairs, tmp_path):
    report = score(pairs, parrot, out=tmp_path / "out")
    [kept] = (tmp_path / "out" / "predictions").glob("*.jsonl")
    assert score(pairs, {"parrot": kept}) == report


def test_a_file_named_twice_is_refused(pairs):
    with pytest.raises(InputError, match="is named twice"):
        score([pairs, str(pairs)], parrot)
