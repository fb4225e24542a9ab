"""Caches samples of large named sets, which take far longer to draw than to read."""

import hashlib
import json
from collections.abc import Callable, Iterable
from pathlib import Path

from lambda_nli import __version__
from lambda_nli.data.pairs import Pair
from lambda_nli.files.cache import made_once
from lambda_nli.locations import cache_dir

Sample = tuple[Iterable[Pair], float]

_MIN_CACHED_FILE_SIZE = 1 << 20  # bytes


def cached_sample(path: Path, settings: str, draw: Callable[[], Sample]) -> Sample:
    """The sample is stored as text, so `path` must never be a user's own file."""

    def write(draft: Path) -> None:
        pairs, carry = draw()
        rows = [[p.premise, p.hypothesis, p.label, p.line, p.fields] for p in pairs]
        draft.write_text(json.dumps([rows, carry]), encoding="ascii")

    if not path.is_file() or (status := path.stat()).st_size < _MIN_CACHED_FILE_SIZE:
        return draw()
    source = (__version__, str(path.resolve()), status.st_size, status.st_mtime_ns, settings)
    key = hashlib.sha256(ascii(source).encode()).hexdigest()[:16]
    rows, carry = json.loads(
        made_once(cache_dir() / "samples" / f"{key}.v2.json", write).read_bytes()
    )
    return [Pair(*row) for row in rows], carry
