"""The baseline: the share of a claim's content words that are in its document."""

import re
import unicodedata

from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.labels import ENTAILMENT, NOT_ENTAILMENT
from lambda_nli.evaluation.answers import Answer, two_way_answer

OVERLAP = "overlap"
THRESHOLD = 0.85
"""The `best_overlap_threshold` of `benchmarks/grounded.py --on dev`."""

# Its words are not those of `verify`, so that the baseline stays put while `verify` changes.
_WORD = re.compile(r"[^\W_]+")


def overlap_answer(row: LabelledClaim) -> Answer:
    from sklearn.feature_extraction.text import ENGLISH_STOP_WORDS  # slow to import

    known = set(map(_folded, _WORD.findall(row.document_text)))
    words = [w for w in _WORD.finditer(row.claim) if _folded(w[0]) not in ENGLISH_STOP_WORDS]
    new = tuple(word.span() for word in words if _folded(word[0]) not in known)
    share = 1 - len(new) / len(words) if words else 0.0
    if round(share, 6) >= THRESHOLD:
        return two_way_answer(ENTAILMENT, share)
    return two_way_answer(NOT_ENTAILMENT, share, marked=new)


def _folded(word: str) -> str:
    return unicodedata.normalize("NFKC", word).casefold()
