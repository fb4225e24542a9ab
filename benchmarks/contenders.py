"""The models that the benchmarks compare: ours, the last release's, and two from the hub."""

import io
import json
import subprocess
import sys
import tarfile
import warnings
from collections.abc import Sequence
from functools import partial
from pathlib import Path

import numpy as np
from more_itertools import chunked
from records import ROOT

import lambda_nli
from lambda_nli.checking.loading import locate
from lambda_nli.checking.model import NliModel
from lambda_nli.files.cache import made_once
from lambda_nli.runtime.engine import TextPair
from lambda_nli.runtime.folders import digest, read_settings
from lambda_nli.runtime.sessions import import_onnxruntime

PEER = "cross-encoder/nli-deberta-v3-xsmall"
PEERS = ("peer", "peer_int8")
BASE = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli@6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
PILOTS = ROOT / "training_configs" / "pilots"
RELEASE = "e33b898"
CONTENDERS = ("fast", "old_fast", "accurate", "old_accurate", "base", "peer")

_PAIRS_PER_BATCH = 32


def open_model(name: str, threads: int) -> NliModel:
    if name in PEERS:
        return NliModel(_TorchPeer(threads) if name == "peer" else _Int8Peer(threads))
    return lambda_nli.load(source_of(name), threads=threads)


def source_of(name: str) -> str:
    """`old_fast` and `old_accurate` are the last release's.

    `base` is the untouched base of `accurate`, in int8 as that is. `base_torch` is the hub's.
    """
    if name in ("old_fast", "old_accurate"):
        return str(made_once(ROOT / "runs" / name, partial(_extract, name.removeprefix("old_"))))
    if name == "base":
        return str(made_once(ROOT / "runs" / name, _export_base))
    return BASE if name == "base_torch" else name


def _extract(model: str, folder: Path) -> None:
    tree = f"{RELEASE}:lambda_nli/ready/{model}"
    packed = subprocess.check_output(["git", "archive", tree], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as files:
        files.extractall(folder, filter="data")


def _export_base(folder: Path) -> None:
    archive = archive_of(PILOTS / "untrained_base.jsonnet", ROOT / "runs")
    export = ["lambda_nli", "export", archive, folder, "--no-calibrate"]
    subprocess.run([sys.executable, "-m", *export], check=True)


def archive_of(config: Path, work: Path) -> Path:
    """Trained, unless its run is in `work`."""
    run = work / config.stem
    if not (run / "model.tar.gz").exists():
        train = ["allennlp", "train", config, "-s", run, "--force"]
        subprocess.run([sys.executable, "-m", *train, "--include-package=lambda_nli"], check=True)
    return run / "model.tar.gz"


def contents_key(name: str) -> str:
    """Changes when the model does."""
    if name in PEERS:
        return f"{name}-{_peer_file('config.json').parent.name[:16]}"  # the hub's commit
    return digest(read_settings(locate(source_of(name))))


def title(name: str) -> str:
    """A record names a folder without its path."""
    return Path(name).name


def _peer_file(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    # Asking the hub whether a cached file is current would count against the peer's start-up.
    cached = try_to_load_from_cache(PEER, name)
    return Path(cached if isinstance(cached, str) else hf_hub_download(PEER, name))


def _peer_network():
    from transformers import AutoModelForSequenceClassification

    _peer_file("config.json")
    folder = _peer_file("model.safetensors").parent
    return AutoModelForSequenceClassification.from_pretrained(folder).eval()


class _Peer:
    """An engine that runs batches sorted by their number of word pieces."""

    def __init__(self) -> None:
        from tokenizers import Tokenizer

        config = json.loads(_peer_file("config.json").read_text())
        self.labels = tuple(config["id2label"][str(index)] for index in range(3))
        self._padding = config["pad_token_id"]
        self._tokenizer = Tokenizer.from_file(str(_peer_file("tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()

    def fits(self, premise: str, hypothesis: str) -> bool:
        return True  # its positions are relative

    def logits(self, pairs: Sequence[TextPair]) -> np.ndarray:
        pieces = [each.ids for each in self._tokenizer.encode_batch(list(pairs))]
        logits = np.empty((len(pairs), len(self.labels)), dtype=np.float32)
        order = sorted(range(len(pairs)), key=lambda index: len(pieces[index]))
        for batch in chunked(order, _PAIRS_PER_BATCH):
            lengths = np.array([len(pieces[index]) for index in batch])
            mask = np.arange(lengths.max()) < lengths[:, np.newaxis]
            ids = np.full(mask.shape, self._padding, dtype=np.int64)
            ids[mask] = np.concatenate([pieces[index] for index in batch])
            logits[batch] = self._run(ids, mask.astype(np.int64))
        return logits

    def _run(self, ids: np.ndarray, mask: np.ndarray) -> np.ndarray:
        raise NotImplementedError


class _TorchPeer(_Peer):
    def __init__(self, threads: int) -> None:
        import torch

        super().__init__()
        torch.set_num_threads(threads)
        self._network = _peer_network()

    def _run(self, ids: np.ndarray, mask: np.ndarray) -> np.ndarray:
        import torch

        with torch.inference_mode():
            return self._network(torch.from_numpy(ids), torch.from_numpy(mask)).logits.numpy()


class _Int8Peer(_Peer):
    """ONNX Runtime's dynamic quantisation, under which an answer depends on its batch."""

    def __init__(self, threads: int) -> None:
        onnxruntime = import_onnxruntime()
        super().__init__()
        path = made_once(ROOT / "runs" / f"{contents_key('peer_int8')}.onnx", _write_int8_graph)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        self._session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])

    def _run(self, ids: np.ndarray, mask: np.ndarray) -> np.ndarray:
        return self._session.run(["logits"], {"ids": ids, "mask": mask})[0]


def _write_int8_graph(path: Path) -> None:
    import tempfile

    import torch

    import_onnxruntime()
    from onnxruntime.quantization import quantize_dynamic

    example = torch.ones(2, 9, dtype=torch.int64)
    with tempfile.TemporaryDirectory() as folder, warnings.catch_warnings(action="ignore"):
        graph = Path(folder, "float.onnx")
        torch.onnx.export(
            _peer_network(),
            (example, example.clone()),
            graph,
            input_names=["ids", "mask"],
            output_names=["logits"],
            dynamic_axes={name: {0: "pairs", 1: "pieces"} for name in ("ids", "mask")},
            opset_version=17,
            dynamo=False,
        )
        quantize_dynamic(graph, path, op_types_to_quantize=["MatMul"], per_channel=True)
