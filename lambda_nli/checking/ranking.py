"""Orders candidates by how well a passage entails them, or by how well the others do."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from statistics import fmean
from typing import Any

from lambda_nli.checking.evidence import ModelOrName, opened
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.verdicts import Verdict
from lambda_nli.checking.verification import check_claims
from lambda_nli.data.pairs import clean_sentence
from lambda_nli.documents.claims import Claim, claims_of, listed_claim
from lambda_nli.documents.source import (
    Excerpt,
    SourceText,
    TextOrFile,
    read_answer,
    read_source,
)
from lambda_nli.errors import LambdaNliError


@dataclass(frozen=True, slots=True)
class Ranked:
    index: int
    """The candidate's place among those given, from 0."""
    candidate: str
    score: float
    """The probability of support, as a mean over the candidate's claims."""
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
    premise: TextOrFile | Sequence[TextOrFile] | None,
    candidates: Iterable[TextOrFile],
    *,
    question: str | None = None,
    consensus: bool = False,
    model: ModelOrName = "accurate",
    encoding: str | None = None,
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
        ranked = _by_consensus(_texts(given, encoding), model)
    elif premise is None:
        raise LambdaNliError("give a premise, or ask for a consensus")
    elif question is None:
        ranked = _by_premise(
            read_source(premise, encoding=encoding), _texts(given, encoding), model
        )
    else:
        answers = [_answer(each, encoding) for each in given]
        ranked = _by_question(read_source(premise, encoding=encoding), question, answers, model)
    return sorted(ranked, key=lambda item: -item.score)


def _texts(candidates: Sequence[TextOrFile], encoding: str | None) -> list[SourceText]:
    for index, candidate in enumerate(candidates):
        if isinstance(candidate, str) and not candidate.strip():
            raise LambdaNliError(f"there is no text in the candidate at index {index}")
    return [read_answer(candidate, encoding=encoding) for candidate in candidates]


def _answer(given: TextOrFile, encoding: str | None) -> str:
    return read_answer(given, encoding=encoding).text if isinstance(given, PathLike) else given


def _by_premise(
    premise: Sequence[SourceText], candidates: Sequence[SourceText], model: ModelOrName
) -> list[Ranked]:
    checked = _checked(premise, [claims_of(text, None) for text in candidates], opened(model))
    return [
        Ranked(index, text.text, _score(verdicts), None, _evidence(verdicts))
        for index, (text, verdicts) in enumerate(zip(candidates, checked, strict=True))
    ]


def _by_question(
    premise: Sequence[SourceText], question: str, answers: Sequence[str], model: ModelOrName
) -> list[Ranked]:
    question = clean_sentence(question, "question")
    for index, answer in enumerate(answers):
        clean_sentence(answer, f"answer at index {index}")
    # Without its question, any true remark would be a right answer.
    claims = [listed_claim(answer, question, is_answer=True) for answer in answers]
    checked = _checked(premise, [[claim] for claim in claims], opened(model))
    return [
        Ranked(index, answers[index], _score(verdicts), _statement(claim), _evidence(verdicts))
        for index, (claim, verdicts) in enumerate(zip(claims, checked, strict=True))
    ]


def _by_consensus(summaries: Sequence[SourceText], model: ModelOrName) -> list[Ranked]:
    if len(summaries) < 2:
        raise LambdaNliError("a consensus needs two summaries or more")
    loaded = opened(model)
    claims = [claims_of(summary, None) for summary in summaries]
    scores: list[list[float]] = [[] for _ in summaries]
    for judge in summaries:
        others = [index for index, summary in enumerate(summaries) if summary is not judge]
        checked = _checked([judge], [claims[index] for index in others], loaded)
        for index, verdicts in zip(others, checked, strict=True):
            scores[index].append(_score(verdicts))
    return [Ranked(i, text.text, fmean(scores[i]), None, ()) for i, text in enumerate(summaries)]


def _checked(
    premise: Sequence[SourceText], groups: Sequence[Sequence[Claim]], model: NliModel
) -> list[list[Verdict]]:
    verdicts = iter(check_claims(premise, [claim for group in groups for claim in group], model))
    return [[next(verdicts) for _ in group] for group in groups]


def _statement(claim: Claim) -> str:
    return " ".join(statement.wording.text for statement in claim.statements) or claim.excerpt.text


def _score(verdicts: Sequence[Verdict]) -> float:
    """A candidate that claims nothing comes last."""
    return fmean([verdict.score for verdict in verdicts if verdict.score is not None] or [0.0])


def _evidence(verdicts: Sequence[Verdict]) -> tuple[Excerpt, ...]:
    excerpts = {excerpt for verdict in verdicts for excerpt in verdict.evidence}
    return tuple(sorted(excerpts, key=lambda excerpt: (str(excerpt.source), excerpt.start)))
