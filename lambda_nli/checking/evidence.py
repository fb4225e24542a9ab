"""Has a model read passages beside statements, for many inquiries at once."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import NamedTuple, TypeVar

from more_itertools import chunked
from tqdm import tqdm

from lambda_nli.checking.loading import load_model
from lambda_nli.checking.model import NliModel
from lambda_nli.documents.claims import refuse_if_longer
from lambda_nli.documents.index import windows
from lambda_nli.documents.passages import Part, Passage
from lambda_nli.documents.units import Wording
from lambda_nli.errors import LambdaNliError

ModelOrName = str | PathLike[str] | NliModel

# A claim must leave the model room for a premise of this length.
_SHORTEST_WINDOW_CHARS = 100
_INQUIRIES_PER_ROUND = 32


class Request(NamedTuple):
    passage: Passage
    hypothesis: Wording


@dataclass(frozen=True)
class Reading:
    passage: Passage
    hypothesis: Wording
    probabilities: dict[str, float]

    @property
    def entailment(self) -> float:
        return self.probabilities["entailment"]

    @property
    def contradiction(self) -> float:
        """Zero for a model that tells only entailed from not."""
        return self.probabilities.get("contradiction", 0.0)


Outcome = TypeVar("Outcome")
# It yields what it wants read next, and is sent the readings. So it can stop at its first
# evidence, while the model still gets a batch.
Inquiry = Generator[list[Request], list[Reading], Outcome]


def opened(model: ModelOrName) -> NliModel:
    loaded = model if isinstance(model, NliModel) else load_model(model)
    if "entailment" not in loaded.labels:
        labels = ", ".join(loaded.labels)
        raise LambdaNliError(f"this job needs a model with the label entailment, not only {labels}")
    return loaded


def conduct(
    inquiries: Sequence[Inquiry[Outcome]], model: NliModel, *, shows_progress: bool = True
) -> list[Outcome]:
    """The outcome of each, in order."""
    work = tqdm(inquiries, delay=3, disable=None, leave=False) if shows_progress else inquiries
    return [
        each for batch in chunked(work, _INQUIRIES_PER_ROUND) for each in _in_step(batch, model)
    ]


def _in_step(inquiries: Sequence[Inquiry[Outcome]], model: NliModel) -> list[Outcome]:
    outcomes: dict[int, Outcome] = {}
    readings: dict[int, list[Reading] | None] = dict.fromkeys(range(len(inquiries)))
    while readings:
        requests = {}
        for at, sent in readings.items():
            try:
                wanted = next(inquiries[at]) if sent is None else inquiries[at].send(sent)
                requests[at] = [part for request in wanted for part in _fit(request, model)]
            except StopIteration as ended:
                outcomes[at] = ended.value
        answers = _answers((r for wanted in requests.values() for r in wanted), model)
        readings = {
            at: [Reading(*r, answers[r.passage.text, r.hypothesis.text]) for r in wanted]
            for at, wanted in requests.items()
        }
    return [outcomes[at] for at in range(len(inquiries))]


def _answers(
    requests: Iterable[Request], model: NliModel
) -> dict[tuple[str, str], dict[str, float]]:
    pairs = list(dict.fromkeys((passage.text, hypothesis.text) for passage, hypothesis in requests))
    rows = model.probabilities(pairs).tolist()
    return {
        pair: dict(zip(model.labels, row, strict=True))
        for pair, row in zip(pairs, rows, strict=True)
    }


def _fit(request: Request, model: NliModel) -> Iterator[Request]:
    """The request, or if the model cannot read it whole, pieces that cover its passage."""
    passage, hypothesis = request
    if model.fits(passage.text, hypothesis.text):
        yield request
        return
    pieces = [part for part in passage.parts if not part.is_context and part.wording.text]
    if len(passage.parts) == 1:
        [(source, unit, wording, _)] = pieces
        if len(wording.text) <= _SHORTEST_WINDOW_CHARS:
            refuse_if_longer(hypothesis.text, 0)
        shorter = windows(replace(unit, wording=wording), len(wording.text) * 2 // 3)
        pieces = [Part(source, window, window.wording) for window in shorter]
    for piece in pieces:
        yield from _fit(Request(replace(passage, parts=(piece,)), hypothesis), model)
