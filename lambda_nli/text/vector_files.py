"""Reads GloVe and word2vec text files, once, into a table that later runs map from the cache."""

import hashlib
import json
import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from lambda_nli.errors import InputError
from lambda_nli.files.cache import made_once
from lambda_nli.files.text_files import read_lines
from lambda_nli.locations import cache_dir

_TABLE_VERSION = 1
_COUNT = re.compile(r"\d{1,12}")


def _is_number(text: str) -> bool:
    try:
        float(text)
    except ValueError:
        return False
    return True


def _entries(path: Path) -> Iterator[tuple[str, NDArray[np.float32]]]:
    dimension = count = 0
    promised = None
    for number, line in enumerate(read_lines(path), start=1):
        # Not `split()`: GloVe has words that are a no-break space.
        parts = [part for part in line.replace("\t", " ").split(" ") if part]
        if not parts:
            continue
        if not dimension and len(parts) == 2 and all(map(_COUNT.fullmatch, parts)):
            promised, dimension = map(int, parts)  # word2vec's header
            continue
        dimension = dimension or len(parts) - 1
        word, values = parts[:-dimension], parts[-dimension:]  # a few words hold spaces
        fault = f"expected a word and {dimension or 'its'} numbers"
        if not word or (len(word) > 1 and _is_number(word[-1])):
            raise InputError(path, number, fault)
        try:
            vector = np.array(values, dtype=np.float32)
        except ValueError:
            raise InputError(path, number, fault) from None
        if not np.isfinite(vector).all():
            raise InputError(path, number, "the vector holds a value that is not finite")
        count += 1
        yield " ".join(word), vector
    if not count:
        raise InputError(path, None, "it holds no word vectors")
    if promised not in (None, count):
        raise InputError(path, None, f"its header promises {promised} words, but it has {count}")


def _convert(path: Path, folder: Path) -> None:
    folder.mkdir()
    words = []
    with (folder / "table.f32").open("wb") as table:
        for word, vector in tqdm(_entries(path), desc=path.name, unit=" words", delay=2):
            words.append(word)
            table.write(vector.tobytes())
    (folder / "words.json").write_text(json.dumps(words), encoding="utf-8")


def open_vector_file(path: Path) -> tuple[NDArray[np.float32], dict[str, int]]:
    """The table and each word's row in it. A word listed twice keeps its first row."""
    status = path.stat()
    identity = f"{_TABLE_VERSION} {path.resolve()} {status.st_size} {status.st_mtime_ns}"
    folder = cache_dir() / "vectors" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    made_once(folder, partial(_convert, path))
    words = json.loads((folder / "words.json").read_text(encoding="utf-8"))
    table = np.memmap(folder / "table.f32", dtype=np.float32, mode="r").reshape(len(words), -1)
    return table, {word: row for row, word in reversed(list(enumerate(words)))}
