"""Answers a question about a story, and shows which statements each hop attended to."""

from collections.abc import Sequence

from allennlp.common import JsonDict
from allennlp.predictors import Predictor

from lambda_nli.errors import LambdaNliError
from lambda_nli.predictors.pair_predictor import rounded


@Predictor.register("babi_questions")
class BabiPredictor(Predictor):
    """Answers an input with `story`, a list of statements, and `question`. It has no options."""

    def predict(self, story: Sequence[str], question: str) -> JsonDict:
        return self.predict_json({"story": story, "question": question})

    def predict_json(self, inputs: JsonDict) -> JsonDict:
        return self.predict_batch_json([inputs])[0]

    def predict_batch_json(self, inputs: list[JsonDict]) -> list[JsonDict]:
        texts = list(map(_story_and_question, inputs))
        instances = [self._dataset_reader.text_to_instance(*each) for each in texts]
        outputs = self._model.forward_on_instances(instances)
        return [
            self._answer(story, output) for (story, _), output in zip(texts, outputs, strict=True)
        ]

    def _answer(self, story: Sequence[str], output: JsonDict) -> JsonDict:
        prediction = int(output["prediction"])
        return {
            "answer": self._model.vocab.get_token_from_index(prediction),
            "probability": rounded(output["probabilities"])[prediction],
            "memories": [_attended(story, hop) for hop in rounded(output["memory_weights"])],
        }


def _attended(story: Sequence[str], weights: list[float]) -> list[JsonDict]:
    # The weights run from the latest statement back, and may end before the story or after it.
    weighted = zip(reversed(story), weights, strict=False)
    heaviest_first = sorted(weighted, key=lambda entry: -entry[1])
    return [{"statement": text, "weight": weight} for text, weight in heaviest_first if weight]


def _story_and_question(record: JsonDict) -> tuple[Sequence[str], str]:
    if isinstance(record, dict):
        story, question = record.get("story"), record.get("question")
        is_story = isinstance(story, list | tuple) and all(isinstance(text, str) for text in story)
        if is_story and isinstance(question, str):
            return record["story"], question
    raise LambdaNliError('expected an object with "story", a list of statements, and "question"')
