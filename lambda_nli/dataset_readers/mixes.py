"""A config's data: named sets, pair files and claim files, each with its cap, weight or slice."""

import logging
import random
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import partial
from itertools import chain
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from allennlp.common import Params

from lambda_nli.data.claim_files import ClaimFile, LabelledClaim
from lambda_nli.data.gold_labels import two_way
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.data.slices import slice_position
from lambda_nli.dataset_readers.claim_pairs import claim_pairs
from lambda_nli.dataset_readers.distillation import Teacher, distilled
from lambda_nli.dataset_readers.pair_edits import EDITS
from lambda_nli.dataset_readers.sample_cache import cached_sample
from lambda_nli.errors import InputError, LambdaNliError

logger = logging.getLogger(__name__)

_NAME_KEYS = ("premise_column", "hypothesis_column", "label_column", "sheet", "encoding")
_READING_KEYS = ("label_order", "skip_bad", "labelled", *_NAME_KEYS)
_SAMPLE_KEYS = ("slice", "kinds", "cap", "cap_per_kind", "seed", *_READING_KEYS)

Labelled = TypeVar("Labelled", Pair, LabelledClaim)


def _is_number(value: Any) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)


@dataclass(frozen=True)
class MixPart:
    data: str
    slice: Sequence[float] = (0.0, 1.0)
    kinds: Sequence[str] | None = None
    cap: int | None = None
    cap_per_kind: int | None = None
    lowercase: bool = False
    two_way: bool = False
    weight: float = 1.0
    seed: int = 0
    edit: str | None = None
    labelled: bool = True
    teacher: str | Mapping[str, Any] | None = None
    teacher_weight: float = 0.5
    label_order: Sequence[str] | None = None
    skip_bad: bool = False
    premise_column: str | None = None
    hypothesis_column: str | None = None
    label_column: str | None = None
    sheet: str | None = None
    encoding: str | None = None

    def __post_init__(self) -> None:
        for key, cap in (("cap", self.cap), ("cap_per_kind", self.cap_per_kind)):
            if cap is not None and not (isinstance(cap, int) and cap > 0):
                raise LambdaNliError(f"{self.data}: {key} must be a whole number above 0")
        for key in _NAME_KEYS:
            if not isinstance(getattr(self, key), str | None):
                raise LambdaNliError(f"{self.data}: {key} must be a name, in quotes")
        if self.kinds is not None and not (isinstance(self.kinds, list | tuple) and self.kinds):
            raise LambdaNliError(f"{self.data}: kinds must be a list of names")
        if not (_is_number(self.weight) and self.weight > 0):
            raise LambdaNliError(f"{self.data}: weight must be a number above 0")
        bounds = self.slice if isinstance(self.slice, list | tuple) else ()
        if not (
            len(bounds) == 2 and all(map(_is_number, bounds)) and 0 <= bounds[0] < bounds[1] <= 1
        ):
            raise LambdaNliError(f"{self.data}: slice must be [from, to], within 0 and 1")
        self._check_distillation()

    @property
    def has_labels(self) -> bool:
        """Whether its pairs have labels without a teacher."""
        return self.edit == "unrelated" if self.edit else self.labelled

    def _check_distillation(self) -> None:
        if self.edit not in (None, *EDITS):
            raise LambdaNliError(f"{self.data}: edit must be one of {', '.join(EDITS)}")
        if not (_is_number(self.teacher_weight) and 0 <= self.teacher_weight <= 1):
            raise LambdaNliError(f"{self.data}: teacher_weight must be within 0 and 1")
        if not isinstance(self.teacher, str | Mapping | None):
            raise LambdaNliError(f"{self.data}: teacher must be a model's name or an object")
        if not (self.teacher or self.has_labels):
            raise LambdaNliError(f"{self.data}: these pairs have no labels, so name a teacher")

    def pairs(self, path: Path) -> Iterator[Pair]:
        """The file's pairs: sliced, picked by kind, capped, edited, taught, then weighted."""
        pairs: Iterable[Pair]
        # A user's file may have a named set's name, and is then read in its place.
        is_users_file = path == Path(self.data)
        # A claim's evidence depends on the code that picks it, which no cache's key covers.
        if (self.cap or self.cap_per_kind) and not is_users_file and not self._claims(path):
            settings = repr([getattr(self, key) for key in _SAMPLE_KEYS])
            pairs, carry = cached_sample(path, settings, partial(self._select, path))
        else:
            pairs, carry = self._select(path)
        if not self.labelled:
            pairs = (replace(pair, label=None) for pair in pairs)
        if self.edit:
            pairs = EDITS[self.edit](pairs)
        if self.lowercase:
            pairs = map(_in_lower_case, pairs)
        if self.two_way:
            pairs = (replace(pair, label=pair.label and two_way(pair.label)) for pair in pairs)
        if self.teacher:
            pairs = distilled(pairs, _built(self.teacher), self.teacher_weight, path)
        count = 0
        for pair in pairs:
            copies, carry = divmod(carry + self.weight, 1)
            count += int(copies)
            yield from [pair] * int(copies)
        if not count:
            logger.warning(
                "%s is too small to give a pair to the slice %s at weight %s",
                path,
                list(self.slice),
                self.weight,
            )

    def _select(self, path: Path) -> tuple[Iterable[Pair], float]:
        """The pairs, and the random fraction from which a fractional weight accumulates."""
        rng = random.Random(self.seed)
        if claims := self._claims(path):
            return claim_pairs(self._picked(claims, path, rng), path), rng.random()
        pairs = PairFile(path, **self._options(("labelled", *_NAME_KEYS)))
        return self._picked(pairs, path, rng), rng.random()

    def _claims(self, path: Path) -> ClaimFile | None:
        # A pipe can be read only once.
        if self.premise_column or self.hypothesis_column or not path.expanduser().is_file():
            return None
        claims = ClaimFile(path, **self._options(("label_column", "sheet", "encoding")))
        return claims if claims.holds_claims() else None

    def _options(self, keys: Sequence[str]) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("label_order", "skip_bad", *keys)}

    def _picked(
        self, rows: Iterable[Labelled], path: Path, rng: random.Random
    ) -> Iterable[Labelled]:
        if tuple(self.slice) != (0, 1):
            rows = filter(self._in_slice, rows)
        if self.kinds is not None:
            rows = _of_kinds(rows, self.kinds, path)
        if self.cap_per_kind is not None:
            rows = _sample(rows, self.cap_per_kind, rng, by_kind=True)
        if self.cap is not None:
            rows = _sample(rows, self.cap, rng)
        return rows

    def _in_slice(self, row: Pair | LabelledClaim) -> bool:
        start, end = self.slice
        text = row.premise if isinstance(row, Pair) else row.document_text
        return start <= slice_position(text) < end


def _built(teacher: str | Mapping[str, Any]) -> Teacher:
    settings = {"model": teacher} if isinstance(teacher, str) else teacher
    return Teacher.from_params(Params(dict(settings)).duplicate())


def _of_kinds(pairs: Iterable[Labelled], kinds: Sequence[str], path: Path) -> Iterator[Labelled]:
    unseen = set(kinds)
    for pair in pairs:
        if pair.kind in kinds:
            unseen.discard(pair.kind)
            yield pair
    if unseen:
        raise InputError(path, None, f"it has no pair of the kinds {sorted(map(str, unseen))}")


def _sample(
    pairs: Iterable[Labelled], size: int, rng: random.Random, by_kind: bool = False
) -> list[Labelled]:
    """A uniform sample that never holds more than `size` pairs (of a kind), in the file's order."""
    kept: defaultdict[str, list[Labelled]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for pair in pairs:
        group = pair.kind if by_kind else ""
        if seen[group] < size:
            kept[group].append(pair)
        elif (slot := rng.randint(0, seen[group])) < size:
            kept[group][slot] = pair
        seen[group] += 1
    return sorted(chain.from_iterable(kept.values()), key=lambda pair: pair.line)


def _in_lower_case(pair: Pair) -> Pair:
    return replace(pair, premise=pair.premise.lower(), hypothesis=pair.hypothesis.lower())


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
