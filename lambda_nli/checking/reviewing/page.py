"""Writes checked answers into one HTML file, whose script shows one answer at a time."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lambda_nli.checking.verdicts import CONTRADICTED, NOT_FOUND, SUPPORTED
from lambda_nli.errors import LambdaNliError
from lambda_nli.files.atomic import atomic_file
from lambda_nli.pages.page import render_page

SourceName = str | int | None


@dataclass(frozen=True)
class AnswerToReview:
    name: str
    """By which a reviewer finds it in the log."""
    question: str | None
    text: str
    sources: Mapping[SourceName, str]
    """Each text, under the name that its excerpts have in `source`."""
    verdicts: Sequence[Mapping[str, Any]]
    """As `Verdict.to_json` gives them, since a resumed run has no more of its earlier ones."""


def page_path(given: Path) -> Path:
    """Checked before any work. The suffix keeps a slip from replacing a log or a source."""
    path = given.expanduser()
    if path.suffix.lower() not in (".html", ".htm"):
        raise LambdaNliError(f'the page "{given}" is HTML, so end its name in .html')
    if path.is_dir():
        raise LambdaNliError(f"cannot write the page {given}: it is a folder")
    return path


def write_review_page(
    path: Path, answers: Iterable[AnswerToReview], *, title: str, notes: Sequence[str] = ()
) -> None:
    numbers: dict[str, int] = {}  # a text that many answers share is stored once
    shown = [_answer(answer, numbers) for answer in answers]
    html = render_page(
        "checking/reviewing/page.jinja",
        script="checking/reviewing/page.js",
        title=title,
        notes=notes,
        answers=len(shown),
        flagged=sum(any(map(_is_flagged, answer["claims"])) for answer in shown),
        counts=Counter(claim["label"] for answer in shown for claim in answer["claims"]),
        labels=(CONTRADICTED, NOT_FOUND, SUPPORTED),
        data={"texts": list(numbers), "answers": shown},
    )
    with atomic_file(path) as draft:
        draft.write_text(html, encoding="utf-8", newline="\n")


def _is_flagged(claim: Mapping[str, Any]) -> bool:
    return claim["label"] in (CONTRADICTED, NOT_FOUND)


def _answer(answer: AnswerToReview, numbers: dict[str, int]) -> dict[str, Any]:
    content = json.dumps([answer.question, answer.text, *answer.sources.values()])
    places = {name: place for place, name in enumerate(answer.sources)}
    return {
        # Marks are kept under this, so they outlast a new threshold or a longer log.
        "digest": hashlib.sha256(content.encode()).hexdigest()[:16],
        "name": answer.name,
        "question": answer.question,
        "text": answer.text,
        "sources": [
            {"name": _source_title(name), "text": numbers.setdefault(text, len(numbers))}
            for name, text in answer.sources.items()
        ],
        "is_chunked": len(places) > 1 or 0 in places,
        "claims": [_claim(verdict, places) for verdict in answer.verdicts],
    }


def _source_title(name: SourceName) -> str | None:
    return f"Source {name + 1}" if isinstance(name, int) else name


def _claim(verdict: Mapping[str, Any], places: Mapping[SourceName, int]) -> dict[str, Any]:
    in_source = [each["premise"] for each in verdict["mismatches"] if each["premise"]]
    return {
        "span": _offsets(verdict["claim"]),
        "label": verdict["label"],
        "score": verdict["score"],
        "unsupported": list(map(_offsets, verdict["unsupported"])),
        "evidence": [
            {
                "source": places[excerpt["source"]],
                "span": _offsets(excerpt),
                "differing": [_offsets(span) for span in in_source if _holds(excerpt, span)],
            }
            for excerpt in verdict["evidence"]
        ],
        "mismatches": [
            [each["kind"], *(each[s] and each[s]["text"] for s in ("hypothesis", "premise"))]
            for each in verdict["mismatches"]
        ],
        "wrong_citations": [span["text"] for span in verdict["wrong_citations"]],
    }


def _offsets(span: Mapping[str, Any]) -> tuple[int, int]:
    return span["start"], span["end"]


def _holds(excerpt: Mapping[str, Any], span: Mapping[str, Any]) -> bool:
    """A mismatch does not name its source, so its text must be there as well as its offsets."""
    start = span["start"] - excerpt["start"]
    return start >= 0 and excerpt["text"].startswith(span["text"], start)
