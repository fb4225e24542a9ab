"""What `allennlp predict` does with our predictor, in place of AllenNLP's own loop."""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import TYPE_CHECKING, Any

from more_itertools import chunked

from lambda_nli.data.columns import USUAL_COLUMNS, pair_header
from lambda_nli.data.joined_rows import Row, joined
from lambda_nli.data.json_rows import json_lines
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import BadRowError, Pair, pair_from_record
from lambda_nli.data.row_limits import MAX_ROW_CHARS
from lambda_nli.data.row_writers import refuse_overwriting, write_rows
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.json_text import strict_json
from lambda_nli.files.text_files import STANDARD_INPUT, name_of, whole_lines
from lambda_nli.generators.named_sets import find_pair_file

if TYPE_CHECKING:
    from lambda_nli.predictors.pair_predictor import PairPredictor

# Answers do not depend on their batch, so a file is never fed one row at a time.
_MIN_ROWS_PER_CHUNK = 1024
_PIECE_CHARS = 1 << 16
_FILE_OPTIONS = ("skip_bad", "premise_column", "hypothesis_column", "sheet", "encoding")
# One object can serve `evaluate` and `predict`, which reads no labels.
_IGNORED_OPTIONS = ("label_order", "label_column")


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
        self._output_file = None if output_file is None else Path(output_file).expanduser()
        self._batch_size = batch_size
        self._print_to_console = print_to_console

    def run(self) -> None:
        with ExitStack() as stack:
            write = None
            if self._output_file is not None:
                # AllenNLP's users expect JSON Lines in predictions.json.
                write = stack.enter_context(write_rows(self._output_file, json_is_lines=True))
            for index, (pair, answer) in enumerate(self._answers()):
                if self._print_to_console:
                    shown = json.dumps({"premise": pair.premise, "hypothesis": pair.hypothesis})
                    line = strict_json(answer)
                    print(f"input {index}:  {shown}\nprediction:  {line}\n", flush=True)
                if write:
                    write(answer)

    def _answers(self) -> Iterator[tuple[Pair, dict[str, Any]]]:
        for chunk in self._chunks():
            pairs = [pair for pair, _ in chunk]
            answers = self._predictor.predict_pairs(pairs, origin=self._input_file)
            for (pair, row), answer in zip(chunk, answers, strict=True):
                yield pair, joined(row, answer | {"line": pair.line})

    def _chunks(self) -> Iterator[list[tuple[Pair, Row]]]:
        data, options = _parse_input(self._input_file)
        path = find_pair_file(data).expanduser()
        refuse_overwriting(path, self._output_file)
        if path == STANDARD_INPUT and not options:
            return chunked(_typed_pairs(), self._batch_size)
        pairs = PairFile(path, labelled=False, **options)
        return chunked(pairs.with_rows(), max(self._batch_size, _MIN_ROWS_PER_CHUNK))


def _parse_input(argument: str) -> tuple[str, dict[str, Any]]:
    """The data's name and options, from a name or from an object such as `evaluate` takes."""
    if not argument.startswith("{") or os.path.exists(argument):
        return argument, {}
    try:
        settings = json.loads(argument)
    except json.JSONDecodeError as error:
        raise LambdaNliError(f"cannot read {argument} as JSON: {error}") from None
    if set(settings) - {*_FILE_OPTIONS, *_IGNORED_OPTIONS} != {"data"}:
        keys = ", ".join(f'"{key}"' for key in _FILE_OPTIONS)
        raise LambdaNliError(f'predict takes "data" and {keys}, and answers every row')
    return str(settings["data"]), {key: settings[key] for key in _FILE_OPTIONS if key in settings}


def _typed_pairs() -> Iterator[tuple[Pair, Row]]:
    """JSON Lines from standard input, each answered without waiting for the next."""
    name = name_of(STANDARD_INPUT)
    pieces = iter(lambda: sys.stdin.readline(_PIECE_CHARS).removeprefix("\ufeff"), "")
    lines = whole_lines(pieces, name, MAX_ROW_CHARS)
    try:
        for number, record in json_lines(lines, pair_header(USUAL_COLUMNS)):
            if isinstance(record, BadRowError):
                raise record
            yield pair_from_record(record, line=number), record
    except BadRowError as error:
        raise InputError(name, number, str(error)) from None
    except UnicodeDecodeError as error:
        raise InputError(name, None, f"is not {error.encoding}; give it as a file") from None
