"""Runs an exported transformer in ONNX Runtime."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from lambda_nli import __version__
from lambda_nli.data.cache import made_once
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.locations import cache_dir
from lambda_nli.runtime.engine import TextPair
from lambda_nli.runtime.folders import GRAPH_FILE, read_settings, write_settings
from lambda_nli.runtime.loading import digest
from lambda_nli.runtime.results import AttentionMaps
from lambda_nli.runtime.sessions import MAPS, PROBE_FILE, open_session
from lambda_nli.text.pieces import PairPieces, PieceCutter, between_words

_TOKENIZER_FILE = "transformer/tokenizer.json"
_MAX_THREADS = 16
_NEEDED_TO_MERGE = ("torch", "transformers", "peft", "onnx")


class TransformerEngine:
    """Each thread runs one pair at a time, so nothing is padded and no answer has a batch."""

    def __init__(self, folder: Path, settings: Mapping[str, Any], threads: int) -> None:
        _require("tokenizers")
        from tokenizers import Tokenizer

        if not isinstance(settings.get("max_pieces"), int):
            raise InputError(folder, None, '"max_pieces" is missing or wrong; export it again')
        built = _merged(folder, settings) if "base" in settings else folder
        self.labels: tuple[str, ...] = tuple(settings["labels"])
        self._threads = min(threads, _MAX_THREADS)
        tokenizer = Tokenizer.from_file(str(built / _TOKENIZER_FILE))
        self._cutter = PieceCutter(tokenizer, settings["max_pieces"])
        self._session = _open_graph(built)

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


def _open_graph(folder: Path) -> onnxruntime.InferenceSession:
    [exact] = open_session(folder / PROBE_FILE).run(None, {})
    # The probe overflows on x86 without VNNI, which needs a slower, unsigned product.
    return open_session(folder / GRAPH_FILE, unsigned_products=not exact.all())


def _merged(folder: Path, settings: Mapping[str, Any]) -> Path:
    """The graph of adapters and their base, which is made on first use."""
    contents = digest({key: settings[key] for key in ("base", "files")})
    built = cache_dir() / "merged" / f"{contents}-{__version__}"
    made_once(built, partial(_merge, folder, settings))
    try:
        read_settings(built)
    except InputError:
        raise InputError(built, None, "is damaged; delete it, and it will be made again") from None
    return built


def _merge(folder: Path, settings: Mapping[str, Any], built: Path) -> None:
    _require(*_NEEDED_TO_MERGE)
    from lambda_nli.transformer.merging import write_merged

    built.mkdir()
    write_merged(folder, settings, built)
    write_settings(built, {"engine": "transformer", "labels": settings["labels"]})


def _require(*packages: str) -> None:
    if missing := [name for name in packages if find_spec(name) is None]:
        raise LambdaNliError(
            f"this model needs {', '.join(missing)}; run: pip install 'lambda-nli[accurate]'"
        )
