"""Keeps a model's answers as they come, so that a stopped audit or score resumes."""

import hashlib
import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import Any

from lambda_nli import __version__
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import Answer, AnswerReader, BadAnswerError
from lambda_nli.evaluation.reports import refuse_later_version

FORMAT = "lambda-nli predictions"
FORMAT_VERSION = 1

_LONGEST_NAME = 60
_DAMAGE = (ValueError, LookupError, TypeError, RecursionError, BadAnswerError)


def is_header(path: Path, record: Any) -> bool:
    if not (isinstance(record, Mapping) and record.get("format") == FORMAT):
        return False
    refuse_later_version(path, record, FORMAT_VERSION)
    return True


class Journal:
    """A header line, then a line for each answer. Another model or suite gets another file."""

    def __init__(self, folder: Path, model: str, fingerprint: str, suite_digest: str) -> None:
        key = hashlib.sha256(json.dumps([__version__, model, fingerprint, suite_digest]).encode())
        stem = re.sub(r"[^\w.-]+", "_", model, flags=re.ASCII).strip("._-")[-_LONGEST_NAME:]
        self.path = folder / f"{stem or 'model'}-{key.hexdigest()[:12]}.jsonl"
        self._header = {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "model": model,
            "suite_digest": suite_digest,
        }

    def read(self) -> dict[str, Answer]:
        """The answers by pair id. A torn or damaged line is removed, with all that follows it."""
        if not self.path.exists():
            return {}
        answers, reader, sound_bytes = {}, AnswerReader(), 0
        with self.path.open("rb") as file, suppress(*_DAMAGE):
            for line in takewhile(lambda line: line.endswith(b"\n"), file):
                record = json.loads(line)
                if not is_header(self.path, record):
                    answers[record["id"]] = reader.read(record).with_details(record)
                sound_bytes += len(line)
        os.truncate(self.path, sound_bytes)
        return answers

    def clear(self) -> None:
        self.path.unlink(missing_ok=True)

    def add(self, answers: Mapping[str, Answer]) -> None:
        records = [{"id": key, **answer.to_json()} for key, answer in answers.items()]
        try:
            with self.path.open("a", encoding="ascii", newline="\n") as file:
                header = [] if file.tell() else [self._header]
                file.write("".join(json.dumps(each) + "\n" for each in (*header, *records)))
        except OSError as error:
            raise LambdaNliError(
                f"cannot write {self.path}: {error.strerror}. "
                "The answers so far are kept, and the same command will resume"
            ) from None
