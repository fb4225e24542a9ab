"""Exports an opened archive: converts it, calibrates it, and checks it against AllenNLP."""

from __future__ import annotations

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.files.atomic import atomic_directory
from lambda_nli.runtime.folders import SETTINGS_FILE, listed_files, write_settings
from lambda_nli.training.export.opening import open_engine

if TYPE_CHECKING:
    from allennlp.models import Archive

    from lambda_nli.data.pairs import Pair
    from lambda_nli.runtime.engine import Engine

logger = logging.getLogger(__name__)

_MIN_CALIBRATION_PAIRS = 50


def write_export(
    archive: Archive,
    folder: Path,
    *,
    calibrate: bool | str = True,
    max_words: int | None = None,
    adapters_only: bool = False,
) -> dict[str, Any]:
    """Writes `folder` whole or not at all, and returns what its model.json holds.

    `calibrate` names labelled pairs, or says whether to use the archive's validation data.
    """
    from lambda_nli.training.export.agreement import check_agreement
    from lambda_nli.training.export.dev_pairs import sample_pairs, sample_validation_pairs

    if isinstance(calibrate, str):
        dev = sample_pairs(calibrate)
        if len(dev) < _MIN_CALIBRATION_PAIRS:
            cause = f"has {len(dev)} labelled pairs; calibration needs {_MIN_CALIBRATION_PAIRS}"
            raise InputError(calibrate, None, cause)
    else:
        dev = sample_validation_pairs(archive.config.as_dict(quiet=True)) if calibrate else []
    earlier_files = listed_files(folder)
    with atomic_directory(folder, index=SETTINGS_FILE) as draft:
        settings = _convert(archive, draft, max_words, adapters_only)
        if getattr(archive.dataset_reader, "wide_passages", False):
            settings["wide_passages"] = True
        engine = open_engine(draft, write_settings(draft, settings))
        dev = [pair for pair in dev if engine.fits(pair.premise, pair.hypothesis)]
        texts = [(pair.premise, pair.hypothesis) for pair in dev]
        settings["agreement"] = check_agreement(archive, engine, texts)
        if calibrate:
            settings |= _calibration(engine, dev)
        settings = write_settings(draft, settings)
    for name in earlier_files - set(settings["files"]):
        (folder / name).unlink(missing_ok=True)
    return settings


def _convert(
    archive: Archive, folder: Path, max_words: int | None, adapters_only: bool
) -> dict[str, Any]:
    from lambda_nli.models.align_and_compare import AlignAndCompare
    from lambda_nli.models.transformer import TransformerClassifier

    if isinstance(archive.model, AlignAndCompare):
        if adapters_only:
            raise LambdaNliError("--adapters-only is for a transformer; this model has no base")
        from lambda_nli.training.export.word_model import export_word_model

        return {"engine": "words", **export_word_model(archive, folder, max_words)}
    if not isinstance(archive.model, TransformerClassifier):
        raise LambdaNliError(
            f"a {type(archive.model).__name__} cannot be exported or served: only nli_esim, "
            "nli_decatt and nli_transformer can. Use `allennlp predict` on its archive"
        )
    if max_words is not None:
        raise LambdaNliError("--max-words is for ESIM and DecAtt; a transformer has word pieces")
    from lambda_nli.training.export.transformer import export_transformer

    return {
        "engine": "transformer",
        **export_transformer(archive, folder, adapters_only=adapters_only),
    }


def _calibration(engine: Engine, dev: Sequence[Pair]) -> dict[str, Any]:
    from lambda_nli.training.export.calibration import fit_temperature

    if len(dev) < _MIN_CALIBRATION_PAIRS:
        logger.warning(
            "Probabilities are not calibrated: that needs %d labelled pairs, and there are %d. "
            "Name some with lambda-nli export --calibrate DATA",
            _MIN_CALIBRATION_PAIRS,
            len(dev),
        )
        return {}
    logits = engine.logits([(pair.premise, pair.hypothesis) for pair in dev])
    temperature = fit_temperature(logits, engine.labels, [str(pair.label) for pair in dev])
    return {"temperature": temperature, "calibration_pairs": len(dev)}
