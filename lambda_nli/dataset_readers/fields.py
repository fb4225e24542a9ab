"""Fields that stay small in memory and are padded a batch at a time."""

from collections.abc import Sequence

import numpy as np
import torch
from allennlp.data import Field, Vocabulary
from allennlp.data.fields import LabelField

from lambda_nli.data.labels import LABELS


class TokenIdsField(Field):
    """One small integer for each token of a text field, padded with 0."""

    __slots__ = ["ids"]

    def __init__(self, ids: Sequence[int]) -> None:
        self.ids = ids

    def get_padding_lengths(self) -> dict[str, int]:
        return {"tokens": len(self.ids)}

    def as_tensor(self, padding_lengths: dict[str, int]) -> list[int]:
        # A list, because making a tensor for each instance costs more than the rest of batching.
        return [*self.ids, *[0] * (padding_lengths["tokens"] - len(self.ids))]

    def batch_tensors(self, tensor_list: list[list[int]]) -> torch.Tensor:
        return torch.from_numpy(np.array(tensor_list, dtype=np.int64))

    def empty_field(self) -> "TokenIdsField":
        return TokenIdsField([])

    def human_readable_repr(self) -> list[int]:
        return list(self.ids)

    def __len__(self) -> int:
        return len(self.ids)

    def __str__(self) -> str:
        return f"TokenIdsField {self.human_readable_repr()}"


class GoldLabelField(LabelField):
    """Counted into the vocabulary, but indexed by its place in LABELS.

    A model can then be scored on a label that its training data lacked.
    """

    __slots__ = ()

    def __init__(self, label: str) -> None:
        super().__init__(label)

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        counter["labels"][str(self.label)] += 1

    def index(self, vocab: Vocabulary) -> None:
        self._label_id = LABELS.index(str(self.label))


class SoftLabelField(GoldLabelField):
    """Its tensor is a probability for each of LABELS, in place of one label's place."""

    __slots__ = ["target"]

    def __init__(self, label: str, target: Sequence[float]) -> None:
        super().__init__(label)
        self.target = target

    def as_tensor(self, padding_lengths: dict[str, int]) -> torch.Tensor:
        return torch.tensor(self.target, dtype=torch.float32)
