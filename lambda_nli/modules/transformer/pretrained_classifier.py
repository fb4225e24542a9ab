"""Any sequence classifier of the transformers library, run as it comes on pairs of texts."""

import hashlib
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property

import numpy as np
import torch
import transformers
from more_itertools import chunked, map_reduce
from numpy.typing import NDArray

from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer.checkpoints import digest, max_pieces, opening, output_names
from lambda_nli.runtime.engine import TextPair

_PIECES_PER_BATCH = 1024
_IMPORTING_PROCESS = os.getpid()


class PretrainedClassifier:
    """A batch holds pairs of one length, so nothing is padded and no answer depends on it."""

    def __init__(self, source: str, threads: int | None = None) -> None:
        self._threads = threads
        with _torch_threads(threads):
            self._tokenizer, self._model = _load(source)
        config = self._model.config
        self.outputs = output_names(config)
        limits = (max_pieces(config), self._tokenizer.model_max_length)
        self._max_pieces = min(limit for limit in limits if limit > 0)  # XLNet's is -1
        # The first call changes the tokenizer's settings, which would fail among threads.
        self._encode("a", "a")

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        """A column for each of `outputs`."""
        encoded = [self._encode(*pair) for pair in pairs]
        logits = np.empty((len(pairs), len(self.outputs)), dtype=np.float32)
        with _torch_threads(self._threads), torch.inference_mode():
            for batch in self._batches([each["input_ids"] for each in encoded]):
                inputs = {key: torch.tensor([encoded[i][key] for i in batch]) for key in encoded[0]}
                logits[batch] = self._model(**inputs).logits.numpy()
        return logits

    def fits(self, premise: str, hypothesis: str) -> bool:
        return len(self._encode(premise, hypothesis)["input_ids"]) <= self._max_pieces

    @cached_property
    def fingerprint(self) -> str:
        """Stands for the weights, the config and the vocabulary."""
        total = hashlib.sha256(digest(self._model.state_dict().values()))
        total.update(self._model.config.to_json_string().encode())
        total.update(repr(sorted(self._tokenizer.get_vocab().items())).encode())
        return total.hexdigest()

    def _encode(self, premise: str, hypothesis: str) -> transformers.BatchEncoding:
        return self._tokenizer(premise, hypothesis, truncation=False, verbose=False)

    def _batches(self, piece_ids: Sequence[list[int]]) -> Iterator[list[int]]:
        config = self._model.config
        # BART refuses a batch whose rows differ in their number of end marks.
        shapes = [(len(ids), sum(i == config.eos_token_id for i in ids)) for ids in piece_ids]
        for (length, _), alike in map_reduce(range(len(shapes)), shapes.__getitem__).items():
            # A decoder that has no padding id refuses any batch.
            rows = 1 if config.pad_token_id is None else _PIECES_PER_BATCH // length
            yield from chunked(alike, max(1, rows))


def _load(source: str) -> tuple[transformers.PreTrainedTokenizerBase, transformers.PreTrainedModel]:
    with opening(source, with_weights=True) as folder:
        model, loading = transformers.AutoModelForSequenceClassification.from_pretrained(
            folder, dtype=torch.float32, output_loading_info=True, trust_remote_code=False
        )
        # A "</s>" or "[SEP]" in a sentence is only text.
        tokenizer = transformers.AutoTokenizer.from_pretrained(
            folder, split_special_tokens=True, trust_remote_code=False
        )
    if missing := loading["missing_keys"]:
        # transformers would fill them with random numbers.
        raise LambdaNliError(
            f"{source} is not a trained classifier: it has no weights for {min(missing)}"
        )
    return tokenizer, model.eval()


@contextmanager
def _torch_threads(threads: int | None) -> Iterator[None]:
    before = torch.get_num_threads()
    # A forked child would wait for ever on the OpenMP threads of its parent.
    is_forked = os.getpid() != _IMPORTING_PROCESS
    torch.set_num_threads(1 if is_forked else threads or before)
    try:
        yield
    finally:
        torch.set_num_threads(before)
