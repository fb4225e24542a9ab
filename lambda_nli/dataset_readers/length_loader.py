"""Batches of pairs whose premises, and whose hypotheses, are of about one length."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from allennlp.common import Tqdm
from allennlp.common.checks import ConfigurationError
from allennlp.data import (
    DataLoader,
    DatasetReader,
    Instance,
    TensorDict,
    Vocabulary,
    allennlp_collate,
)
from allennlp.nn.util import move_to_device
from numpy.typing import NDArray

from lambda_nli.data.pairs import SIDES
from lambda_nli.errors import LambdaNliError
from lambda_nli.text.lengths import order_by_both

# Lengths are jittered by this fraction, so that batches vary by epoch and mix their sources.
_NOISE_ON_ONE_FIELD = 0.03
_NOISE_ON_TWO_FIELDS = 0.1
_BAND_RATIO = 1.15


@DataLoader.register("pairs_by_length")
class LengthLoader(DataLoader):
    """Batches pairs by the lengths of both sentences, so that little of a batch is padding.

    AllenNLP's bucket sampler in effect sorts on one field. A reader whose padded fields are not the
    premise and the hypothesis names its one or two in `length_fields`.

    # Parameters

    batch_size : `int`
        The number of pairs in a batch.
    shuffle : `bool`, optional (default = `False`)
        Draws new batches each epoch. They depend only on `seed` and the epoch's number, so a
        resumed run sees what the killed one would have.
    seed : `int`, optional (default = `0`)
        The seed of the shuffling.
    """

    def __init__(
        self,
        reader: DatasetReader,
        data_path: Any,
        batch_size: int,
        shuffle: bool = False,
        seed: int = 0,
    ) -> None:
        if batch_size < 1:
            raise ConfigurationError(f"batch_size must be 1 or more, not {batch_size}")
        self._instances = list(Tqdm.tqdm(reader.read(data_path), desc="reading", unit=" pairs"))
        if not self._instances:
            raise LambdaNliError(
                f"no pair is left of {data_path}; use more data, or name the dev data"
            )
        padded = getattr(reader, "length_fields", SIDES)
        self._lengths = np.array([[len(pair[name]) for name in padded] for pair in self._instances])
        self._batch_size = batch_size
        self._random = np.random.RandomState(seed) if shuffle else None
        self._device = torch.device("cpu")

    def __len__(self) -> int:
        return -(-len(self._instances) // self._batch_size)

    def __iter__(self) -> Iterator[TensorDict]:
        for batch in self._batches():
            instances = [self._instances[index] for index in batch]
            yield move_to_device(allennlp_collate(instances), self._device)

    def iter_instances(self) -> Iterator[Instance]:
        return iter(self._instances)

    def index_with(self, vocab: Vocabulary) -> None:
        for instance in self._instances:
            instance.index_fields(vocab)

    def set_target_device(self, device: torch.device) -> None:
        self._device = device

    def _batches(self) -> list[NDArray[np.intp]]:
        lengths = self._lengths
        has_two = lengths.shape[1] == 2
        if self._random:
            noise = _NOISE_ON_TWO_FIELDS if has_two else _NOISE_ON_ONE_FIELD
            lengths = lengths * (1 + self._random.uniform(-1, 1, lengths.shape) * noise)
        order = (
            order_by_both(lengths, _BAND_RATIO) if has_two else lengths[:, 0].argsort(kind="stable")
        )
        starts = np.arange(0, len(order), self._batch_size)
        if self._random:
            self._random.shuffle(starts)
        return [order[start : start + self._batch_size] for start in starts]
