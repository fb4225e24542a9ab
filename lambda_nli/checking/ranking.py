"""Orders candidates by how well a passage entails them, or by how well the others do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from statistics import fmean
from typing import Any

from lambda_nli.checking.evidence import ModelOrName, Reading, opened, read_evidence
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.statements import statement_of
from lambda_nli.data.pairs import clean_sentence
from lambda_nli.documents.document import Document, Excerpt, TextOrFile
from lambda_nli.errors import LambdaNliError


@dataclass(frozen=True, slots=True)
class Ranked:
    index: int
    """The candidate's place among those given, from 0."""
    candidate: str
    score: float
    """The probability of entailment, as a mean over the candidate's sentences."""
    statement: str | None
    """What the question and this answer say together."""
    evidence: tuple[Excerpt, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "index": self.index,
            "candidate": self.candidate,
            "score": self.score,
            "statement": self.statement,
            "evidence": [excerpt.to_json() for excerpt in self.evidence],
        }


def rank(
    premise: TextOrFile | None,
    candidates: Iterable[TextOrFile],
    *,
    question: str | None = None,
    consensus: bool = False,
    model: ModelOrName = "accurate",
) -> list[Ranked]:
    """The candidates, best first. A string is the text itself, and a Path names a file.

    With `question` they are answers to it. With `consensus` they are summaries, each is judged by
    the others, and `premise` is None.
    """
    if isinstance(candidates, str | bytes | Mapping) or not isinstance(candidates, Iterable):
        raise LambdaNliError(f"give the candidates as a list, not a {type(candidates).__name__}")
    given = list(candidates)
    if not given:
        raise LambdaNliError("there is no candidate to rank")
    if consensus:
        if premise is not None or question is not None:
            raise LambdaNliError("a consensus takes summaries alone, with no premise or question")
        ranked = _by_consensus(_documents(given), model)
    elif premise is None:
        raise LambdaNliError("give a premise, or ask for a consensus")
    elif question is None:
        ranked = _by_premise(Document(premise, "premise"), _documents(given), model)
    else:
        ranked = _by_question(Document(premise, "premise"), question, given, model)
    return sorted(ranked, key=lambda item: -item.score)


def _documents(candidates: Sequence[TextOrFile]) -> list[Document]:
    return [Document(text, f"candidate at index {i}") for i, text in enumerate(candidates)]


def _by_premise(premise: Document, candidates: list[Document], model: ModelOrName) -> list[Ranked]:
    support = _best_readings(premise, [_claims_of(text) for text in candidates], opened(model))
    return [
        Ranked(index, text.text, _score(readings), None, _evidence(premise, readings))
        for index, (text, readings) in enumerate(zip(candidates, support, strict=True))
    ]


def _by_question(
    premise: Document, question: str, answers: Sequence[TextOrFile], model: ModelOrName
) -> list[Ranked]:
    question = clean_sentence(question, "question")
    texts = [
        Document(answer, "answer").text if isinstance(answer, PathLike) else answer
        for answer in answers
    ]
    statements = [
        statement_of(question, clean_sentence(text, f"answer at index {index}"))
        for index, text in enumerate(texts)
    ]
    support = _best_readings(premise, [[statement] for statement in statements], opened(model))
    return [
        Ranked(index, texts[index], _score(found), statements[index], _evidence(premise, found))
        for index, found in enumerate(support)
    ]


def _by_consensus(summaries: list[Document], model: ModelOrName) -> list[Ranked]:
    if len(summaries) < 2:
        raise LambdaNliError("a consensus needs two summaries or more")
    loaded = opened(model)
    scores: list[list[float]] = [[] for _ in summaries]
    for judge in summaries:
        others = [index for index, summary in enumerate(summaries) if summary is not judge]
        support = _best_readings(judge, [_claims_of(summaries[i]) for i in others], loaded)
        for index, readings in zip(others, support, strict=True):
            scores[index].append(_score(readings))
    return [Ranked(i, text.text, fmean(scores[i]), None, ()) for i, text in enumerate(summaries)]


def _claims_of(document: Document) -> list[str]:
    sentences = [s for s in document.sentences if not s.is_heading] or document.sentences
    return [document.plain[sentence.start : sentence.end] for sentence in sentences]


def _best_readings(
    premise: Document, claim_groups: list[list[str]], model: NliModel
) -> list[list[Reading]]:
    readings = read_evidence(premise, [claim for group in claim_groups for claim in group], model)
    return [
        [max(next(readings), key=lambda reading: reading.entailment) for _ in group]
        for group in claim_groups
    ]


def _score(readings: Sequence[Reading]) -> float:
    return fmean(reading.entailment for reading in readings)


def _evidence(premise: Document, readings: Sequence[Reading]) -> tuple[Excerpt, ...]:
    stretches = {stretch for reading in readings for stretch in reading.passage.stretches}
    return tuple(premise.excerpt(*stretch) for stretch in sorted(stretches))
