import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from lambda_nli.evaluation.intervals import mean_of, roc_auc, share_of

TRIALS, DOCUMENTS, ROWS_EACH = 300, 40, 3
GROUPS = np.repeat(np.arange(DOCUMENTS), ROWS_EACH)


def coverage(estimate, truth):
    random = np.random.default_rng(0)
    found = [estimate(random) for _ in range(TRIALS)]
    return np.mean([each.low <= truth <= each.high for each in found])


def alike_within_documents(random):
    """Standard normal, and strongly correlated within a document."""
    return 0.8 * random.normal(size=DOCUMENTS)[GROUPS] + 0.6 * random.normal(size=len(GROUPS))


def test_roc_auc_is_that_of_scikit_learn_even_with_ties():
    random = np.random.default_rng(0)
    for _ in range(20):
        scores, true = random.integers(0, 5, 30) / 4, np.arange(30) < random.integers(1, 29)
        found = roc_auc(scores, true, np.arange(30))
        assert found.value == pytest.approx(roc_auc_score(true, scores))


def test_the_interval_of_roc_auc_holds_the_truth():
    true = GROUPS % 2 == 0

    def estimate(random):
        return roc_auc(alike_within_documents(random) + true, true, GROUPS).estimate()

    assert 0.91 <= coverage(estimate, 0.7602) <= 0.99  # Φ(1 / √2)


def test_the_interval_of_a_mean_holds_the_truth_where_files_share_documents():
    def estimate(random):
        ease = alike_within_documents(random)
        return mean_of([share_of(ease > 0, GROUPS), share_of(ease > -1, GROUPS)]).estimate()

    assert 0.91 <= coverage(estimate, (0.5 + 0.8413) / 2) <= 0.99


def test_the_interval_of_a_difference_holds_the_truth_and_gains_from_pairing():
    def both(random):
        ease = alike_within_documents(random)
        return share_of(ease > -0.3, GROUPS), share_of(ease > 0, GROUPS)

    def estimate(random):
        better, worse = both(random)
        return better.minus(worse)

    assert 0.91 <= coverage(estimate, 0.1179) <= 0.99
    better, worse = both(np.random.default_rng(1))
    assert better.minus(worse).low > 0
    assert better.estimate().low < worse.estimate().high


def test_a_few_rows_never_look_exact():
    true, groups = np.array([True, True, False, False]), np.arange(4)
    assert roc_auc(true * 1.0, true, groups).estimate().low < 0.6
    assert share_of(true, groups).minus(share_of(true, groups)).high > 0.4
