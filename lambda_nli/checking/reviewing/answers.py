"""An answer with its verdicts and the whole texts to which their offsets refer."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from lambda_nli.checking.evidence import ModelOrName, opened
from lambda_nli.checking.logs.records import CheckedRecord
from lambda_nli.checking.verdicts import Verdict
from lambda_nli.checking.verification import check_claims
from lambda_nli.data.headers import own_name
from lambda_nli.documents.claims import claims_of, plain_question
from lambda_nli.documents.source import Source, TextOrFile, read_answer, read_source

SourceName = str | int | None

_LONGEST_ID = 60


@dataclass(frozen=True)
class AnswerToReview:
    name: str
    """By which a reviewer finds it in the log."""
    question: str | None
    text: str
    sources: Mapping[SourceName, str]
    """Each text, under the name that its excerpts have in `source`."""
    verdicts: Sequence[Verdict]


def of_record(record: CheckedRecord) -> AnswerToReview:
    name = f"Line {record.line}"
    column = own_name([each for each in record.columns if isinstance(each, str)], "id")
    if column and record.columns[column] not in (None, ""):
        name += f", id {str(record.columns[column])[:_LONGEST_ID]}"
    sources: dict[SourceName, str] = (
        {None: record.source} if isinstance(record.source, str) else dict(enumerate(record.source))
    )
    return AnswerToReview(name, record.question, record.answer, sources, record.verdicts)


def verify_for_review(
    source: Source,
    claims: TextOrFile,
    *,
    question: str | None,
    model: ModelOrName,
    threshold: float,
    encoding: str | None,
) -> AnswerToReview:
    """`verify`, keeping what it read, since standard input cannot be read again."""
    texts, answer = read_source(source, encoding=encoding), read_answer(claims, encoding=encoding)
    read = claims_of(answer, plain_question(question))
    return AnswerToReview(
        Path(str(answer.name)).name if isinstance(claims, PathLike) else "Answer",
        question,
        answer.text,
        {text.name: text.text for text in texts},
        check_claims(texts, read, opened(model), threshold),
    )
