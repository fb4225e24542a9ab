"""Runs an exported transformer in ONNX Runtime."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.engine import AttentionMaps, TextPair
from lambda_nli.runtime.folders import TOKENIZER_FILE, reads_relations
from lambda_nli.runtime.sessions import MAPS, open_int8_session
from lambda_nli.text.pieces import PairPieces, PieceCutter, between_words

_MAX_THREADS = 16


class TransformerEngine:
    """Each thread runs one pair at a time, so nothing is padded and no answer has a batch."""

    def __init__(self, folder: Path, settings: Mapping[str, Any], threads: int) -> None:
        self.labels: tuple[str, ...] = tuple(settings["labels"])
        self._threads = min(threads, _MAX_THREADS)
        tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE))
        self._cutter = PieceCutter(tokenizer, settings["max_pieces"], reads_relations(settings))
        self._session = open_int8_session(folder)

    def logits(self, pairs: Sequence[TextPair]) -> NDArray[np.float32]:
        if len(pairs) == 1 or self._threads == 1:
            return np.stack(list(map(self._logits, pairs)))
        with ThreadPoolExecutor(self._threads) as pool:
            return np.stack(list(pool.map(self._logits, pairs)))

    def attention(self, premise: str, hypothesis: str) -> AttentionMaps:
        """Means over the upper layers' heads, and over both directions."""
        if len(self._session.get_outputs()) == 1:
            raise LambdaNliError("only BERT, RoBERTa and DeBERTa-v3 models show their attention")
        pieces = self._cutter.cut(premise, hypothesis)
        maps = [between_words((each + each.T) / 2, pieces) for each in self._run(MAPS, pieces)]
        return AttentionMaps(tuple(pieces.premise.words), tuple(pieces.hypothesis.words), *maps)

    def fits(self, premise: str, hypothesis: str) -> bool:
        return self._cutter.fits(premise, hypothesis)

    def _logits(self, pair: TextPair) -> NDArray[np.float32]:
        return self._run(["logits"], self._cutter.cut(*pair))[0]

    def _run(self, outputs: Sequence[str], pieces: PairPieces) -> list[NDArray[np.float32]]:
        return self._session.run(outputs, {"pieces": pieces.table.astype(np.int64)})
