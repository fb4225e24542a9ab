"""Reads bAbI questions into word ids."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

import numpy as np
import torch
from allennlp.data import DatasetReader, Field, Instance, Vocabulary
from numpy.typing import NDArray

from lambda_nli.generators.corpora.babi_questions import read_questions

_WORD = re.compile(r"\w+")


class SentencesField(Field):
    """Sentences as rows of word ids, which are padded a batch at a time."""

    __slots__ = ["sentences", "_ids"]

    def __init__(self, sentences: Sequence[Sequence[str]]) -> None:
        self.sentences = sentences
        self._ids = np.zeros((len(sentences), max(map(len, sentences), default=0)), dtype=np.int64)

    def count_vocab_items(self, counter: dict[str, dict[str, int]]) -> None:
        for word in chain.from_iterable(self.sentences):
            counter["tokens"][word] += 1

    def index(self, vocab: Vocabulary) -> None:
        for row, words in zip(self._ids, self.sentences, strict=True):
            row[: len(words)] = list(map(vocab.get_token_index, words))

    def get_padding_lengths(self) -> dict[str, int]:
        return {}

    def as_tensor(self, padding_lengths: dict[str, int]) -> NDArray[np.int64]:
        return self._ids

    def batch_tensors(self, tensor_list: list[NDArray[np.int64]]) -> torch.Tensor:
        shape = np.max([ids.shape for ids in tensor_list], axis=0, initial=1)
        batch = np.zeros((len(tensor_list), *shape), dtype=np.int64)
        for padded, ids in zip(batch, tensor_list, strict=True):
            padded[: ids.shape[0], : ids.shape[1]] = ids
        return torch.from_numpy(batch)

    def empty_field(self) -> "SentencesField":
        return SentencesField([])

    def human_readable_repr(self) -> list[str]:
        return [" ".join(words) for words in self.sentences]

    def __len__(self) -> int:
        return len(self.sentences)


@DatasetReader.register("babi_questions")
class BabiReader(DatasetReader):
    """Reads a bAbI file or babi:TASK:SPLIT, in lower case, with a story's latest statement first.

    It takes only AllenNLP's own reader arguments.
    """

    def _read(self, file_path: Any) -> Iterator[Instance]:
        for question in read_questions(str(file_path)):
            yield self.text_to_instance(*question)

    def text_to_instance(
        self, story: Sequence[str], question: str, answer: str | None = None
    ) -> Instance:
        fields: dict[str, Field] = {
            "story": SentencesField([_WORD.findall(text.lower()) for text in reversed(story)]),
            "question": SentencesField([_WORD.findall(question.lower())]),
        }
        if answer is not None:
            # A list such as "milk,apple" is one answer.
            fields["answer"] = SentencesField([[answer.lower()]])
        return Instance(fields)
