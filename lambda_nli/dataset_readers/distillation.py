"""Knowledge distillation: a teacher's probabilities become part of each pair's target."""

import hashlib
import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from allennlp.common import Registrable
from more_itertools import chunked

from lambda_nli.data.labels import LABELS
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import InputError
from lambda_nli.locations import cache_dir
from lambda_nli.runtime.engine import TextPair

Probabilities = Mapping[str, float]

_PAIRS_PER_SAVE = 512
_LOCK_WAIT_SECONDS = 60


class Teacher(Registrable):
    """What a student learns from. A part of a mix names one in `teacher`."""

    default_implementation = "nli_model"

    def fingerprint(self) -> str:
        """Changes whenever its answers would, since they are cached under it."""
        raise NotImplementedError

    def fits(self, premise: str, hypothesis: str) -> bool:
        return True

    def probabilities(self, pairs: Sequence[TextPair]) -> list[Probabilities]:
        """For each pair, by label. A two-way teacher gives entailment and not_entailment."""
        raise NotImplementedError


def distilled(pairs: Iterable[Pair], teacher: Teacher, weight: float, path: Path) -> Iterator[Pair]:
    """The teacher has `weight` in a labelled pair's target, and all of an unlabelled one's."""
    with closing(_AnswerCache(teacher)) as cache:
        for chunk in chunked(pairs, _PAIRS_PER_SAVE):
            for pair, answer in zip(chunk, cache.answers(chunk, path), strict=True):
                share = weight if pair.label else 1
                target = tuple(
                    share * answer.get(label, 0) + (1 - share) * (label == pair.label)
                    for label in LABELS
                )
                label = pair.label or max(answer, key=answer.__getitem__)
                yield replace(pair, label=label, target=target)


class _AnswerCache:
    """An SQLite file for each teacher. It holds digests of the pairs, which may be a user's."""

    def __init__(self, teacher: Teacher) -> None:
        self._teacher = teacher
        path = cache_dir() / "teachers" / f"{_digest(teacher.fingerprint()).hex()}.sqlite"
        path.parent.mkdir(parents=True, exist_ok=True)
        self._database = sqlite3.connect(path, timeout=_LOCK_WAIT_SECONDS)
        self._database.execute(
            "CREATE TABLE IF NOT EXISTS answers (pair BLOB PRIMARY KEY, answer TEXT) WITHOUT ROWID"
        )

    def answers(self, pairs: Sequence[Pair], path: Path) -> list[Probabilities]:
        keys = [_digest(pair.premise, pair.hypothesis) for pair in pairs]
        query = f"SELECT * FROM answers WHERE pair IN ({','.join('?' * len(keys))})"
        known = dict(self._database.execute(query, keys))
        if new := {key: pair for key, pair in zip(keys, pairs, strict=True) if key not in known}:
            answers = dict(zip(new, map(json.dumps, self._ask(new.values(), path)), strict=True))
            with self._database:
                self._database.executemany(
                    "INSERT OR IGNORE INTO answers VALUES (?, ?)", answers.items()
                )
            known |= answers
        return [json.loads(known[key]) for key in keys]

    def close(self) -> None:
        self._database.close()

    def _ask(self, pairs: Iterable[Pair], path: Path) -> list[Probabilities]:
        texts = []
        for pair in pairs:
            if not self._teacher.fits(pair.premise, pair.hypothesis):
                raise InputError(path, pair.line, "the pair is longer than the teacher can read")
            texts.append((pair.premise, pair.hypothesis))
        return self._teacher.probabilities(texts)


def _digest(*texts: str) -> bytes:
    return hashlib.blake2b(ascii(texts).encode(), digest_size=16).digest()
