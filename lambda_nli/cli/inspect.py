"""`lambda-nli inspect`: shows what is read from a pair file, or a model's λ."""

import argparse
import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lambda_nli.cli import inspect_model
from lambda_nli.cli.pair_options import PAIR_FILE_FORMS, add_pair_file_options, pair_file_options
from lambda_nli.cli.printing import print_text
from lambda_nli.errors import LambdaNliError

if TYPE_CHECKING:
    from lambda_nli.data.pairs import Pair
    from lambda_nli.data.shortcuts import ShortcutReport


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "inspect",
        help="show what is read from a file of pairs, or the λ that a model has learnt",
        description="Counts a file's pairs, labels and skipped rows, as training reads them."
        " For a model archive, gives its initial and learnt λ for each pair of categories.",
    )
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"{PAIR_FILE_FORMS}; or a model.tar.gz",
    )
    parser.add_argument(
        "--pairs",
        metavar="DATA",
        default="tiny_nc:dev",
        help="for a gate that is not a table: the pairs to average over (default: %(default)s)",
    )
    parser.add_argument(
        "--out", type=Path, metavar="PNG", help="for a model: also draw λ as heat-maps"
    )
    parser.add_argument(
        "--label-order",
        "--labels",
        type=lambda order: order.split(","),
        metavar="LABELS",
        help="what the labels 0, 1, 2 mean, as in entailment,neutral,contradiction; for other"
        " codes, as in yes=entailment,no=not_entailment",
    )
    parser.add_argument(
        "--skip-bad", action="store_true", help="count and report bad rows, and do not stop at them"
    )
    add_pair_file_options(parser)
    parser.add_argument(
        "--shortcuts",
        action="store_true",
        help="score cheap tricks, such as word overlap, at telling entailed pairs from the rest",
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    if args.file.endswith(".tar.gz"):
        inspect_model.run(args)
    elif args.out:
        raise LambdaNliError("--out is for a model, not for a file of pairs")
    else:
        _inspect_pairs(args)


def _inspect_pairs(args: argparse.Namespace) -> None:
    from lambda_nli.data.pair_files import PairFile
    from lambda_nli.generators.named_sets import find_pair_file

    file = PairFile(
        find_pair_file(args.file),
        label_order=args.label_order,
        skip_bad=args.skip_bad,
        **pair_file_options(args),
    )
    tally = _Tally()
    shortcuts = None
    if args.shortcuts:
        from lambda_nli.data.shortcuts import score_shortcuts

        shortcuts = score_shortcuts(tally.count(file))
    else:
        for _ in tally.count(file):
            pass
    skipped = {reason.value: count for reason, count in file.skipped.items()}
    if args.json:
        print(json.dumps(_as_record(tally, skipped, shortcuts), indent=2))
    else:
        print_text("\n".join(_describe(tally, skipped)))
        if shortcuts:
            print_text("\n".join(_describe_shortcuts(shortcuts, tally.labels.total())))


class _Tally:
    """Counts pairs as they stream past."""

    def __init__(self) -> None:
        self.labels: Counter[str] = Counter()
        self.kinds: Counter[str] = Counter()
        self.first: Pair | None = None

    def count(self, pairs: Iterable["Pair"]) -> Iterator["Pair"]:
        for pair in pairs:
            self.first = self.first or pair
            self.labels[str(pair.label)] += 1
            if pair.kind:
                self.kinds[pair.kind] += 1
            yield pair


def _as_record(
    tally: _Tally, skipped: Mapping[str, int], shortcuts: "ShortcutReport | None"
) -> dict[str, Any]:
    record = {
        "pairs": tally.labels.total(),
        "labels": dict(sorted(tally.labels.items())),
        "kinds": dict(sorted(tally.kinds.items())),
        "skipped": sum(skipped.values()),
        "skipped_by_reason": skipped,
    }
    return record | {"shortcuts": asdict(shortcuts)} if shortcuts else record


def _describe(tally: _Tally, skipped: Mapping[str, int]) -> Iterator[str]:
    yield f"pairs: {tally.labels.total():,}"
    for title, counts in (("labels", tally.labels), ("kinds", tally.kinds)):
        if counts:
            yield f"{title}:"
            yield from _table({name: f"{count:,}" for name, count in sorted(counts.items())})
    yield f"skipped: {sum(skipped.values()):,}"
    yield from _table({reason: f"{count:,}" for reason, count in skipped.items()})
    if pair := tally.first:
        yield f"first pair (line {pair.line}, {pair.label}):"
        yield f"  premise     {_shorten(pair.premise)}"
        yield f"  hypothesis  {_shorten(pair.hypothesis)}"


def _describe_shortcuts(report: "ShortcutReport", pairs: int) -> Iterator[str]:
    yield (
        "shortcuts (balanced accuracy on entailed against not; 50% is chance; "
        f"folds split by {report.folds_split_by}):"
    )
    scores = report.balanced_accuracy.items()
    yield from _table({trick.replace("_", " "): f"{score:.1%}" for trick, score in scores})
    if report.classifier_pairs < pairs:
        yield f"  (hypothesis only: on a sample of {report.classifier_pairs:,} pairs)"
    yield f"exact copies: {report.exact_copy_share:.1%} of the entailed pairs"


def _table(rows: Mapping[str, str]) -> Iterator[str]:
    width = max((len(name) + len(value) for name, value in rows.items()), default=0)
    for name, value in rows.items():
        yield f"  {name}  {value:>{width - len(name)}}"


def _shorten(text: str, limit: int = 84) -> str:
    return text if len(text) <= limit else f"{text[: limit - 3]}..."
