"""Makes a suite of the user's own sentences."""

import logging
from importlib.util import find_spec
from pathlib import Path

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.auditing.candidates import candidates_from
from lambda_nli.evaluation.auditing.kinds import KINDS
from lambda_nli.evaluation.auditing.selection import balanced_pairs
from lambda_nli.evaluation.auditing.suite import Suite
from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.text import read_text

logger = logging.getLogger(__name__)

# Raise this when the same text and seed would give other pairs.
TEXT_SUITE_VERSION = 1
MIN_SENTENCES = 3
_SENTENCES_FOR_A_STEADY_SCORE = 30


def suite_from_text(path: Path, seed: int = 0) -> Suite:
    """`path` is a text file, or a folder or archive of them."""
    if not path.exists():
        raise InputError(path, None, "no such file or folder")
    if find_spec("spacy") is None:
        raise LambdaNliError("a suite from your own text needs spaCy; run: lambda-nli setup")
    report = ReadReport()
    pairs = balanced_pairs(candidates_from(read_text(path, report), seed), seed)
    used = len({pair.fields["template_id"] for pair in pairs})
    if used < MIN_SENTENCES:
        raise InputError(
            path,
            None,
            f"too little to audit: {used} of its {report.sentences:,} sentence(s) gave a balanced"
            f" set of pairs, and {MIN_SENTENCES} are needed. Add plain statements that have a name,"
            ' a date, a number or two parties, as in "Ana Ruiz paid Omar on Monday."',
        )
    suite = Suite(path.resolve().name, TEXT_SUITE_VERSION, tuple(pairs))
    _tell_of_limits(suite, path, used, report.sentences or 0)
    return suite


def _tell_of_limits(suite: Suite, path: Path, used: int, read: int) -> None:
    logger.info("%s: %d pairs from %d of its %d sentences", path, len(suite.pairs), used, read)
    if used < _SENTENCES_FOR_A_STEADY_SCORE:
        logger.warning("%s: only %d sentences gave pairs, so the scores are rough", path, used)
    if absent := [kind for kind in KINDS if kind not in suite.kinds]:
        logger.warning("%s: no pairs of these kinds: %s", path, ", ".join(absent))
