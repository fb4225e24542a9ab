"""Batches that hold only words and labels, for models so small that collating would dominate."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
import torch
from allennlp.data import DataLoader, Instance, TensorDict
from allennlp.nn.util import move_to_device

from lambda_nli.data.labels import LABELS
from lambda_nli.data.pairs import SIDES
from lambda_nli.dataset_readers.length_loader import LengthLoader


def indexed_words(instance: Instance) -> list[list[int]]:
    """The word ids of the premise and of the hypothesis."""
    fields: Any = instance.fields
    return [fields[side]._indexed_tokens["tokens"]["tokens"] for side in SIDES]


def padded(sentences: Sequence[Sequence[int]]) -> torch.Tensor:
    lengths = np.fromiter(map(len, sentences), dtype=np.int64)
    words = np.zeros((len(sentences), lengths.max(initial=1)), dtype=np.int64)
    is_word = np.arange(words.shape[1]) < lengths[:, None]
    words[is_word] = np.fromiter(chain.from_iterable(sentences), dtype=np.int64)
    return torch.from_numpy(words)


@DataLoader.register("words_by_length")
class WordLoader(LengthLoader):
    """The batches of `pairs_by_length`, without the tokens' features."""

    def __iter__(self) -> Iterator[TensorDict]:
        for batch in self._batches():
            yield move_to_device(_collate([self._instances[row] for row in batch]), self._device)


def _collate(instances: Sequence[Any]) -> dict[str, Any]:
    sides = zip(*map(indexed_words, instances), strict=True)
    batch: dict[str, Any] = {
        side: {"tokens": {"tokens": padded(sentences)}}
        for side, sentences in zip(SIDES, sides, strict=True)
    }
    if all("label" in pair.fields for pair in instances):
        batch["label"] = torch.tensor([LABELS.index(pair["label"].label) for pair in instances])
        batch["kind"] = [pair["kind"].metadata for pair in instances]
    return batch
