"""Converts a trained transformer: to a whole graph, or to its adapters alone."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, cast

from allennlp.models import Archive

from lambda_nli.dataset_readers.piece_reader import PieceReader
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.hub import split_revision
from lambda_nli.models.transformer import TransformerClassifier
from lambda_nli.modules.transformer.checkpoints import commit_of
from lambda_nli.modules.transformer.network import LambdaTransformer
from lambda_nli.modules.transformer.outlines import OUTLINE_FOLDER, write_outline
from lambda_nli.runtime.graphs.quantising import int8_graph
from lambda_nli.runtime.graphs.writing import example_tables, write_graph
from lambda_nli.text.pieces import PieceCutter, column_count
from lambda_nli.training.export.network_arrays import parameters_of
from lambda_nli.training.export.tracing import traced_graph
from lambda_nli.training.export.training_files import write_training_files


def export_transformer(
    archive: Archive, folder: Path, adapters_only: bool = False
) -> dict[str, Any]:
    """Writes the engine's files, and returns its settings."""
    model = cast(TransformerClassifier, archive.model)
    cutter = cast(PieceReader, archive.dataset_reader).cutter
    settings: dict[str, Any] = {"labels": list(model.labels), "max_pieces": cutter.max_pieces}
    additions = asdict(model.network.additions)
    if additions.pop("relations"):
        settings["relations"] = True
    if not adapters_only:
        _write_whole(folder, model.network, cutter)
    elif not model.network.additions.adapter_rank:
        raise LambdaNliError("--adapters-only needs adapters, and this model was fully fine-tuned")
    else:
        settings["base"] = {
            "name": split_revision(model.source)[0],
            "revision": commit_of(model.network.pretrained.config),
            "sha256": model.network.base_digest().hex(),
            "additions": additions,
            "label_order": archive.config["model"].get("label_order", None),
        }
    write_training_files(archive, folder)
    return settings


def _write_whole(folder: Path, network: LambdaTransformer, cutter: PieceCutter) -> None:
    columns = column_count(network.additions.relations)
    examples = [table[:, :columns] for table in example_tables(cutter)]
    if network.family:
        write_graph(folder, int8_graph(parameters_of(network), examples))
    else:
        write_graph(folder, traced_graph(network, examples[0]))
    write_outline(folder / OUTLINE_FOLDER, network.pretrained.config, cutter.tokenizer)
