"""Finds and loads spaCy's models, with a clear error where one is absent."""

from __future__ import annotations

import json
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lambda_nli.errors import LambdaNliError

if TYPE_CHECKING:
    from spacy.language import Language


def spacy_model_dir(name: str) -> Path:
    """The data folder of a spaCy model, given as an installed package's name or as a folder."""
    if Path(name, "config.cfg").is_file():
        return Path(name)
    spec = find_spec(name) if name.isidentifier() else None
    if spec is not None and spec.origin is not None:
        for config in Path(spec.origin).parent.glob("*/config.cfg"):
            return config.parent
    raise LambdaNliError(
        f'the spaCy model "{name}" is not installed; for the default ones run: lambda-nli setup'
    )


def spacy_model_id(name: str) -> str:
    """Language, name and version, read without loading the model."""
    meta = json.loads((spacy_model_dir(name) / "meta.json").read_text(encoding="utf-8"))
    return f"{meta['lang']}_{meta['name']}-{meta['version']}"


def load_spacy(name: str, **settings: Any) -> Language:
    folder = spacy_model_dir(name)
    import spacy

    return spacy.load(folder, **settings)
