"""An outline is a model's config and tokenizer, which a run keeps beside its own weights.

A fully fine-tuned model then loads without its base, and adapters know their base's commit.
"""

import json
from pathlib import Path

from tokenizers import Tokenizer
from transformers import PretrainedConfig

OUTLINE_FOLDER = "transformer"
COMMIT_KEY = "base_commit"  # in the config
_MARK = "NO_WEIGHTS"
_CONFIG_FILE = "config.json"
_TOKENIZER_FILE = "tokenizer.json"


def write_outline(folder: Path, config: PretrainedConfig, tokenizer: Tokenizer) -> None:
    folder.mkdir()
    config.to_json_file(folder / _CONFIG_FILE)
    tokenizer.save(str(folder / _TOKENIZER_FILE), pretty=False)
    (folder / _MARK).touch()


def is_outline(source: str | Path) -> bool:
    return Path(source, _MARK).is_file()


def base_commit(outline: Path) -> str | None:
    """None if the base was a folder, or if no commit was recorded."""
    try:
        return json.loads((outline / _CONFIG_FILE).read_bytes()).get(COMMIT_KEY)
    except (OSError, ValueError, AttributeError):
        return None


def read_tokenizer(outline: str | Path) -> Tokenizer:
    return Tokenizer.from_file(str(Path(outline, _TOKENIZER_FILE)))
