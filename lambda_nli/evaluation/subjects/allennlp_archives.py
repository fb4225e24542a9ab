"""Any AllenNLP archive whose reader takes a pair and whose model classifies it."""

import inspect
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from heapq import nlargest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from lambda_nli.compat.opening import open_archive
from lambda_nli.data.columns import find_columns
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.model_archives import archive_digest
from lambda_nli.runtime.engine import TextPair, softmax

if TYPE_CHECKING:
    from allennlp.data import Instance
    from allennlp.models import Archive

_PROBABILITY_KEYS = ("probabilities", "label_probs", "probs", "class_probabilities")
_LOGIT_KEYS = ("label_logits", "logits")
_LONGEST_TRIED = 5


class ArchiveNetwork:
    """Runs in AllenNLP, so it also takes the models that cannot be exported."""

    def __init__(self, path: Path, packages: Sequence[str] = ()) -> None:
        self._path = path
        archive = _open(path, packages)
        self._model: Any = archive.model
        self._reader = archive.validation_dataset_reader
        self._is_ours = type(self._model).__module__.startswith("lambda_nli.")
        self._arguments = self._reader_arguments()
        self.outputs = self._output_names()
        self.fingerprint = archive_digest(path)

    def probabilities(self, pairs: Sequence[TextPair]) -> NDArray[np.floating]:
        with self._running():
            instances = self._instances(pairs)
            for instance in instances:
                self._reader.apply_token_indexers(instance)
            return np.stack(list(map(self._row, self._model.forward_on_instances(instances))))

    def too_long(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        if cutter := getattr(self._reader, "cutter", None):
            return [pair for pair in pairs if not cutter.fits(*pair)]
        with self._running():
            return self._cut_by_tokenizer(pairs) or self._cut_by_reader(pairs)

    def _reader_arguments(self) -> tuple[str, str, dict[str, None]]:
        """The reader's names for the two sentences, and None for all else that it demands."""
        parameters = inspect.signature(self._reader.text_to_instance).parameters
        columns = find_columns(tuple(parameters))
        if columns is None:
            cause = f"its {type(self._reader).__name__} does not read a premise and a hypothesis"
            raise InputError(self._path, None, f"is not an NLI model: {cause}")
        demanded = [
            name
            for name, each in parameters.items()
            if each.default is each.empty and each.kind is each.POSITIONAL_OR_KEYWORD
        ]
        return columns.premise, columns.hypothesis, dict.fromkeys(demanded)

    def _output_names(self) -> tuple[str, ...]:
        if self._is_ours:
            return tuple(self._model.labels)
        [row] = self.probabilities([("A dog runs in the park.", "A dog is outside today.")])
        namespace = getattr(self._model, "_label_namespace", "labels")
        names = self._model.vocab.get_index_to_token_vocabulary(namespace)
        return tuple(names.get(place, str(place)) for place in range(len(row)))

    def _instances(self, pairs: Sequence[TextPair]) -> list["Instance"]:
        if self._is_ours and hasattr(self._reader, "instances"):  # it tags a batch at once
            return self._reader.instances([Pair(*pair) for pair in pairs])
        first, second, others = self._arguments
        return [
            self._reader.text_to_instance(**others | {first: premise, second: hypothesis})
            for premise, hypothesis in pairs
        ]

    def _row(self, output: dict[str, Any]) -> NDArray[np.floating]:
        for key in (*_PROBABILITY_KEYS, *_LOGIT_KEYS):
            if key in output and np.ndim(output[key]) == 1:
                return softmax(output[key]) if key in _LOGIT_KEYS else output[key]
        cause = f"its output has none of {', '.join(_PROBABILITY_KEYS + _LOGIT_KEYS)}"
        raise InputError(self._path, None, f"is not a classifier: {cause}")

    def _cut_by_tokenizer(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        """AllenNLP's transformer tokenizer drops all past its `max_length`, without a word."""
        for part in vars(self._reader).values():
            if hasattr(part, "tokenizer") and (limit := getattr(part, "_max_length", None)):
                if part._add_special_tokens:
                    limit -= part.num_special_tokens_for_sequence()
                pieces = part.tokenizer.tokenize
                return [pair for pair in pairs if any(len(pieces(text)) > limit for text in pair)]
        return []

    def _cut_by_reader(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        """A reader with a limit of its own shows it: one more word gives no more tokens."""
        longest = nlargest(_LONGEST_TRIED, pairs, key=lambda pair: len(pair[0]))
        longest += nlargest(_LONGEST_TRIED, pairs, key=lambda pair: len(pair[1]))
        cut = []
        for premise, hypothesis in longest:
            longer = [(f"{premise} too", hypothesis), (premise, f"{hypothesis} too")]
            size, *sizes = map(_token_count, self._instances([(premise, hypothesis), *longer]))
            if size and min(sizes) <= size:
                cut.append((premise, hypothesis))
        return cut

    @contextmanager
    def _running(self) -> Iterator[None]:
        try:
            yield
        except LambdaNliError:
            raise
        except Exception as error:  # an archive may hold any model and reader
            cause = f"fails on a pair with {type(error).__name__}: {error}"
            raise InputError(self._path, None, cause) from error


def _open(path: Path, packages: Sequence[str]) -> "Archive":
    try:
        return open_archive(path, packages)
    except InputError:  # allennlp-models takes seconds to import, so it waits until it is missed
        return open_archive(path, ("allennlp_models", *packages))


def _token_count(instance: "Instance") -> int:
    from allennlp.data.fields import SequenceField

    fields = instance.fields.values()
    return sum(field.sequence_length() for field in fields if isinstance(field, SequenceField))
