"""Writes the `passages` set from the same split of each of its sources."""

import random
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from lambda_nli.generators.derived_sets import Origin, SourceFiles, source_pairs, write_set
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.passages.pool import NoFitError, Pool
from lambda_nli.generators.passages.schemes import SCHEMES, Scheme
from lambda_nli.generators.splits import Split

# Raise this when the same sources would give other pairs: the cache is keyed by it.
RULES_VERSION = 2
SIZES = {Split.TRAIN: 60_000, Split.DEV: 3_000, Split.TEST: 5_000}

# The shares of premises by their sentences. A few have one, since `verify` asks about those too.
_LENGTHS = {1: 10, 2: 62, 3: 24, 4: 4}
_ATTEMPTS = 300


def write_passages(
    sources: SourceFiles, folder: Path, sizes: Mapping[Split, int] = SIZES, seed: int = 0
) -> None:
    rows = (row for split in Split for row in _rows(sources[split], split, sizes[split], seed))
    write_set("passages", RULES_VERSION, seed, sources, rows, folder)


def _rows(files: Mapping[Origin, Path], split: Split, size: int, seed: int) -> Iterator[Row]:
    rng = random.Random(f"{seed} {split}")
    pool = Pool({origin: source_pairs(path, origin, split) for origin, path in files.items()}, rng)
    seen = set()
    for _ in range(size):
        scheme, length = _draw_plan(rng)
        # Small sources may have nothing that suits a scheme, and then give fewer pairs.
        for _ in range(_ATTEMPTS):
            with suppress(NoFitError):
                row = _row(pool, scheme, length, split)
                if (pair := (row.sentence1, row.sentence2)) not in seen:
                    seen.add(pair)
                    yield row
                    break


def _draw_plan(rng: random.Random) -> tuple[Scheme, int]:
    """The length and the label are drawn apart, so that one says nothing of the other."""
    [length] = rng.choices(list(_LENGTHS), list(_LENGTHS.values()))
    label = _draw_scheme(SCHEMES, rng).kind.label
    fitting = [s for s in SCHEMES if s.kind.label is label and s.fewest_sentences <= length]
    return _draw_scheme(fitting, rng), length


def _draw_scheme(schemes: Sequence[Scheme], rng: random.Random) -> Scheme:
    return rng.choices(schemes, [scheme.weight for scheme in schemes])[0]


def _row(pool: Pool, scheme: Scheme, length: int, split: Split) -> Row:
    kind = scheme.kind
    draft = scheme.draft(pool, kind.label)
    if draft.sentences > length:
        raise NoFitError
    origin, claim = draft.example.origin, pool.sentence(draft.claim)
    distractors = (pool.unrelated(claim, origin).text for _ in range(length - draft.sentences))
    parts = [*draft.parts, *distractors]
    pool.rng.shuffle(parts)
    passage = " ".join(parts)
    return Row(split, passage, claim.text, kind.label, kind.name, origin, draft.example.template_id)
