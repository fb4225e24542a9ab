"""Has a model read each claim beside the passages that retrieval picked for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike

from more_itertools import chunked
from tqdm import tqdm

from lambda_nli.checking.loading import load_model
from lambda_nli.checking.model import NliModel
from lambda_nli.documents.document import Document
from lambda_nli.documents.related_words import packaged_vectors
from lambda_nli.documents.retrieval import Index, Passage
from lambda_nli.errors import LambdaNliError

ModelOrName = str | PathLike[str] | NliModel

# A claim must leave the model room for a premise of this length.
_SHORTEST_WINDOW_CHARS = 100
_CLAIMS_PER_ROUND = 32
_OR_USE_FAST = (
    'Or use --model fast (model="fast" in Python), which needs nothing more but errs more often.'
)


@dataclass(frozen=True)
class Reading:
    passage: Passage
    probabilities: dict[str, float]

    @property
    def entailment(self) -> float:
        return self.probabilities["entailment"]

    @property
    def contradiction(self) -> float:
        """Zero for a model that tells only entailed from not."""
        return self.probabilities.get("contradiction", 0.0)


def opened(model: ModelOrName) -> NliModel:
    try:
        loaded = model if isinstance(model, NliModel) else load_model(model)
    except LambdaNliError as error:
        if model != "accurate":
            raise
        raise LambdaNliError(f"{error}\n{_OR_USE_FAST}") from error
    if "entailment" not in loaded.labels:
        labels = ", ".join(loaded.labels)
        raise LambdaNliError(f"this job needs a model with the label entailment, not only {labels}")
    return loaded


def premise_of(document: Document, passage: Passage) -> str:
    return " ".join(document.plain[start:end] for start, end in passage.stretches)


def read_evidence(
    document: Document, claims: Sequence[str], model: NliModel
) -> Iterator[list[Reading]]:
    """For each claim, one or more readings, with the passage that matches best first."""
    index = Index(document, packaged_vectors())
    passages = [
        [part for whole in index.candidates(claim) for part in _fit(document, whole, claim, model)]
        for claim in claims
    ]
    work = tqdm(list(zip(claims, passages, strict=True)), delay=3, disable=None, leave=False)
    for batch in chunked(work, _CLAIMS_PER_ROUND):
        pairs = [(premise_of(document, p), claim) for claim, found in batch for p in found]
        rows = iter(model.probabilities(pairs).tolist())
        for _, found in batch:
            yield [Reading(p, dict(zip(model.labels, next(rows), strict=True))) for p in found]


def _fit(document: Document, passage: Passage, claim: str, model: NliModel) -> Iterator[Passage]:
    """The passage, or if the model cannot read it beside the claim, pieces that cover it."""
    if model.fits(premise_of(document, passage), claim):
        yield passage
        return
    pieces = passage.stretches
    if len(pieces) == 1:
        length = pieces[0].end - pieces[0].start
        if length <= _SHORTEST_WINDOW_CHARS:
            raise LambdaNliError(
                f'the sentence that begins "{" ".join(claim[:50].split())}" is too long for this '
                f"model, at {len(claim):,} characters; break it up"
            )
        pieces = tuple(document.windows(pieces[0], length * 2 // 3))
    for piece in pieces:
        yield from _fit(document, replace(passage, stretches=(piece,)), claim, model)
