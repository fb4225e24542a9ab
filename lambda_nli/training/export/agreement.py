"""Holds an exported model's answers to those that AllenNLP gives from the archive."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from allennlp.models import Archive
from allennlp.predictors import Predictor

from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.engine import Engine, TextPair, softmax

_MAX_PAIRS = 256
# Rounding to int8, or a dropped word, moves a few answers. A wrongly traced graph moves most.
_LARGE_DIFFERENCE = 0.1
_SHARE_ALLOWED_TO_DIFFER = 0.05

# Checked even without dev data. Their lengths differ, which shows up a shape fixed by tracing.
_PROBES = [
    ("Rain", "Snow"),
    ("The ferry left Oslo at noon.", "The ferry left Bergen at noon."),
    ("Nadia lent Karl 1,200 euros in March.", "Karl was lent 1200 euros by Nadia."),
    ("Two girls are reading.", "Nobody in the old library by the river has opened a book today."),
    ("After the storm, the crew spent three days mending the roof of the school.", "They worked."),
]


def check_agreement(archive: Archive, engine: Engine, dev: Sequence[TextPair]) -> dict[str, Any]:
    """How closely the two agree before calibration. Raises if they are not the same model."""
    pairs = [*_PROBES, *dev][:_MAX_PAIRS]
    records = [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis in pairs]
    answers = Predictor.from_archive(archive).predict_batch_json(records)
    expected = np.array([[each["probabilities"][key] for key in engine.labels] for each in answers])
    exported = softmax(engine.logits(pairs))
    differences = np.abs(exported - expected).max(axis=1)
    differing = np.count_nonzero(~(differences <= _LARGE_DIFFERENCE))  # NaN differs too
    if differing > _SHARE_ALLOWED_TO_DIFFER * len(pairs):
        raise LambdaNliError(
            f"the exported model's probabilities differ from AllenNLP's by more than "
            f"{_LARGE_DIFFERENCE} on {differing} of {len(pairs)} pairs, so nothing was written. "
            "If you gave --max-words, raise it"
        )
    return {
        "pairs": len(pairs),
        "same_label": int((exported.argmax(axis=1) == expected.argmax(axis=1)).sum()),
        "mean_difference": round(float(differences.mean()), 5),
        "largest_difference": round(float(differences.max()), 5),
    }
