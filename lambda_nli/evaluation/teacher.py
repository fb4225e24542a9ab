"""Lets any model that `load` opens teach in distillation."""

from collections.abc import Sequence

from lambda_nli.checking.loading import load_model
from lambda_nli.dataset_readers.distillation import Probabilities, Teacher
from lambda_nli.runtime.engine import TextPair


@Teacher.register("nli_model")
class ModelTeacher(Teacher):
    """A model's calibrated probabilities, as it is served.

    # Parameters

    model : `str`
        A ready model, an exported folder, an archive, a hub name or a transformers folder.
    """

    def __init__(self, model: str) -> None:
        self._model = load_model(model)

    def fingerprint(self) -> str:
        return self._model.fingerprint

    def fits(self, premise: str, hypothesis: str) -> bool:
        return self._model.fits(premise, hypothesis)

    def probabilities(self, pairs: Sequence[TextPair]) -> list[Probabilities]:
        rows = self._model.probabilities(pairs).tolist()
        return [dict(zip(self._model.labels, row, strict=True)) for row in rows]
