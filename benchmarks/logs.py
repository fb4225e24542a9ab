"""Speed of `verify_log` on one core and on two, against a loop over `verify`; and its memory.

    python benchmarks/logs.py

It needs Linux, two idle cores, and `grounded/judge` and SNLI in LAMBDA_NLI_DATA. Every figure comes
from a new process that is held to its cores, with `fast`.
"""

import json
import multiprocessing
import os
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from pathlib import Path
from typing import Any

from grounded_samples import all_rows
from records import save

import lambda_nli
from lambda_nli.data.pair_files import PairFile
from lambda_nli.generators.named_sets import find_pair_file

# These load the word lists and start the workers, which a long log pays for only once.
FIRST_RECORDS = 32
LOG_SIZES = (500, 5000)
# The language detector takes 100 MB from the first text in doubt, so both logs must have some.
FOREIGN_ANSWER, ONE_FOREIGN_IN = "Le musée ouvre ses portes tous les matins à dix heures.", 50
RUNS = (("loop", 1), ("loop", 2), ("verify_log", 1), ("verify_log", 2))


def checked(way: str, rows: list[dict[str, Any]]) -> Iterator[object]:
    if way == "verify_log":
        yield from lambda_nli.verify_log(rows, model="fast")
        return
    model = lambda_nli.load("fast")
    for row in rows:
        yield lambda_nli.verify(
            row["document"], row["claim"], question=row["question"], model=model
        )


def timed(way: str, rows: list[dict[str, Any]]) -> dict[str, float]:
    start = time.perf_counter()
    times = [time.perf_counter() for _ in checked(way, rows)]
    later = times[-1] - times[FIRST_RECORDS - 1]
    return {
        "seconds": round(times[-1] - start, 2),
        "records_per_second": round((len(rows) - FIRST_RECORDS) / later, 2),
    }


def speed(way: str, rows: list[dict[str, Any]]) -> dict[str, float]:
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
        return process.submit(timed, way, rows).result()


def write_short_log(path: Path, size: int) -> None:
    """One claim and two chunks a record, so that thousands are quick. No source is repeated."""
    pairs = list(PairFile(find_pair_file("snli:test")))
    with path.open("w", encoding="utf-8") as file:
        for place, pair in enumerate(pairs[:size]):
            chunks = [pair.premise, pairs[-1 - place].hypothesis]
            answer = pair.hypothesis if place % ONE_FOREIGN_IN else FOREIGN_ANSWER
            print(json.dumps({"retrieved_contexts": chunks, "response": answer}), file=file)


def peaks_in_kb(process: int) -> Iterator[tuple[int, int]]:
    """Of the process and its descendants, as far as they are still there."""
    with suppress(OSError, IndexError):
        status = Path(f"/proc/{process}/status").read_text()
        yield process, int(re.findall(r"VmHWM:\s*(\d+)", status)[0])
        for listing in Path(f"/proc/{process}/task").glob("*/children"):
            for child in listing.read_text().split():
                yield from peaks_in_kb(int(child))


def peak_megabytes(size: int) -> int:
    with tempfile.TemporaryDirectory() as folder:
        write_short_log(Path(folder, "log.jsonl"), size)
        files = ["--input", f"{folder}/log.jsonl", "--output", f"{folder}/checked.jsonl"]
        command = [sys.executable, "-m", "lambda_nli", "verify", *files, "--model", "fast"]
        peaks: dict[int, int] = {}
        with subprocess.Popen([*command, "--skip-bad"], stdout=sys.stderr) as process:
            while process.poll() is None:
                peaks.update(peaks_in_kb(process.pid))
                time.sleep(0.1)
    if process.returncode:
        sys.exit("the command failed")
    return round(sum(peaks.values()) * 1024 / 1e6)


def main() -> None:
    cores = sorted(os.sched_getaffinity(0))
    if len(cores) < 2:
        sys.exit("this needs two cores")
    os.environ.pop("OMP_NUM_THREADS", None)
    rows = all_rows("ragtruth_qa", "dev")
    speeds = []
    for way, count in RUNS:
        os.sched_setaffinity(0, cores[:count])
        speeds.append({"way": way, "cores": count, **speed(way, rows)})
    os.sched_setaffinity(0, cores[:2])
    figures = {
        "records": len(rows),
        "sources": len({row["document"] for row in rows}),
        "first_records": FIRST_RECORDS,
        "speeds": speeds,
        "peak_mb": {size: peak_megabytes(size) for size in LOG_SIZES},
    }
    save("logs", figures)


if __name__ == "__main__":
    main()
