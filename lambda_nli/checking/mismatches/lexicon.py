"""Lemmas and parts of speech, from lemminflect's table."""

import gzip
from bisect import bisect_left
from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def _table() -> list[str]:
    """Sorted lines such as "fell,verb,fall/fell"."""
    # Importing lemminflect would import spaCy and torch wherever they are installed.
    spec = find_spec("lemminflect")
    assert spec and spec.origin
    path = Path(spec.origin).with_name("resources") / "lemma_lu.csv.gz"
    return sorted(gzip.decompress(path.read_bytes()).decode().splitlines())


def lemmas(word: str) -> dict[str, str]:
    """The likeliest lemma for each of noun, verb, adj and adv that `word`, in its case, can be."""
    table, prefix = _table(), f"{word},"
    start = bisect_left(table, prefix)
    rows = [line.split(",") for line in table[start : start + 5] if line.startswith(prefix)]
    return {row[-2]: row[-1].split("/")[0] for row in rows}


def stem(word: str) -> str:
    """One spelling for all forms of a noun or verb. Comparatives stay apart."""
    # Twice, so that "founded" ends where "found" does.
    for _ in range(2):
        known = lemmas(word)
        word = next((known[use] for use in ("verb", "noun") if known.get(use, word) != word), word)
    return word
