"""The files that are scored. A pair is held as a claim whose document is the premise."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from lambda_nli.data.claim_files import ClaimFile, LabelledClaim
from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.named_sets import find_pair_file

Files = str | PathLike[str] | Sequence[str | PathLike[str]]

_ONLY_FOR_CLAIMS = ("document_column", "claim_column")
_ONLY_FOR_PAIRS = ("premise_column", "hypothesis_column")


@dataclass(frozen=True)
class LabelledSet:
    name: str
    rows: Sequence[LabelledClaim]
    are_pairs: bool = False
    """A model reads a pair as it is, and a claim through `verify`."""
    skipped: Mapping[str, int] = field(default_factory=dict)


def read_sets(files: Files, **options: Any) -> list[LabelledSet]:
    """`options` are those of `PairFile` and `ClaimFile`."""
    given = [files] if isinstance(files, str | PathLike) else list(files)
    if not given:
        raise LambdaNliError("name at least one file to score")
    if not all(isinstance(each, str | PathLike) for each in given):
        raise LambdaNliError("give the labelled rows as the path of a file, or a list of paths")
    texts = [fspath(each) for each in given]
    paths = [find_pair_file(text).expanduser() for text in texts]
    for path, uses in Counter(path.resolve() for path in paths).items():
        if uses > 1:
            raise InputError(path.name, None, "is named twice")
    # A report may be passed on, so it shows no more of a path than it must.
    short = [Path(text).name for text in texts]
    names = short if len(set(short)) == len(short) else texts
    return [_read(name, path, options) for name, path in zip(names, paths, strict=True)]


def _read(name: str, path: Path, options: Mapping[str, Any]) -> LabelledSet:
    if path == Path("-") or (path.exists() and not path.is_file() and not path.is_dir()):
        raise InputError(path, None, "is a pipe, which cannot be read twice; save it to a file")
    claims = ClaimFile(path, **_without(_ONLY_FOR_PAIRS, options))
    if not any(map(options.get, _ONLY_FOR_PAIRS)) and claims.holds_claims():
        return LabelledSet(name, list(claims), False, _by_name(claims.skipped))
    pairs = PairFile(path, **_without(_ONLY_FOR_CLAIMS, options))
    try:
        rows = [LabelledClaim(p.premise, p.hypothesis, str(p.label), p.line, p.kind) for p in pairs]
    except InputError as error:
        if "expected premise and hypothesis" not in error.cause:
            raise
        hint = "A claim file has document, claim and supported, or takes --document-column"
        raise InputError(path, error.line, f"{error.cause}. {hint} and --claim-column") from None
    return LabelledSet(name, rows, True, _by_name(pairs.skipped))


def _without(names: Sequence[str], options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name not in names}


def _by_name(skipped: Mapping[Any, int]) -> dict[str, int]:
    return {str(reason): count for reason, count in skipped.items()}
