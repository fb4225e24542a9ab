"""A loaded model: checks its input, and turns an engine's logits into results."""

from collections.abc import Iterable, Iterator, Mapping, Set
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lambda_nli.checking.results import Mismatch, Result
from lambda_nli.data.pairs import MAX_SENTENCE_CHARS, BadRowError, SkipReason, clean_sentence
from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.engine import AttentionMaps, Engine, TextPair, softmax

TOO_LONG = "the pair is longer than this model can read"

# Enough to find pairs of one length for each batch, and little enough to keep memory flat.
_PAIRS_PER_CHUNK = 1024
_CHARS_PER_CHUNK = 50 * MAX_SENTENCE_CHARS
_USAGE = "give a list of pairs, as in [(premise, hypothesis)]"


class _Chunk(NamedTuple):
    given: list[TextPair]
    cleaned: list[TextPair]


class NliModel:
    """Made by `lambda_nli.load`. A pair's answer does not depend on the pairs around it."""

    def __init__(
        self,
        engine: Engine,
        temperature: float = 1.0,
        *,
        is_ready: bool = False,
        wide_passages: bool = False,
        is_word_model: bool = False,
    ) -> None:
        self._is_word_model = is_word_model
        self._is_ready = is_ready
        self._wide_passages = wide_passages
        self._engine = engine
        self._temperature = temperature

    def __repr__(self) -> str:
        return f"NliModel({self._engine!r})"

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self._engine.labels)

    @property
    def is_ready(self) -> bool:
        """Whether this is `fast` or `accurate`, which are known to read only English."""
        return self._is_ready

    @property
    def wide_passages(self) -> bool:
        """Whether it was trained on several sentences at once. Other models do worse on them."""
        return self._wide_passages

    @property
    def is_word_model(self) -> bool:
        """Whether this is an ESIM or a DecAtt, as against a transformer."""
        return self._is_word_model

    @property
    def fingerprint(self) -> str:
        """Stands for its contents. Empty where they are unknown."""
        return getattr(self._engine, "fingerprint", "")

    def predict(self, pairs: Iterable[TextPair]) -> list[Result]:
        """A result for each (premise, hypothesis), in order."""
        return list(self.stream(pairs))

    def stream(self, pairs: Iterable[TextPair]) -> Iterator[Result]:
        """`predict` in constant memory: it reads one chunk ahead of its answers."""
        labels = self.labels
        for chunk in self._chunks(pairs):
            rows = self._probabilities(chunk)
            for pair, row, best in zip(chunk.given, rows.tolist(), rows.argmax(1), strict=True):
                label = labels[best]
                mismatches = partial(_find_mismatches, *pair, label)
                yield Result(label, dict(zip(labels, row, strict=True)), mismatches)

    def probabilities(self, pairs: Iterable[TextPair]) -> NDArray[np.float64]:
        """(pairs, labels)."""
        parts = list(map(self._probabilities, self._chunks(pairs)))
        return np.concatenate(parts) if parts else np.empty((0, len(self.labels)))

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps:
        return self._engine.attention(*self._cleaned(premise, hypothesis))

    def fits(self, premise: str, hypothesis: str) -> bool:
        """Whether the pair is short enough to be answered. A longer one is refused, never cut."""
        try:
            self._cleaned(premise, hypothesis)
        except BadRowError as error:
            if error.reason is not SkipReason.LONG_SENTENCE:
                raise
            return False
        return True

    def _cleaned(self, premise: str, hypothesis: str) -> TextPair:
        pair = clean_sentence(premise, "premise"), clean_sentence(hypothesis, "hypothesis")
        if not self._engine.fits(*pair):
            raise BadRowError(TOO_LONG, SkipReason.LONG_SENTENCE)
        return pair

    def _chunks(self, pairs: Iterable[TextPair]) -> Iterator[_Chunk]:
        if isinstance(pairs, str | bytes | Mapping) or not _is_iterable(pairs):
            raise LambdaNliError(f"cannot answer for a {type(pairs).__name__}; {_USAGE}")
        chunk, characters = _Chunk([], []), 0
        for index, item in enumerate(pairs):
            if len(chunk.given) == _PAIRS_PER_CHUNK or characters > _CHARS_PER_CHUNK:
                yield chunk
                chunk, characters = _Chunk([], []), 0
            premise, hypothesis = _two_texts(item, index)
            try:
                chunk.cleaned.append(self._cleaned(premise, hypothesis))
            except BadRowError as error:
                raise BadRowError(f"pairs[{index}]: {error}", error.reason) from None
            chunk.given.append((premise, hypothesis))
            characters += len(premise) + len(hypothesis)
        if chunk.given:
            yield chunk

    def _probabilities(self, chunk: _Chunk) -> NDArray[np.float64]:
        return softmax(self._engine.logits(chunk.cleaned), self._temperature)


def _find_mismatches(premise: str, hypothesis: str, label: str) -> tuple[Mismatch, ...]:
    from lambda_nli.checking.mismatches import find_mismatches  # its word lists are slow to load

    return find_mismatches(premise, hypothesis, label)


def _is_iterable(value: object) -> bool:
    # A Hugging Face column, for one, can be indexed and has no __iter__.
    return hasattr(value, "__iter__") or hasattr(value, "__getitem__")


def _two_texts(item: Any, index: int) -> TextPair:
    # Each of these would unpack too: into letters, into keys, or in no fixed order.
    if not isinstance(item, tuple) and isinstance(item, str | bytes | Mapping | Set):
        raise LambdaNliError(f"pairs[{index}] is a {type(item).__name__}, not a pair; {_USAGE}")
    try:
        premise, hypothesis = item
    except (TypeError, ValueError):
        raise LambdaNliError(f"pairs[{index}] is not two texts; {_USAGE}") from None
    return premise, hypothesis
