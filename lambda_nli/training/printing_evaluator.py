"""Makes `allennlp evaluate` show its result."""

import json
from typing import Any

from allennlp.evaluation import Evaluator, SimpleEvaluator

from lambda_nli.errors import LambdaNliError


@Evaluator.register("printing")
class PrintingEvaluator(SimpleEvaluator):
    """Prints the metrics as JSON. It takes only the arguments of AllenNLP's `simple` evaluator.

    That one shows only a progress bar, unless it is given an output file.
    """

    def __call__(self, *args: Any, **kwargs: Any) -> dict[str, Any]:
        if kwargs.get("predictions_output_file"):
            raise LambdaNliError(
                "--predictions-output-file would hold batches of token ids, out of order; "
                "use `allennlp predict --output-file` for answers"
            )
        metrics = super().__call__(*args, **kwargs)
        print(json.dumps(metrics, indent=2), flush=True)
        return metrics
