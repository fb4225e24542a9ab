"""Gets a model's answer to every row, and asks only for those that no earlier run kept."""

import logging
import sys
from collections.abc import Mapping, Sequence

from more_itertools import chunked
from tqdm import tqdm

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import Answer, pair_id
from lambda_nli.evaluation.journal import Journal
from lambda_nli.evaluation.subjects.subject import Respondent, Row, Subject

logger = logging.getLogger(__name__)

PAIRS_PER_CALL = 64

_MOST_ASKED_AGAIN = 16
_DRIFT_ALLOWED = 0.02  # padding and threads move a probability by far less
_SECONDS_BETWEEN_LOGGED_PROGRESS = 30


def ask(subject: Subject, pairs: Sequence[Pair], journal: Journal | None = None) -> list[Answer]:
    ids = list(map(pair_id, pairs))
    # Pairs of one length need the least padding.
    ordered = sorted(zip(ids, pairs, strict=True), key=lambda each: (_length(each[1]), each[0]))
    answers = ask_by_id(subject, dict(ordered), journal, PAIRS_PER_CALL)
    return [answers[key] for key in ids]


def ask_by_id(
    model: Respondent[Row], rows: Mapping[str, Row], journal: Journal | None, rows_per_call: int
) -> dict[str, Answer]:
    """Asks in the order of `rows`, and keeps the answers after each call."""
    answers = _reusable(model, rows, journal, rows_per_call) if journal else {}
    with _progress(model.name, len(answers), len(rows)) as progress:
        for keys in chunked([key for key in rows if key not in answers], rows_per_call):
            new = dict(zip(keys, model.answer([rows[key] for key in keys]), strict=True))
            if journal:
                journal.add(new)
            answers |= new
            progress.update(len(new))
    return answers


def _reusable(
    model: Respondent[Row], rows: Mapping[str, Row], journal: Journal, rows_per_call: int
) -> dict[str, Answer]:
    kept = {key: answer for key, answer in journal.read().items() if key in rows}
    if not kept:
        return {}
    if model.is_opaque and len(kept) == len(rows):
        journal.clear()  # whoever measures a function again has most likely changed it
        return {}
    # A fingerprint cannot see word vectors, a package's code or a server.
    sample = sorted(kept)[: min(rows_per_call, _MOST_ASKED_AGAIN)]
    again = model.answer([rows[key] for key in sample])
    if not all(map(_is_same, map(kept.__getitem__, sample), again)):
        logger.warning("%s no longer gives the answers that were kept; asking anew", model.name)
        journal.clear()
        return {}
    logger.info("%s: %d of %d answers kept from before", model.name, len(kept), len(rows))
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
        unit=" rows",
        delay=2,
        leave=False,
        mininterval=0.2 if sys.stderr.isatty() else _SECONDS_BETWEEN_LOGGED_PROGRESS,
    )
