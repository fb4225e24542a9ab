"""Reads a pretrained base from its safetensors and tokenizer.json, without transformers."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

import ml_dtypes  # noqa: F401 (it teaches NumPy bfloat16)
from numpy.typing import NDArray
from safetensors.numpy import load_file
from tokenizers import Tokenizer

from lambda_nli.files import hub
from lambda_nli.runtime.graphs.families import FAMILY_NODES

_WEIGHT_FILES = "model*.safetensors"
_TOKENIZER_FILE = "tokenizer.json"
# transformers lets tokenizer_config.json overrule these attributes of the tokenizer's parts.
_OVERRULED = {
    "do_lower_case": ("normalizer", "lowercase"),
    "strip_accents": ("normalizer", "strip_accents"),
    "tokenize_chinese_chars": ("normalizer", "handle_chinese_chars"),
    "add_prefix_space": ("pre_tokenizer", "add_prefix_space"),
}
# A checkpoint may also hold buffers, and the head of another task.
_PARAMETER = re.compile(
    r"pretrained\.(\w+\.(embeddings|encoder)|(bert\.)?pooler|classifier)\.(.+\.)?(weight|bias)"
)


class PretrainedBase(NamedTuple):
    config: Mapping[str, Any]
    arrays: Mapping[str, NDArray[Any]]  # named as in `NetworkParameters`
    tokenizer: Tokenizer


def read_base(source: str) -> PretrainedBase | None:
    """Fetches a hub model. None if its files are in a form that only transformers reads."""
    folder = hub.model_folder(source, with_weights=True)
    files = sorted(folder.glob(_WEIGHT_FILES))
    if not (files or any(folder.glob("pytorch_model*.bin"))):
        raise hub.PretrainedModelError(source, "its weights are missing, or not yet downloaded")
    if not (files and (folder / _TOKENIZER_FILE).is_file()):
        return None
    with hub.reading(source, folder):
        config = json.loads((folder / "config.json").read_bytes())
        tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER_FILE))
        if _is_overruled(tokenizer, folder / "tokenizer_config.json"):
            return None
        stored = {name: array for file in files for name, array in load_file(file).items()}
        return PretrainedBase(config, _parameters(stored, config), tokenizer)


def _is_overruled(tokenizer: Tokenizer, settings_file: Path) -> bool:
    settings = json.loads(settings_file.read_bytes()) if settings_file.is_file() else {}
    return any(
        getattr(getattr(tokenizer, part), attribute, settings[key]) != settings[key]
        for key, (part, attribute) in _OVERRULED.items()
        if key in settings
    )


def _parameters(
    stored: Mapping[str, NDArray[Any]], config: Mapping[str, Any]
) -> dict[str, NDArray[Any]]:
    """Those that transformers would load into a sequence classifier, under its names."""
    root = FAMILY_NODES[config["model_type"]].root
    is_bare_encoder = "embeddings.word_embeddings.weight" in stored
    prefix = root if is_bare_encoder else "pretrained"
    arrays = {
        f"{prefix}.{name}".replace(".gamma", ".weight").replace(".beta", ".bias"): array
        for name, array in stored.items()
    }
    unused = [".pos_key_proj.", ".pos_query_proj."]  # DeBERTa-v3 shares those of its content
    if not config.get("position_biased_input", True):
        unused.append(".position_embeddings.")
    return {
        name: array
        for name, array in arrays.items()
        if _PARAMETER.fullmatch(name) and not any(part in name for part in unused)
    }
