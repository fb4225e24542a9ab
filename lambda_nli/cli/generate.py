"""`lambda-nli generate`: writes labelled pairs made from corpora."""

import argparse
from pathlib import Path

from lambda_nli.cli.printing import print_message, print_text
from lambda_nli.cli.texts import add_encoding_option
from lambda_nli.generators.manifest import Manifest


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "generate",
        help="make NER-changed or role-switched pairs from corpora or your own text",
        description="Writes train.jsonl, dev.jsonl, test.jsonl and manifest.json.",
    )
    parser.add_argument("generator", choices=("ner-changed", "role-switched"))
    parser.add_argument(
        "--source",
        action="append",
        required=True,
        type=_kind_and_path,
        metavar="KIND=PATH",
        help="a file, folder or archive; repeat for more. ner-changed reads babi, amr, conll, gmb"
        " and text; role-switched reads verbnet, propbank, qasrl, conll-srl, conll, framenet and"
        " text",
    )
    parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="the output folder")
    parser.add_argument(
        "--seed", type=int, default=0, metavar="N", help="the same seed gives the same bytes"
    )
    parser.add_argument(
        "--max-pairs",
        type=_positive,
        metavar="N",
        help="keep a random N pairs, over all three splits",
    )
    parser.add_argument(
        "--controls",
        action=argparse.BooleanOptionalAction,
        default=True,
        help="add edits that keep the meaning, and hide changes inside such edits (the default)."
        " Without them an entailed hypothesis is a copy of its premise, as in the thesis",
    )
    add_encoding_option(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lambda_nli.generators.generate import Source, generate

    manifest = generate(
        args.generator,
        [Source(kind, path) for kind, path in args.source],
        args.out,
        seed=args.seed,
        max_pairs=args.max_pairs,
        controls=args.controls,
        encoding=args.encoding,
    )
    _report(manifest, args.out)


def _report(manifest: Manifest, out: Path) -> None:
    for split, summary in manifest.splits.items():
        print_text(f"{out / f'{split}.jsonl'}: {summary.pairs:,} pairs")
    if skipped := sum(len(source.skipped_files) for source in manifest.sources):
        print_text(f"{skipped} file(s) skipped; {out / 'manifest.json'} gives the causes")
    if empty := [
        f"{split}.jsonl" for split, summary in manifest.splits.items() if not summary.pairs
    ]:
        print_message(
            f"warning: no pairs in {' and '.join(empty)}. A sentence's wording decides its split,"
            " and dev and test each get about one in ten, so give more sentences"
        )


def _kind_and_path(argument: str) -> tuple[str, Path]:
    kind, _, path = argument.partition("=")
    if not kind or not path:
        raise argparse.ArgumentTypeError(f"{argument!r} is not KIND=PATH, as in conll=train.txt")
    return kind.lower(), Path(path).expanduser()


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
