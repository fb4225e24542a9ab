"""`lambda-nli inspect model.tar.gz`: a model's mean λ for each pair of categories."""

import argparse
import json
from pathlib import Path

from lambda_nli.errors import LambdaNliError

_MAX_PAIRS = 2000


def run(args: argparse.Namespace) -> None:
    from lambda_nli.export.archives import open_archive

    if args.shortcuts:
        raise LambdaNliError("--shortcuts is for a file of pairs, not for a model")
    archive = open_archive(Path(args.file))
    from lambda_nli.dataset_readers.mixes import MixPart
    from lambda_nli.generators.named_sets import find_pair_file
    from lambda_nli.predictors.mean_lambda import mean_lambda

    part = MixPart(args.pairs, cap=_MAX_PAIRS, label_order=args.label_order, skip_bad=args.skip_bad)
    pairs = list(part.pairs(find_pair_file(args.pairs)))
    table = mean_lambda(archive, pairs)
    if args.json:
        print(json.dumps({"pairs": len(pairs), "mean_lambda": table}, indent=2))
        return
    print(f"mean λ over {len(pairs):,} pairs of {args.pairs}; a row is the premise word's category")
    print(" " * 8 + "".join(f"{name:>9}" for name in table))
    for name, row in table.items():
        cells = ("-" if share is None else f"{share:.3f}" for share in row.values())
        print(f"{name:8}" + "".join(f"{cell:>9}" for cell in cells))
