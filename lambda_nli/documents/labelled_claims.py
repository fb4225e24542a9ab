"""The claims of a claim file's row, worded as `verify` words them."""

from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.documents.claims import Claim, read_claims


def claims_of_row(row: LabelledClaim) -> list[Claim]:
    """A row's whole answer tells who "she" is, and what a list is of. Only the row's part is kept.

    Offsets are into that answer, so `row.start` more than those of the row's `spans`.
    """
    if row.whole_answer is None:
        return read_claims(row.claim, row.question)
    start, end = row.start, row.start + len(row.claim)
    claims = read_claims(row.whole_answer, row.question)
    return [claim for claim in claims if claim.excerpt.start < end and start < claim.excerpt.end]
