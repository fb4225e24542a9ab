import grounded
import pytest
import records
from grounded_release import recorded
from grounded_samples import SETS, sample

from lambda_nli.evaluation.scoring.overlap import THRESHOLD


def test_the_baseline_has_the_threshold_that_dev_chose():
    assert records.load("grounded_dev")["best_overlap_threshold"] == THRESHOLD


@pytest.mark.parametrize("name", SETS)
def test_the_sample_is_balanced_and_is_the_one_that_the_release_answered(
    name, shared_data, monkeypatch
):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shared_data))
    rows = sample(name, "dev")
    assert [row["supported"] for row in rows] == [True, False] * 30
    assert {row["id"] for row in rows} <= recorded("dev").keys()
    assert len(grounded.labelled_set(name, rows).rows) == 60
