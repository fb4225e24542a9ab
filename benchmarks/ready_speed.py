"""Speed and memory of the ready models, from raw text to results, beside a hub cross-encoder.

    python benchmarks/ready_speed.py                                   # about five minutes
    python benchmarks/ready_speed.py --models --memory-of accurate     # the slow memory runs

Every measurement is made in a new process, so that no cache has met the pairs. Mismatches are
found when first read, so the time to read them all is given apart.
"""

import argparse
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from statistics import mean, median
from typing import Any

from contenders import PEER, open_model, title
from records import save

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair

TIMED = ("fast", "old_fast", "accurate", "old_accurate", "base_torch", "peer")
FIRST_PAIR = ("Ada paid Tom $40 on Monday.", "Tom was paid $50 by Ada.")
MEMORY_DATA = "snli:train"
# A short run is noisy, so it is repeated until this much time has been measured.
SECONDS_MEASURED = 5
MAX_RUNS = 5
# Linux only. The peak that getrusage gives for a child includes its parent's.
COMMAND_THEN_STATUS = """
from lambda_nli.cli.main import main
status = main()
print(open("/proc/self/status").read())
raise SystemExit(status)
"""


def main() -> None:
    args = _arguments()
    if args.worker:
        _work(*args.worker, args.threads)
        return
    os.environ |= {"OMP_NUM_THREADS": str(args.threads), "MKL_NUM_THREADS": str(args.threads)}
    report = (lambda _, figures: print(json.dumps(figures, indent=2))) if args.no_save else save
    with tempfile.TemporaryDirectory() as folder:
        if args.models:
            report(args.record, _speeds(args, Path(folder)))
        for name in args.memory_of:
            report(f"ready_memory_{title(name)}", _memory(name, args, Path(folder)))


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--models", nargs="*", default=TIMED, help="names or folders to time")
    parser.add_argument("--data", default="snli:test")
    parser.add_argument("--pairs", type=int, default=2000, help="how many are timed together")
    parser.add_argument("--single-pairs", type=int, default=100, help="and how many one by one")
    parser.add_argument("--memory-of", nargs="*", default=["fast"], metavar="MODEL")
    parser.add_argument("--memory-pairs", nargs="+", type=int, default=[10_000, 100_000])
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--record", default="ready_speed", help="the name to save the speeds under")
    parser.add_argument("--no-save", action="store_true")
    parser.add_argument("--worker", nargs=2, help=argparse.SUPPRESS)
    return parser.parse_args()


def _read(data: str) -> Iterable[Pair]:
    from lambda_nli.generators.named_sets import find_pair_file

    return PairFile(find_pair_file(data), labelled=False)


def _speeds(args: argparse.Namespace, folder: Path) -> dict[str, Any]:
    texts = [(pair.premise, pair.hypothesis) for pair in _read(args.data)]
    chosen = random.Random(0).sample(texts, args.single_pairs + args.pairs)
    alone, together = chosen[: args.single_pairs], chosen[args.single_pairs :]
    task, no_task = folder / "task.json", folder / "no_task.json"
    task.write_text(json.dumps({"alone": alone, "together": together}))
    no_task.write_text("{}")
    models = {}
    for name in args.models:
        _run_worker(name, no_task, args.threads)  # downloads and converts, which is not timed
        runs: list[dict[str, float]] = []
        while len(runs) < MAX_RUNS and sum(run["seconds"] for run in runs) < SECONDS_MEASURED:
            runs.append(_run_worker(name, task, args.threads))
        middle = {key: median(run[key] for run in runs) for key in runs[0]}
        models[title(name)] = {
            "pairs_per_second": round(args.pairs / middle["seconds"], 1),
            "with_mismatches": round(args.pairs / middle["with_mismatches"], 1),
            "one_pair_ms": round(1000 * middle["one_pair"], 2),
            "first_answer_seconds": round(middle["first_answer"], 2),
            "runs": len(runs),
        }
        print(name, models[title(name)], file=sys.stderr)
    if peer := models.get("peer"):
        for figures in models.values():
            figures["times_peer"] = round(figures["pairs_per_second"] / peer["pairs_per_second"], 1)
    return {
        "peer": PEER,
        "data": args.data,
        "pairs": args.pairs,
        "words_per_pair": round(mean(len(" ".join(pair).split()) for pair in together), 1),
        "threads": args.threads,
        "models": models,
    }


def _run_worker(name: str, task: Path, threads: int) -> dict[str, float]:
    command = [sys.executable, __file__, "--threads", str(threads), "--worker", name, task]
    start = time.time()
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    times = json.loads(done.stdout.splitlines()[-1])
    return times | {"first_answer": times["first_answer"] - start}


def _work(name: str, task_file: str, threads: int) -> None:
    model = open_model(name, threads)

    def seconds(pairs: list[Any]) -> tuple[float, float]:
        start = time.perf_counter()
        results = model.predict(pairs)
        answered = time.perf_counter()
        _ = [result.mismatches for result in results]
        return answered - start, time.perf_counter() - start

    seconds([FIRST_PAIR])
    times = {"first_answer": time.time()}  # by the clock that the parent process shares
    if task := json.loads(Path(task_file).read_text()):
        times["one_pair"] = median(seconds([pair])[0] for pair in task["alone"])
        times["seconds"], times["with_mismatches"] = seconds(task["together"])
    print(json.dumps(times))


def _memory(name: str, args: argparse.Namespace, folder: Path) -> dict[str, Any]:
    """Of `lambda-nli check`, from a file to a file."""
    _peak_mb("check", "--model", name, *FIRST_PAIR)  # downloads and converts
    source, runs = folder / "pairs.jsonl", []
    for count in args.memory_pairs:
        pairs = islice(_read(MEMORY_DATA), count)
        rows = ({"premise": pair.premise, "hypothesis": pair.hypothesis} for pair in pairs)
        source.write_text("".join(json.dumps(row) + "\n" for row in rows))
        peak = _peak_mb("check", "--model", name, "--input", source, "--output", folder / "out")
        runs.append({"pairs": count, "peak_mb": peak})
    return {"data": MEMORY_DATA, "threads": args.threads, "runs": runs}


def _peak_mb(*arguments: str | Path) -> int:
    command = [sys.executable, "-c", COMMAND_THEN_STATUS, *arguments]
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True)
    [kibibytes] = re.findall(r"VmHWM:\s+(\d+) kB", done.stdout)
    return round(int(kibibytes) * 1024 / 1e6)


if __name__ == "__main__":
    main()
