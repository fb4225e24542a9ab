"""Keeps each record's verdicts beside the output, so that a stopped run resumes."""

import hashlib
import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from lambda_nli.checking.logs.records import Outcome
from lambda_nli.checking.results import Mismatch, Span
from lambda_nli.checking.verdicts import Verdict
from lambda_nli.data.answer_logs import Exchange
from lambda_nli.documents.source import Excerpt
from lambda_nli.files.full_disk import writing

_DAMAGE = (ValueError, LookupError, TypeError, RecursionError)


class KeptVerdicts:
    """A line for each record that reached the checker, in order, under a digest of its texts.

    It is read in step with the log, so its size costs no memory. What follows the first record
    that has changed, or the first damaged line, is checked again.
    """

    def __init__(self, file: BinaryIO, settings: str) -> None:
        self._file = file
        self._settings = settings
        self.is_recalling = True

    def recall(self, exchange: Exchange) -> Outcome | None:
        if not self.is_recalling:
            return None
        start = self._file.tell()
        line = self._file.readline()
        with suppress(*_DAMAGE):
            key, outcome = json.loads(line)
            if key == self._key(exchange) and line.endswith(b"\n"):
                return outcome if isinstance(outcome, str) else tuple(map(_verdict, outcome))
        self.is_recalling = False
        self._file.seek(start)
        self._file.truncate()
        return None

    def add(self, exchange: Exchange, outcome: Outcome) -> None:
        kept = outcome if isinstance(outcome, str) else [each.to_json() for each in outcome]
        self._file.write(f"{json.dumps([self._key(exchange), kept])}\n".encode())
        self._file.flush()

    def _key(self, exchange: Exchange) -> str:
        return hashlib.sha256(json.dumps([self._settings, exchange]).encode()).hexdigest()[:32]


@contextmanager
def keeping(output: Path, settings: str) -> Iterator[KeptVerdicts]:
    """`settings` stands for all else that decides a verdict. The file goes once all is well."""
    output = output.resolve()
    path = output.with_name(f".{output.name[-60:]}.resume")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch(0o600)  # it quotes the log
    try:
        with writing(path), path.open("r+b") as file:
            yield KeptVerdicts(file, settings)
    except BaseException:
        if path.exists() and not path.stat().st_size:
            path.unlink()
        raise
    path.unlink(missing_ok=True)


def _verdict(fields: dict[str, Any]) -> Verdict:
    return Verdict(
        claim=Excerpt(**fields["claim"]),
        label=fields["label"],
        evidence=tuple(Excerpt(**each) for each in fields["evidence"]),
        probabilities=fields["probabilities"],
        mismatches=tuple(map(_mismatch, fields["mismatches"])),
        score=fields["score"],
        wrong_citations=tuple(Span(**each) for each in fields["wrong_citations"]),
        unsupported=tuple(Span(**each) for each in fields["unsupported"]),
    )


def _mismatch(fields: dict[str, Any]) -> Mismatch:
    sides = (fields["premise"], fields["hypothesis"])
    return Mismatch(fields["kind"], *(side and Span(**side) for side in sides))
