"""What this process may use: its cores, and the network."""

import os


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def default_threads() -> int:
    chosen = os.environ.get("OMP_NUM_THREADS", "")
    return int(chosen) if chosen.isdecimal() and int(chosen) else usable_cores()


def is_offline() -> bool:
    return os.environ.get("LAMBDA_NLI_OFFLINE", "") not in ("", "0")
