"""A sequence classifier of the transformers library, by its hub name or its folder."""

import hashlib
from collections.abc import Sequence

import numpy as np
import torch
import transformers
from more_itertools import chunked
from numpy.typing import NDArray

from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer.checkpoints import digest, max_pieces, opening
from lambda_nli.runtime.engine import TextPair

_PAIRS_PER_BATCH = 32
_OWN_CODE = "it needs code of its own, which is never run; in Python, audit it as a function"


class PretrainedNetwork:
    def __init__(self, source: str) -> None:
        self._tokenizer, self._model = _load(source)
        config = self._model.config
        self.outputs = tuple(str(name) for _, name in sorted((config.id2label or {}).items()))
        limits = (max_pieces(config), self._tokenizer.model_max_length)
        self._max_pieces = min(limit for limit in limits if limit > 0)  # XLNet's is -1
        can_pad = self._tokenizer.pad_token is not None and config.pad_token_id is not None
        self._batch_size = _PAIRS_PER_BATCH if can_pad else 1
        self.fingerprint = self._contents_digest()

    def probabilities(self, pairs: Sequence[TextPair]) -> NDArray[np.floating]:
        rows = []
        for batch in chunked(pairs, self._batch_size):
            inputs = self._encode(batch, padding=len(batch) > 1, return_tensors="pt")
            with torch.inference_mode():
                rows.append(self._model(**inputs).logits.softmax(dim=-1).numpy())
        return np.concatenate(rows)

    def too_long(self, pairs: Sequence[TextPair]) -> list[TextPair]:
        sizes = map(len, self._encode(pairs)["input_ids"])
        return [pair for pair, size in zip(pairs, sizes, strict=True) if size > self._max_pieces]

    def _encode(self, pairs: Sequence[TextPair], **options: object) -> transformers.BatchEncoding:
        premises, hypotheses = map(list, zip(*pairs, strict=True))
        return self._tokenizer(premises, hypotheses, truncation=False, verbose=False, **options)

    def _contents_digest(self) -> str:
        total = hashlib.sha256(digest(self._model.state_dict().values()))
        total.update(self._model.config.to_json_string().encode())
        total.update(repr(sorted(self._tokenizer.get_vocab().items())).encode())
        return total.hexdigest()


def _load(source: str) -> tuple[transformers.PreTrainedTokenizerBase, transformers.PreTrainedModel]:
    classifier = transformers.AutoModelForSequenceClassification
    with opening(source) as options:
        try:
            model, loading = classifier.from_pretrained(
                source, dtype=torch.float32, output_loading_info=True, **options
            )
            tokenizer = transformers.AutoTokenizer.from_pretrained(source, **options)
        except Exception as error:  # each format of weights has errors of its own
            needs_code = "trust_remote_code" in str(error)
            raise ValueError(_OWN_CODE if needs_code else error) from None
    if missing := loading["missing_keys"]:
        # transformers would fill them with random numbers.
        raise LambdaNliError(
            f"{source} is not a trained classifier: it has no weights for {min(missing)}"
        )
    return tokenizer, model.eval()
