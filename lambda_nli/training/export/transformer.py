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
from lambda_nli.training.export.training_files import write_training_files
from lambda_nli.training.export.transformer_graph import write_graph


def export_transformer(
    archive: Archive, folder: Path, adapters_only: bool = False
) -> dict[str, Any]:
    """Writes the engine's files, and returns its settings."""
    model = cast(TransformerClassifier, archive.model)
    reader = cast(PieceReader, archive.dataset_reader)
    cutter = reader.cutter
    settings: dict[str, Any] = {"labels": list(model.labels), "max_pieces": cutter.max_pieces}
    if reader.wide_passages:
        settings["wide_passages"] = True
    additions = asdict(model.network.additions)
    if additions.pop("relations"):
        settings["relations"] = True
    if not adapters_only:
        write_graph(folder, model.network, cutter)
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
