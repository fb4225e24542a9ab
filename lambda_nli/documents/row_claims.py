"""The claims of a log's record or a claim file's row, worded as `verify` words them."""

from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.pairs import MAX_SENTENCE_CHARS
from lambda_nli.documents.claims import Claim, read_claims
from lambda_nli.documents.source import is_file_name


def logged_claims(answer: str, question: str | None) -> list[Claim]:
    # A prompt with a document pasted into it is not what a short answer completes.
    is_short = question is not None and len(question) <= MAX_SENTENCE_CHARS
    # "setup.txt" may well be an answer, and with the line's end it is not taken for a file.
    text = f"{answer}\n" if is_file_name(answer) else answer
    return read_claims(text, question if is_short else None)


def claims_of_row(row: LabelledClaim) -> list[Claim]:
    """A row's whole answer tells who "she" is, and what a list is of. Only the row's part is kept.

    Offsets are into that answer, so `row.start` more than those of the row's `spans`.
    """
    if row.whole_answer is None:
        return read_claims(row.claim, row.question)
    start, end = row.start, row.start + len(row.claim)
    claims = logged_claims(row.whole_answer, row.question)
    return [claim for claim in claims if claim.excerpt.start < end and start < claim.excerpt.end]
