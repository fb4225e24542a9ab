"""An outline is all of a model but its weights: enough to load one that was wholly trained."""

from pathlib import Path

from tokenizers import Tokenizer
from transformers import PretrainedConfig

OUTLINE_FOLDER = "transformer"
_MARK = "NO_WEIGHTS"
_TOKENIZER_FILE = "tokenizer.json"


def write_outline(folder: Path, config: PretrainedConfig, tokenizer: Tokenizer) -> None:
    folder.mkdir()
    config.to_json_file(folder / "config.json")
    tokenizer.save(str(folder / _TOKENIZER_FILE), pretty=False)
    (folder / _MARK).touch()


def is_outline(source: str | Path) -> bool:
    return Path(source, _MARK).is_file()


def read_tokenizer(outline: str | Path) -> Tokenizer:
    return Tokenizer.from_file(str(Path(outline, _TOKENIZER_FILE)))
