"""`lambda-nli reproduce`: runs a grid of experiments, and builds its tables and plots."""

import argparse
import re
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from lambda_nli.cli.printing import print_message
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.experiments.grid_files import find_grid, grid_files


def add_command(subparsers: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    parser = subparsers.add_parser(
        "reproduce",
        help="run a grid of experiments, and build its tables and plots",
        description="Trains and scores the runs of a grid at the size of LAMBDA_NLI_PROFILE. "
        "Run it again to go on: finished runs are skipped, and a stopped one is resumed.",
    )
    parser.add_argument("grid", metavar="NAME", help=f"{', '.join(grid_files())}, or a grid's file")
    parser.add_argument("--out", type=Path, required=True, metavar="DIR")
    parser.add_argument("--plan", action="store_true", help="show the plan and estimate, and stop")
    parser.add_argument(
        "--only",
        action="append",
        default=[],
        metavar="PATTERN",
        help="only the runs whose names match, as in 'l_esim_*'; may be repeated",
    )
    parser.add_argument(
        "--shard", type=_shard, default=(1, 1), metavar="I/N", help="only the Ith of N shares"
    )
    parser.add_argument(
        "--include-package",
        action="append",
        default=[],
        metavar="PACKAGE",
        help="a package that registers parts of your own",
    )
    parser.set_defaults(run=run)


def _shard(text: str) -> tuple[int, int]:
    parts = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not parts or not 1 <= int(parts[1]) <= int(parts[2]):
        raise argparse.ArgumentTypeError(f"{text!r} is not I/N with I from 1 to N, as in 1/4")
    return int(parts[1]), int(parts[2])


def run(args: argparse.Namespace) -> int:
    path, out = find_grid(args.grid), args.out.expanduser()
    if not (find_spec("allennlp") and find_spec("torch")):
        raise LambdaNliError("training needs AllenNLP; to install it, run: lambda-nli setup")
    if out.exists() and not out.is_dir():
        raise LambdaNliError(f"cannot write the folder {out}: it is a file")
    from lambda_nli.compat.configs import chosen_profile
    from lambda_nli.evaluation.experiments import plan, runner
    from lambda_nli.evaluation.experiments.grid import load_grid
    from lambda_nli.evaluation.experiments.outputs import write_outputs
    from lambda_nli.evaluation.experiments.results import GridFolder

    grid, folder, say = load_grid(path), GridFolder(out), partial(print, flush=True)
    chosen = grid.chosen(args.only, args.shard)
    results = runner.finished_results(grid, folder)
    to_do = plan.left_to_do(grid, chosen, folder, results)
    say(f"{path.stem}, with the {chosen_profile()} profile")
    say("\n".join(plan.describe(grid, chosen, to_do, folder, results)))
    if args.plan:
        return 0
    failures = runner.run_all(grid, to_do, folder, args.include_package, say)
    results = runner.finished_results(grid, folder)
    for output in write_outputs(grid, results, out):
        say(f"wrote {output}")
    if lacking := len(grid.runs) - len(results):
        say(f"The tables and plots lack {lacking} of the {len(grid.runs)} runs.")
    for name, reason in failures.items():
        print_message(f"error: {name} failed: {reason}")
    return 1 if failures else 0
