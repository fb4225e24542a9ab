"""Runs an exported ESIM or DecAtt in ONNX Runtime."""

import threading
from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from more_itertools import divide
from numpy.typing import NDArray

from lambda_nli.data.pairs import SIDES
from lambda_nli.errors import InputError
from lambda_nli.runtime.engine import AttentionMaps, TextPair
from lambda_nli.runtime.folders import GRAPH_FILE, reads_relations
from lambda_nli.runtime.sessions import MAPS, open_session
from lambda_nli.runtime.word_table import WordTable
from lambda_nli.text.annotator import Annotated, Annotator, token_ids
from lambda_nli.text.lengths import order_by_both
from lambda_nli.text.words import split_words

# Prose meets the limit on characters first. Thousands of bare symbols would take gigabytes.
MAX_WORDS = 2500

AnnotatedPair = tuple[Annotated, Annotated]

# Python's share of the work holds the GIL, so more threads than this would only wait for it.
_MAX_THREADS = 8
_PAIRS_PER_JOB = 512
_MIN_PAIRS_PER_JOB = 8
# A batch of this many words, padding included, keeps its activations in the processor's cache.
_WORDS_PER_BATCH = 576
_PREMISE_BAND_RATIO = 1.2


class WordEngine:
    """Each thread takes a job from text to logits, so one annotates while another multiplies."""

    def __init__(self, folder: Path, settings: Mapping[str, Any], threads: int) -> None:
        if missing := [name for name in settings["needs"] if find_spec(name) is None]:
            cause = f"this model needs {' and '.join(missing)}; run: lambda-nli setup"
            raise InputError(folder, None, cause)
        self.labels: tuple[str, ...] = tuple(settings["labels"])
        self._threads = min(threads, _MAX_THREADS)
        # With no cache, since it would keep the user's text on disk.
        self._annotator = Annotator(
            **settings["annotator"], relations=reads_relations(settings), use_cache=False
        )
        self._annotating = threading.Lock()
        self._running_alone = threading.Lock()
        self._table = WordTable(folder)
        self._session = open_session(folder / GRAPH_FILE)
        self._input_names = {each.name for each in self._session.get_inputs()}

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        order = sorted(range(len(pairs)), key=lambda index: pairs[index][0].count(" "))
        jobs = [
            [pairs[index] for index in part] for part in divide(self._job_count(len(pairs)), order)
        ]
        if len(jobs) == 1 or self._threads == 1:
            parts = list(map(self._run_job, jobs))
        else:
            with ThreadPoolExecutor(self._threads) as pool:
                parts = list(pool.map(self._run_job, jobs))
        return np.concatenate(parts)[np.argsort(order)]

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps:
        [pair] = self._annotate([(premise, hypothesis)])
        maps = [batch[0] for batch in self._session.run(MAPS, self._inputs([pair]))]
        return AttentionMaps(tuple(pair[0].words), tuple(pair[1].words), *maps)

    def fits(self, premise: str, hypothesis: str) -> bool:
        return all(
            len(text) <= MAX_WORDS or len(split_words(text)[0]) <= MAX_WORDS
            for text in (premise, hypothesis)
        )

    def _job_count(self, pairs: int) -> int:
        rounds = -(-pairs // (_PAIRS_PER_JOB * self._threads))
        return max(1, min(rounds * self._threads, pairs // _MIN_PAIRS_PER_JOB))

    def _run_job(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        annotated = self._annotate(pairs)
        lengths = [(len(first.words), len(second.words)) for first, second in annotated]
        logits = np.empty((len(pairs), len(self.labels)), dtype=np.float32)
        for batch in _batches(lengths):
            inputs = self._inputs([annotated[index] for index in batch])
            if sum(lengths[batch[0]]) > _WORDS_PER_BATCH:
                # Attention's memory grows with the square of the length.
                with self._running_alone:
                    [logits[batch]] = self._session.run(["logits"], inputs)
            else:
                [logits[batch]] = self._session.run(["logits"], inputs)
        return logits

    def _annotate(self, pairs: Sequence[TextPair]) -> list[AnnotatedPair]:
        sentences = list(dict.fromkeys(chain.from_iterable(pairs)))
        with self._annotating:  # spaCy promises nothing about threads
            known = dict(zip(sentences, self._annotator.annotate(sentences), strict=True))
        return [(known[premise], known[hypothesis]) for premise, hypothesis in pairs]

    def _inputs(self, pairs: Sequence[AnnotatedPair]) -> dict[str, NDArray[Any]]:
        inputs = graph_inputs(pairs, self._table)
        # The graph has no input for a feature that the model ignores.
        return {name: value for name, value in inputs.items() if name in self._input_names}


def graph_inputs(pairs: Sequence[AnnotatedPair], table: WordTable) -> dict[str, NDArray[Any]]:
    """For each side, SIDE_vectors, SIDE_mask and one SIDE_FEATURE for each token feature."""
    inputs: dict[str, NDArray[Any]] = {}
    ids = [token_ids(*pair) for pair in pairs]
    for place, side in enumerate(SIDES):
        words = [pair[place].words for pair in pairs]
        lengths = np.array(list(map(len, words)))
        mask = np.arange(lengths.max()) < lengths[:, np.newaxis]
        rows = map(table.row, chain.from_iterable(words))
        inputs[f"{side}_vectors"] = table.take(_padded(rows, mask))
        inputs[f"{side}_mask"] = mask
        for name in ids[0][place]:
            values = chain.from_iterable([pair[place][name] for pair in ids])
            inputs[f"{side}_{name}"] = _padded(values, mask)
    return inputs


def _padded(values: Iterator[int], mask: NDArray[np.bool_]) -> NDArray[np.int64]:
    padded = np.zeros(mask.shape, dtype=np.int64)
    padded[mask] = np.fromiter(values, dtype=np.int64)
    return padded


def _batches(lengths: Sequence[tuple[int, int]]) -> Iterator[list[int]]:
    """Groups pairs whose premises, and whose hypotheses, are of about one length."""
    batch: list[int] = []
    longest = (0, 0)
    for index in order_by_both(np.array(lengths), _PREMISE_BAND_RATIO).tolist():
        premise, hypothesis = lengths[index]
        longest = max(longest[0], premise), max(longest[1], hypothesis)
        if batch and (len(batch) + 1) * sum(longest) > _WORDS_PER_BATCH:
            yield batch
            batch, longest = [], lengths[index]
        batch.append(index)
    yield batch
