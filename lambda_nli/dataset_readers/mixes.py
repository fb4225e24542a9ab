"""A config's data: named sets and pair files, each with its own cap, weight or slice."""

import logging
import random
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields
from os import PathLike
from pathlib import Path
from typing import Any

from allennlp.common import Params

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import LambdaNliError

logger = logging.getLogger(__name__)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


@dataclass(frozen=True)
class MixPart:
    data: str
    slice: Sequence[float] = (0.0, 1.0)
    cap: int | None = None
    weight: float = 1.0
    seed: int = 0
    label_order: Sequence[str] | None = None
    skip_bad: bool = False

    def __post_init__(self) -> None:
        if self.cap is not None and not (isinstance(self.cap, int) and self.cap > 0):
            raise LambdaNliError(f"{self.data}: cap must be a whole number above 0")
        if not (_is_number(self.weight) and self.weight > 0):
            raise LambdaNliError(f"{self.data}: weight must be a number above 0")
        bounds = self.slice if isinstance(self.slice, list | tuple) else ()
        if not (
            len(bounds) == 2 and all(map(_is_number, bounds)) and 0 <= bounds[0] < bounds[1] <= 1
        ):
            raise LambdaNliError(f"{self.data}: slice must be [from, to], within 0 and 1")

    def pairs(self, path: Path) -> Iterator[Pair]:
        """The file's pairs: sliced, then capped, then weighted."""
        rng = random.Random(self.seed)
        pairs: Iterable[Pair] = PairFile(path, label_order=self.label_order, skip_bad=self.skip_bad)
        if tuple(self.slice) != (0, 1):
            pairs = filter(self._in_slice, pairs)
        if self.cap is not None:
            pairs = _sample(pairs, self.cap, rng)
        count = 0
        owed = rng.random()
        for pair in pairs:
            copies, owed = divmod(owed + self.weight, 1)
            count += int(copies)
            yield from [pair] * int(copies)
        if not count:
            logger.warning(
                "%s is too small to give a pair to the slice %s at weight %s",
                path,
                list(self.slice),
                self.weight,
            )

    def _in_slice(self, pair: Pair) -> bool:
        # By premise, so that the hypotheses of one premise stay on one side of a cut.
        start, end = self.slice
        return start <= zlib.crc32(pair.premise.encode()) / 2**32 < end


def _sample(pairs: Iterable[Pair], size: int, rng: random.Random) -> list[Pair]:
    """A uniform sample that never holds more than `size` pairs, in the file's order."""
    kept: list[Pair] = []
    for seen, pair in enumerate(pairs):
        if seen < size:
            kept.append(pair)
        elif (slot := rng.randint(0, seen)) < size:
            kept[slot] = pair
    return sorted(kept, key=lambda pair: pair.line)


def _parse_part(part: Any) -> MixPart:
    if isinstance(part, Params):
        part = part.as_dict(quiet=True)
    if isinstance(part, str | PathLike):
        return MixPart(str(part))
    keys = [field.name for field in fields(MixPart)]
    if not isinstance(part, Mapping) or "data" not in part or not set(part) <= set(keys):
        raise LambdaNliError(
            f"cannot use {part!r} as data: give a path, a NAME:SPLIT, "
            f'or an object with "data" and any of {", ".join(keys[1:])}'
        )
    return MixPart(**{**part, "data": str(part["data"])})


def parse_mix(data_path: Any) -> list[MixPart]:
    parts = data_path if isinstance(data_path, list | tuple) else [data_path]
    if not parts:
        raise LambdaNliError("the config's list of data is empty")
    return [_parse_part(part) for part in parts]
