"""`lambda-nli inspect model.tar.gz`: a model's initial and learnt λ for each pair of categories."""

import argparse
import json
from collections.abc import Mapping
from pathlib import Path

from lambda_nli.cli.printing import print_text
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.atomic import atomic_file
from lambda_nli.text.categories import CATEGORY_NAMES, CategoryTable

_MAX_PAIRS = 2000


def run(args: argparse.Namespace) -> None:
    if args.shortcuts:
        raise LambdaNliError("--shortcuts is for a file of pairs, not for a model")
    if args.out and args.out.suffix.lower() != ".png":
        raise LambdaNliError(f"--out must name a .png file, not {args.out}")
    tables, pairs = _tables(args)
    if args.out:
        from lambda_nli.evaluation.experiments.lambda_maps import LambdaMap, draw_lambda_maps

        with atomic_file(args.out.expanduser()) as draft:
            draw_lambda_maps([[LambdaMap(f"{stage} λ", tables[stage]) for stage in tables]], draft)
    if args.json:
        named = {f"{stage}_lambda": _by_name(table) for stage, table in tables.items()}
        print(json.dumps({"pairs": pairs, **named}, indent=2))
        return
    print_text("A row is the premise word's category, and a column the hypothesis word's.")
    if pairs:
        print_text(f"λ is the mean over {pairs:,} pairs of {args.pairs}.")
    for stage, table in tables.items():
        print_text(f"\n{stage + ' λ':10}" + "".join(f"{name:>9}" for name in CATEGORY_NAMES))
        for name, row in zip(CATEGORY_NAMES, table, strict=True):
            cells = ("-" if share is None else f"{share:.3f}" for share in row)
            print_text(f"{name:10}" + "".join(f"{cell:>9}" for cell in cells))


def _tables(args: argparse.Namespace) -> tuple[Mapping[str, CategoryTable], int | None]:
    """With the number of pairs that they are means over, unless the gate is itself a table."""
    from lambda_nli.compat.opening import open_archive

    archive = open_archive(Path(args.file))
    from lambda_nli.dataset_readers.mixes import MixPart
    from lambda_nli.generators.named_sets import find_pair_file
    from lambda_nli.predictors.learnt_lambda import category_tables, mean_tables

    if tables := category_tables(archive.model):
        return tables, None
    part = MixPart(args.pairs, cap=_MAX_PAIRS, label_order=args.label_order, skip_bad=args.skip_bad)
    pairs = list(part.pairs(find_pair_file(args.pairs)))
    return mean_tables(archive, pairs), len(pairs)


def _by_name(table: CategoryTable) -> dict[str, dict[str, float | None]]:
    rows = (dict(zip(CATEGORY_NAMES, row, strict=True)) for row in table)
    return dict(zip(CATEGORY_NAMES, rows, strict=True))
