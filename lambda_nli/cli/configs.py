"""`lambda-nli configs`: copies the training configs and the tiny data out of the package."""

import argparse
import filecmp
import shutil
from pathlib import Path

from lambda_nli.errors import LambdaNliError
from lambda_nli.files.atomic import atomic_file
from lambda_nli.locations import bundled_dir


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "configs",
        help="copy out the training configs and the tiny data",
        description="Copies the configs into DIR, and the tiny data into DIR/fixtures. "
        "A file that you have changed is never overwritten.",
    )
    parser.add_argument("folder", type=Path, metavar="DIR")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> None:
    sources = {
        **_by_target(bundled_dir("training_configs"), args.folder),
        **_by_target(bundled_dir("fixtures"), args.folder / "fixtures"),
    }
    for target, source in sources.items():
        if target.exists() and not filecmp.cmp(source, target, shallow=False):
            raise LambdaNliError(
                f"{target} differs from the packaged file, so nothing was copied; "
                "move it away or choose another folder"
            )
    for target, source in sources.items():
        if not target.exists():
            with atomic_file(target) as draft:
                shutil.copyfile(source, draft)
    print(f"The configs are in {args.folder}, and the tiny data in {args.folder / 'fixtures'}")


def _by_target(source: Path, target: Path) -> dict[Path, Path]:
    files = (path for path in sorted(source.rglob("*")) if path.is_file())
    # A checkout's fixtures/stored is for the tests alone.
    wanted = (path for path in files if not path.is_relative_to(source / "stored"))
    return {target / path.relative_to(source): path for path in wanted}
