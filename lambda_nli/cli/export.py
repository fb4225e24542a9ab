"""`lambda-nli export`: turns a trained archive into a folder that `load` and `--model` take."""

import argparse
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from lambda_nli.cli.printing import print_text


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "export",
        help="make a trained model loadable without AllenNLP",
        description="Converts an archive to ONNX, calibrates its probabilities, and checks that "
        "it answers as AllenNLP does.",
    )
    parser.add_argument("archive", type=Path, metavar="ARCHIVE", help="a model.tar.gz")
    parser.add_argument(
        "folder", type=Path, metavar="DIR", help="a new or empty folder, or an earlier export"
    )
    calibration = parser.add_mutually_exclusive_group()
    calibration.add_argument(
        "--calibrate",
        default=True,
        metavar="DATA",
        help="a file or named set of labelled pairs (default: the model's validation data)",
    )
    calibration.add_argument(
        "--no-calibrate",
        action="store_false",
        dest="calibrate",
        help="keep the probabilities that AllenNLP gives",
    )
    parser.add_argument(
        "--max-words",
        type=_count,
        metavar="N",
        help="keep the vectors of only the N commonest words and of those seen in training",
    )
    parser.add_argument(
        "--adapters-only",
        action="store_true",
        help="for a transformer with adapters: leave out the pretrained base, which is then "
        "fetched on first use",
    )
    parser.add_argument(
        "--include-package",
        action="append",
        default=[],
        metavar="PACKAGE",
        help="a package that registers parts of your own, such as a gate",
    )
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    from lambda_nli.checking.exporting import export_archive

    settings = export_archive(
        args.archive.expanduser(),
        args.folder.expanduser(),
        calibrate=args.calibrate,
        max_words=args.max_words,
        adapters_only=args.adapters_only,
        packages=args.include_package,
    )
    print_text("\n  ".join(_describe(args.folder, settings)))


def _describe(folder: Path, settings: Mapping[str, Any]) -> Iterator[str]:
    yield f"{folder}: {sum(file['bytes'] for file in settings['files'].values()) / 1e6:.1f} MB"
    agreement = settings["agreement"]
    yield (
        f"same label as AllenNLP on {agreement['same_label']} of {agreement['pairs']} pairs; "
        f"probabilities differ by {agreement['mean_difference']:.4f} on average"
    )
    if pairs := settings.get("calibration_pairs"):
        yield f"temperature {settings['temperature']}, fitted on {pairs:,} pairs"
    else:
        yield "not calibrated"
    if needs := settings.get("needs"):
        yield f"needs {' and '.join(needs)} wherever it runs"


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, such as 50000")
    return int(text)
