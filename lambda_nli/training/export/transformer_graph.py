"""Turns a trained network into an ONNX graph that reads one pair."""

import copy
import io
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import LambdaNliError
from lambda_nli.locations import bundled_dir
from lambda_nli.modules.transformer import adapters
from lambda_nli.modules.transformer.network import LambdaTransformer, LayerScores, mean_scores
from lambda_nli.modules.transformer.outlines import OUTLINE_FOLDER, write_outline
from lambda_nli.runtime.folders import GRAPH_FILE
from lambda_nli.runtime.sessions import PROBE_FILE
from lambda_nli.runtime.zero_points import add_zero_points
from lambda_nli.text.pieces import PieceCutter, column_count
from lambda_nli.training.export.quantising import overflow_probe, quantise

_OPSET = 20  # the first with Gelu
_EXAMPLES = 40


class _HalfEmbedding(nn.Module):
    """The table of pieces is most of a small encoder's size."""

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.weight = nn.Parameter(table.half())

    def forward(self, piece_ids: Tensor) -> Tensor:
        return nn.functional.embedding(piece_ids, self.weight).float()


class _OnePair(nn.Module):
    def __init__(self, network: LambdaTransformer) -> None:
        super().__init__()
        self.network = network

    def forward(self, pieces: Tensor) -> tuple[Tensor, ...]:
        scores: list[LayerScores] = []
        logits = self.network(pieces.unsqueeze(0), scores)
        return tuple(output[0] for output in (logits, *(mean_scores(scores) if scores else ())))


def write_graph(folder: Path, network: LambdaTransformer, cutter: PieceCutter) -> None:
    """Writes all that the engine reads."""
    columns = column_count(network.additions.relations)
    examples = [table[:, :columns] for table in _examples(cutter)]
    graph = _trace(_OnePair(_for_serving(network, examples)).eval(), examples[0])
    add_zero_points(graph)
    (folder / GRAPH_FILE).write_bytes(graph.SerializeToString())
    (folder / PROBE_FILE).write_bytes(overflow_probe().SerializeToString())
    write_outline(folder / OUTLINE_FOLDER, network.pretrained.config, cutter.tokenizer)


def _examples(cutter: PieceCutter) -> list[Tensor]:
    pairs = list(PairFile(bundled_dir("fixtures") / "nli" / "train.jsonl"))[:_EXAMPLES]
    texts = [(pair.premise, pair.hypothesis) for pair in pairs]
    return [torch.from_numpy(cutter.cut(*two).table).long() for two in texts if cutter.fits(*two)]


def _for_serving(trained: LambdaTransformer, examples: Sequence[Tensor]) -> LambdaTransformer:
    network = copy.deepcopy(trained).eval()
    adapters.merge(network)
    if network.family:
        network.family.fix_weights()
        quantise(network.family.layers, network, (each.unsqueeze(0) for each in examples))
        table = network.family.model.get_input_embeddings().weight
        network.pretrained.set_input_embeddings(_HalfEmbedding(table))
    return network.requires_grad_()  # the tracer reads the state, which leaves frozen weights out


def _trace(module: _OnePair, example: Tensor) -> onnx.ModelProto:
    """Takes `pieces`, and gives `logits` and, where the network has them, its mean scores."""
    traced: Any = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        maps = LayerScores._fields[: len(module(example)) - 1]
        try:
            torch.onnx.export(
                module,
                (example,),
                traced,
                input_names=["pieces"],
                output_names=["logits", *maps],
                dynamic_axes={"pieces": {0: "n"}} | {name: {0: "n", 1: "n"} for name in maps},
                opset_version=_OPSET,
                dynamo=False,  # several times faster, which a first use waits for
            )
        except RuntimeError as error:
            cause = str(error).partition("\n")[0]
            raise LambdaNliError(f"this model has no ONNX form: {cause}") from None
    graph = onnx.load_from_string(traced.getvalue())
    onnx.helper.strip_doc_string(graph)  # they may hold the paths of source files
    return graph
