"""Gets a model's answer to every pair, and asks only for those that no earlier run kept."""

import logging
import sys
from collections.abc import Mapping, Sequence

from more_itertools import chunked
from tqdm import tqdm

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import Answer, pair_id
from lambda_nli.evaluation.journal import Journal
from lambda_nli.evaluation.subjects.subject import Subject

logger = logging.getLogger(__name__)

PAIRS_PER_CALL = 64

_PAIRS_ASKED_AGAIN = 16
_DRIFT_ALLOWED = 0.02  # padding and threads move a probability by far less
_SECONDS_BETWEEN_LOGGED_PROGRESS = 30


def ask(subject: Subject, pairs: Sequence[Pair], journal: Journal | None = None) -> list[Answer]:
    by_id = {pair_id(pair): pair for pair in pairs}
    answers = _reusable(subject, by_id, journal) if journal else {}
    # Pairs of one length need the least padding.
    waiting = sorted(by_id.keys() - answers.keys(), key=lambda key: (_length(by_id[key]), key))
    with _progress(subject.name, len(answers), len(by_id)) as progress:
        for keys in chunked(waiting, PAIRS_PER_CALL):
            new = dict(zip(keys, subject.answer([by_id[key] for key in keys]), strict=True))
            if journal:
                journal.add(new)
            answers |= new
            progress.update(len(new))
    return [answers[pair_id(pair)] for pair in pairs]


def _reusable(subject: Subject, pairs: Mapping[str, Pair], journal: Journal) -> dict[str, Answer]:
    kept = {key: answer for key, answer in journal.read().items() if key in pairs}
    if not kept:
        return {}
    if subject.is_opaque and len(kept) == len(pairs):
        journal.clear()  # whoever audits a function again has most likely changed it
        return {}
    # A fingerprint cannot see word vectors, a package's code or a server.
    sample = sorted(kept)[:_PAIRS_ASKED_AGAIN]
    again = subject.answer([pairs[key] for key in sample])
    if not all(map(_is_same, map(kept.__getitem__, sample), again)):
        logger.warning("%s no longer gives the answers that were kept; asking anew", subject.name)
        journal.clear()
        return {}
    logger.info("%s: %d of %d answers kept from before", subject.name, len(kept), len(pairs))
    return kept


def _is_same(kept: Answer, new: Answer) -> bool:
    before, now = kept.probabilities, new.probabilities
    if before and now and before.keys() == now.keys():
        return all(abs(before[label] - now[label]) <= _DRIFT_ALLOWED for label in now)
    return kept == new


def _length(pair: Pair) -> int:
    return len(pair.premise) + len(pair.hypothesis)


def _progress(name: str, done: int, total: int) -> tqdm:
    return tqdm(
        desc=name,
        initial=done,
        total=total,
        unit=" pairs",
        delay=2,
        leave=False,
        mininterval=0.2 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_PROGRESS,
    )
