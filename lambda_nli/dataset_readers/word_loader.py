"""Batches that hold only words and labels, for models so small that collating would dominate."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader, DatasetReader, Instance, TensorDict
from allennlp.nn.util import move_to_device
from numpy.typing import NDArray

from lambda_nli.data.labels import LABELS
from lambda_nli.data.pairs import SIDES
from lambda_nli.dataset_readers.fields import SoftLabelField
from lambda_nli.dataset_readers.length_loader import LengthLoader


def indexed_words(instance: Instance) -> list[list[int]]:
    """The word ids of the premise and of the hypothesis."""
    fields: Any = instance.fields
    try:
        return [fields[side]._indexed_tokens["tokens"]["tokens"] for side in SIDES]
    except KeyError:
        raise ConfigurationError(
            'this needs the reader "nli_pairs", with word ids from an indexer named "tokens"'
        ) from None


def padded(sentences: Sequence[Sequence[int]]) -> torch.Tensor:
    lengths = np.fromiter(map(len, sentences), dtype=np.int64)
    words = np.zeros((len(sentences), lengths.max(initial=1)), dtype=np.int64)
    is_word = np.arange(words.shape[1]) < lengths[:, None]
    words[is_word] = np.fromiter(chain.from_iterable(sentences), dtype=np.int64)
    return torch.from_numpy(words)


@DataLoader.register("pair_words")
class WordLoader(LengthLoader):
    """Batches of word ids and labels alone, for `nli_siamese` and `nli_memnet`.

    It leaves out the token features that ESIM and DecAtt need.

    # Parameters

    batch_size : `int`
        The number of pairs in a batch.
    shuffle : `bool`, optional (default = `False`)
        Draws new batches each epoch. They depend only on `seed` and the epoch's number, so a
        resumed run sees what the killed one would have.
    seed : `int`, optional (default = `0`)
        The seed of the shuffling.
    by_length : `bool`, optional (default = `False`)
        Makes the batches of `pairs_by_length`. Otherwise shuffled batches are random, since a sum
        of embeddings reflects a sentence's length and trains badly on batches of one length.
    """

    def __init__(
        self, reader: DatasetReader, data_path: Any, by_length: bool = False, **kwargs: Any
    ) -> None:
        super().__init__(reader, data_path, **kwargs)
        self._by_length = by_length

    def _batches(self) -> list[NDArray[np.intp]]:
        if self._by_length or not self._random:
            return super()._batches()
        order = self._random.permutation(len(self._instances))
        return np.split(order, range(self._batch_size, len(order), self._batch_size))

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
        labels = [pair["label"] for pair in instances]
        is_soft = isinstance(labels[0], SoftLabelField)
        batch["label"] = torch.tensor(
            [field.target if is_soft else LABELS.index(field.label) for field in labels]
        )
        batch["kind"] = [pair["kind"].metadata for pair in instances]
    return batch
