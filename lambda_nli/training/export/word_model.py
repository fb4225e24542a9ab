"""Converts a trained ESIM or DecAtt: its embedder to a table, and the rest to ONNX."""

import io
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, cast

import onnx
import torch
from allennlp.models import Archive
from torch import Tensor

from lambda_nli.data.pairs import SIDES
from lambda_nli.errors import LambdaNliError
from lambda_nli.models.align_and_compare import AlignAndCompare
from lambda_nli.modules.token_features import TokenFeatures
from lambda_nli.modules.word_embedder import WordVectorEmbedder
from lambda_nli.runtime.folders import GRAPH_FILE
from lambda_nli.runtime.sessions import MAPS
from lambda_nli.runtime.word_engine import graph_inputs
from lambda_nli.runtime.word_table import WordTable
from lambda_nli.text.annotator import Annotator
from lambda_nli.text.spacy_models import spacy_model_id
from lambda_nli.text.word_vectors import load_vectors
from lambda_nli.training.export.training_files import write_training_files
from lambda_nli.training.export.word_table import write_word_table

_OPSET = 17
# Every axis has its own size, and none has size 1, which tracing could take for broadcasting.
_EXAMPLES = [("Ada paid Tom on Monday .", "Tom was paid ."), ("It rains .", "Yes")]


def export_word_model(archive: Archive, folder: Path, max_words: int | None) -> dict[str, Any]:
    """Writes the engine's files, and returns its settings."""
    model = cast(AlignAndCompare, archive.model)
    config = archive.config.as_dict(quiet=True)
    embedder, source = _word_embedder(model, config["model"])
    write_word_table(folder, embedder, load_vectors(source), model.vocab, max_words)
    annotator = _annotator_settings(config["dataset_reader"])
    _write_graph(folder, model, Annotator(**annotator, use_cache=False))
    write_training_files(archive, folder)
    needs = []
    if "spacy_model" in annotator:
        # A folder of this machine may have stood in the config. Elsewhere it is a package.
        annotator["spacy_model"] = spacy_model_id(annotator["spacy_model"]).partition("-")[0]
        needs = ["spacy", annotator["spacy_model"]]
    relations = {"relations": True} if annotator.pop("relations") else {}
    return {"labels": list(model.labels), "annotator": annotator, "needs": needs, **relations}


def _word_embedder(
    model: AlignAndCompare, config: Mapping[str, Any]
) -> tuple[WordVectorEmbedder, str]:
    embedders = list(model.embedder.children())
    if len(embedders) != 1 or not isinstance(embedders[0], WordVectorEmbedder):
        raise LambdaNliError("only a model whose one embedder is word_vectors can be exported")
    [settings] = config["embedder"]["token_embedders"].values()
    return embedders[0], settings["vectors"]


def _annotator_settings(reader: Mapping[str, Any]) -> dict[str, Any]:
    # Categories that came from the training file are spaCy's on raw text.
    settings: dict[str, Any] = {
        "entities": reader.get("categories") != "none",
        "roles": bool(reader.get("roles")),
        "relations": bool(reader.get("relations")),
        "null_token": bool(reader.get("null_token")),
    }
    if settings["entities"] or settings["roles"]:
        settings["spacy_model"] = reader.get("spacy_model", "en_core_web_sm")
    return settings


class _Graph(torch.nn.Module):
    """`infer` with flat arguments, in the order of `names`."""

    def __init__(self, model: AlignAndCompare, names: Sequence[str]) -> None:
        super().__init__()
        self.model = model
        self._names = names

    def forward(self, *tensors: Tensor) -> tuple[Tensor, ...]:
        inputs = dict(zip(self._names, tensors, strict=True))
        arguments: list[Any] = []
        for side in SIDES:
            features = (inputs.get(f"{side}_{name}") for name in TokenFeatures._fields)
            arguments += [inputs[f"{side}_vectors"], inputs[f"{side}_mask"]]
            arguments.append(TokenFeatures._make(features))
        found = self.model.infer(*arguments)
        return found.logits, found.similarity, found.symbolic, found.scores, found.share


def _write_graph(folder: Path, model: AlignAndCompare, annotator: Annotator) -> None:
    examples = [(first, second) for first, second in map(annotator.annotate, _EXAMPLES)]
    inputs = graph_inputs(examples, WordTable(folder))
    axes = {name: {0: "pairs", 1: f"{name.partition('_')[0]}_words"} for name in inputs}
    axes |= {name: {0: "pairs", 1: "premise_words", 2: "hypothesis_words"} for name in MAPS}
    traced: Any = io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        try:
            torch.onnx.export(
                _Graph(model, list(inputs)).eval(),
                tuple(map(torch.from_numpy, inputs.values())),
                traced,
                input_names=list(inputs),
                output_names=["logits", *MAPS],
                dynamic_axes=axes | {"logits": {0: "pairs"}},
                opset_version=_OPSET,
                dynamo=False,  # the tracer keeps an LSTM as one node of any length
            )
        except RuntimeError as error:
            cause = str(error).partition("\n")[0]
            raise LambdaNliError(f"a part of this model has no ONNX form: {cause}") from None
    graph = onnx.load_from_string(traced.getvalue())
    onnx.helper.strip_doc_string(graph)  # they may hold the paths of source files
    (folder / GRAPH_FILE).write_bytes(graph.SerializeToString())
