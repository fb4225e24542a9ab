"""Answers for pairs, with what the model saw and attended to."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from allennlp.common import JsonDict
from allennlp.data import Instance
from allennlp.predictors import Predictor
from more_itertools import chunked

from lambda_nli.data.pairs import SIDES, Pair, pair_from_record
from lambda_nli.dataset_readers.mix_reader import MixReader
from lambda_nli.models.pair_classifier import PairClassifier
from lambda_nli.predictors.predict_command import PredictCommand
from lambda_nli.text.categories import CATEGORY_NAMES

_MAX_BATCH = 64
_DECIMALS = 7


@Predictor.register("nli_pairs")
class PairPredictor(Predictor):
    """Classifies an input with `premise` and `hypothesis`, or `sentence1` and `sentence2`.

    # Parameters

    details : `bool`, optional (default = `True`)
        Adds the tokens, and the model's attention, λ or memories, to the label and probabilities.
    """

    command_manager = PredictCommand
    _model: PairClassifier
    _dataset_reader: MixReader

    def __init__(self, *args: Any, details: bool = True, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._with_details = details

    def predict(self, premise: str, hypothesis: str) -> JsonDict:
        return self.predict_json({"premise": premise, "hypothesis": hypothesis})

    def predict_instance(self, instance: Instance) -> JsonDict:
        return self.predict_batch_instance([instance])[0]

    def predict_batch_instance(self, instances: list[Instance]) -> list[JsonDict]:
        answers = {}
        padded = self._dataset_reader.length_fields[0]
        by_length = sorted(enumerate(instances), key=lambda entry: len(entry[1][padded]))
        for entries in chunked(by_length, _MAX_BATCH):
            batch = [instance for _, instance in entries]
            for instance in batch:
                self._dataset_reader.apply_token_indexers(instance)
            outputs = self._model.forward_on_instances(batch)
            for (place, instance), output in zip(entries, outputs, strict=True):
                answers[place] = _label_and_probabilities(
                    output["probabilities"], self._model.labels
                )
                if self._with_details:
                    answers[place] |= self._details(instance.fields, output)
        return [answers[place] for place in range(len(instances))]

    def predict_pairs(self, pairs: Sequence[Pair], origin: str) -> list[JsonDict]:
        return self.predict_batch_instance(self._dataset_reader.instances(pairs, origin))

    def _json_to_instance(self, json_dict: JsonDict) -> Instance:
        return self._batch_json_to_instances([json_dict])[0]

    def _batch_json_to_instances(self, json_dicts: list[JsonDict]) -> list[Instance]:
        pairs = [pair_from_record(record) for record in json_dicts]
        return self._dataset_reader.instances(pairs)

    def _details(self, fields: Mapping[str, Any], output: dict[str, Any]) -> JsonDict:
        tokens = {side: [token.text for token in fields[side]] for side in SIDES}
        details: JsonDict = {"tokens": tokens}
        if "lambda" in output:
            details |= _alignment(fields, output)
        if "memories" in output:
            details["memories"] = output["memories"]
        return details


def _alignment(fields: Mapping[str, Any], output: dict[str, Any]) -> JsonDict:
    rows, columns = (len(fields[side]) for side in SIDES)
    return {
        "categories": {
            side: [CATEGORY_NAMES[value] for value in fields[f"{side}_categories"].ids]
            for side in SIDES
        },
        "attention": {
            "premise_to_hypothesis": rounded(output["premise_to_hypothesis"][:rows, :columns]),
            "hypothesis_to_premise": rounded(output["hypothesis_to_premise"][:columns, :rows]),
        },
        "lambda": rounded(output["lambda"][:rows, :columns]),
    }


def _label_and_probabilities(probabilities: np.ndarray, labels: Sequence[str]) -> JsonDict:
    return {
        "label": labels[int(probabilities.argmax())],
        "probabilities": dict(zip(labels, rounded(probabilities), strict=True)),
    }


def rounded(values: np.ndarray) -> list[Any]:
    return values.astype(float).round(_DECIMALS).tolist()
