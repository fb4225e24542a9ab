"""Tells whether the code that gives verdicts has changed, even within one version."""

import hashlib
from functools import cache
from pathlib import Path

import lambda_nli

_PACKAGES_OF_VERIFY = ("text", "data", "runtime", "documents", "checking")


@cache
def code_digest() -> str:
    package, total = Path(lambda_nli.__file__).parent, hashlib.sha256()
    for name in _PACKAGES_OF_VERIFY:
        for path in sorted((package / name).rglob("*.py")):
            total.update(path.read_bytes())
    return total.hexdigest()
