"""What `allennlp predict` does with our predictor, in place of AllenNLP's own loop."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING

from more_itertools import chunked

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair, pair_from_record
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.atomic import atomic_file
from lambda_nli.generators.named_sets import find_pair_file

if TYPE_CHECKING:
    from lambda_nli.predictors.pair_predictor import PairPredictor

# Answers do not depend on their batch, so a file is never fed one row at a time.
_MIN_ROWS_PER_CHUNK = 1024
_STANDARD_INPUT = "-"


class PredictCommand:
    """Answers every row of any pair file in order, and writes its output whole or not at all."""

    def __init__(
        self,
        predictor: "PairPredictor",
        input_file: str,
        output_file: str | None,
        batch_size: int,
        print_to_console: bool,
        *unused: object,
    ) -> None:
        self._predictor = predictor
        self._input_file = input_file
        self._output_file = output_file
        self._batch_size = batch_size
        self._print_to_console = print_to_console

    def run(self) -> None:
        with ExitStack() as stack:
            output = None
            if self._output_file is not None:
                draft = stack.enter_context(atomic_file(Path(self._output_file)))
                output = stack.enter_context(draft.open("w", encoding="utf-8"))
            for index, (pair, line) in enumerate(self._answers()):
                if self._print_to_console:
                    shown = json.dumps({"premise": pair.premise, "hypothesis": pair.hypothesis})
                    print(f"input {index}:  {shown}\nprediction:  {line}", flush=True)
                if output:
                    output.write(line)

    def _answers(self) -> Iterator[tuple[Pair, str]]:
        for pairs in self._chunks():
            answers = self._predictor.predict_pairs(pairs, origin=self._input_file)
            for pair, answer in zip(pairs, answers, strict=True):
                yield pair, self._predictor.dump_line(answer | {"line": pair.line})

    def _chunks(self) -> Iterator[list[Pair]]:
        if self._input_file == _STANDARD_INPUT:
            return chunked(_typed_pairs(), self._batch_size)
        data, skip_bad = _parse_input(self._input_file)
        path = find_pair_file(data)
        if self._output_file and path.resolve() == Path(self._output_file).resolve():
            raise InputError(path, None, "it is the input, so it cannot be the output file too")
        pairs = PairFile(path, skip_bad=skip_bad, labelled=False)
        return chunked(pairs, max(self._batch_size, _MIN_ROWS_PER_CHUNK))


def _parse_input(argument: str) -> tuple[str, bool]:
    """The data's name and `skip_bad`, from a name or from an object such as `evaluate` takes."""
    if not argument.startswith("{") or Path(argument).exists():
        return argument, False
    try:
        settings = json.loads(argument)
    except json.JSONDecodeError as error:
        raise LambdaNliError(f"cannot read {argument} as JSON: {error}") from None
    if "data" not in settings or not set(settings) <= {"data", "skip_bad", "label_order"}:
        raise LambdaNliError('predict takes "data" and "skip_bad", and answers every row')
    return str(settings["data"]), bool(settings.get("skip_bad"))


def _typed_pairs() -> Iterator[Pair]:
    """JSON Lines from standard input, each answered without waiting for the next."""
    for number, line in enumerate(sys.stdin, start=1):
        if line.strip():
            try:
                yield pair_from_record(json.loads(line), line=number)
            except (json.JSONDecodeError, LambdaNliError) as error:
                raise InputError("standard input", number, str(error)) from None
