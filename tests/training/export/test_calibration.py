import numpy as np
import pytest

from lambda_nli.data.gold_labels import two_way
from lambda_nli.data.labels import THREE_WAY
from lambda_nli.runtime.engine import softmax
from lambda_nli.training.export.calibration import fit_temperature


@pytest.mark.parametrize("temperature", [0.7, 2.5])
@pytest.mark.parametrize("coarsen", [str, two_way])
def test_the_temperature_behind_the_labels_is_recovered(temperature, coarsen):
    rng = np.random.default_rng(0)
    logits = rng.normal(0, 3, (2000, 3)).astype(np.float32)
    gold = [coarsen(THREE_WAY[rng.choice(3, p=row)]) for row in softmax(logits, temperature)]
    assert fit_temperature(logits, THREE_WAY, gold) == pytest.approx(temperature, rel=0.12)


def test_data_that_is_all_right_does_not_make_the_model_certain():
    assert fit_temperature(np.eye(3, dtype=np.float32), THREE_WAY, THREE_WAY) == 0.5
