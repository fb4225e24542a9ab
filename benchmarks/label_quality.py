"""Draws pairs of each kind from a generated file, to read or to set against a second opinion.

python benchmarks/label_quality.py FILE [--pairs 30] [--seed 0] [--kind NAME] [--cross-encoder]
"""

import argparse
import random
import sys
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from contenders import PEER, open_model

from lambda_nli.checking.model import NliModel
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import LambdaNliError


def sample_by_kind(pairs: Iterable[Pair], size: int, seed: int) -> dict[str, list[Pair]]:
    """A uniform sample of each kind, in one pass."""
    rng = random.Random(seed)
    seen: Counter[str] = Counter()
    samples: dict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        kind = pair.kind or "all"
        seen[kind] += 1
        if seen[kind] <= size:
            samples[kind].append(pair)
        elif (place := rng.randrange(seen[kind])) < size:
            samples[kind][place] = pair
    return dict(sorted(samples.items()))


def print_sample(samples: dict[str, list[Pair]]) -> None:
    for kind, pairs in samples.items():
        print(f"## {kind}: {', '.join(sorted({str(pair.label) for pair in pairs}))}")
        for pair in pairs:
            print(f"{pair.premise} => {pair.hypothesis}")


def print_disagreement(samples: dict[str, list[Pair]], model: NliModel) -> None:
    """The pairs on which the model differs about entailment, then the rates for each kind."""
    rows = []
    for kind, pairs in samples.items():
        shares = model.probabilities((pair.premise, pair.hypothesis) for pair in pairs)
        judged = zip(pairs, (model.labels[best] for best in shares.argmax(axis=1)), strict=True)
        differing = [(pair, label) for pair, label in judged if label != pair.label]
        on_entailment = [(p, label) for p, label in differing if "entailment" in (label, p.label)]
        for pair, label in on_entailment:
            print(f"{kind}, model says {label}: {pair.premise} => {pair.hypothesis}")
        rates = (f"{len(found) / len(pairs):.0%}" for found in (differing, on_entailment))
        rows.append(f"| {kind} | {len(pairs)} | {' | '.join(rates)} |")
    print("\n| kind | pairs | differs on the label | differs on entailed or not |")
    print("| --- | --- | --- | --- |", *rows, sep="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--pairs", type=int, default=30, help="how many of each kind")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kind", action="append", help="only this kind; may be repeated")
    parser.add_argument("--cross-encoder", action="store_true", help=f"ask {PEER}")
    args = parser.parse_args(arguments)
    if args.pairs < 1:
        parser.error("--pairs must be 1 or more")
    samples = sample_by_kind(PairFile(args.file), args.pairs, args.seed)
    if unknown := sorted(set(args.kind or ()) - set(samples)):
        raise LambdaNliError(f"{args.file} has no pair of the kind {', '.join(unknown)}")
    samples = {kind: samples[kind] for kind in args.kind or samples}
    if args.cross_encoder:
        print_disagreement(samples, open_model("peer", threads=2))
    else:
        print_sample(samples)


if __name__ == "__main__":
    try:
        main()
    except LambdaNliError as error:
        sys.exit(f"error: {error}")
