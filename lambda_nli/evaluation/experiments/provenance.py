"""When, where and from which code a result came."""

import os
import platform
import re
import subprocess
from datetime import UTC, datetime
from pathlib import Path

from lambda_nli import __version__


def provenance() -> dict[str, str | None]:
    return {
        "date": f"{datetime.now(UTC):%Y-%m-%d}",
        "version": __version__,
        "commit": _commit(),
        "machine": f"{os.cpu_count()} cores, {_processor()}",
    }


def _commit() -> str | None:
    """None for an installed package, even one that lies inside some other repository."""
    root = Path(__file__).resolve().parents[3]
    if not (root / ".git").exists():
        return None
    try:
        answer = subprocess.run(
            ["git", "rev-parse", "--short", "HEAD"], cwd=root, capture_output=True, text=True
        )
    except FileNotFoundError:
        return None
    return answer.stdout.strip() or None


def _processor() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    names = re.findall(r"model name\s*: (.+)", cpuinfo.read_text()) if cpuinfo.exists() else []
    return names[0] if names else platform.processor()
