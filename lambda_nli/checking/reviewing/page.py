"""Gathers checked answers in one HTML file, whose script shows one answer at a time."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from lambda_nli.checking.logs.records import CheckedRecord
from lambda_nli.checking.results import Span
from lambda_nli.checking.reviewing.answers import AnswerToReview, SourceName, of_record
from lambda_nli.checking.verdicts import CONTRADICTED, NOT_FOUND, SUPPORTED, Verdict, is_supported
from lambda_nli.documents.source import Excerpt
from lambda_nli.pages.page import render_page


class ReviewPage:
    def __init__(self, title: str, model: str, threshold: float) -> None:
        self._settings = {"title": title, "model": model, "threshold": threshold}
        self._answers: list[dict[str, Any]] = []
        self._text_numbers: dict[str, int] = {}  # a text that many answers share is stored once
        self._counts: Counter[str] = Counter()
        self._flagged = self._skipped = 0

    def add(self, answer: AnswerToReview) -> None:
        content = json.dumps([answer.question, answer.text, *answer.sources.values()])
        places = {name: place for place, name in enumerate(answer.sources)}
        numbers = self._text_numbers
        self._counts.update(verdict.label for verdict in answer.verdicts)
        self._flagged += not is_supported(answer.verdicts)
        self._answers.append(
            {
                # Marks are kept under this, so they outlast a new threshold or a longer log.
                "digest": hashlib.sha256(content.encode()).hexdigest()[:16],
                "name": answer.name,
                "question": answer.question,
                "text": answer.text,
                "sources": [
                    {"name": _source_title(name), "text": numbers.setdefault(text, len(numbers))}
                    for name, text in answer.sources.items()
                ],
                "is_chunked": len(places) != 1 or 0 in places,
                "claims": [_claim(verdict, places) for verdict in answer.verdicts],
            }
        )

    def add_record(self, record: CheckedRecord) -> None:
        if record.skipped:
            self._skipped += 1
        else:
            self.add(of_record(record))

    def html(self) -> str:
        return render_page(
            "checking/reviewing/page.jinja",
            script="checking/reviewing/page.js",
            answers=len(self._answers),
            flagged=self._flagged,
            skipped=self._skipped,
            counts={label: self._counts[label] for label in (CONTRADICTED, NOT_FOUND, SUPPORTED)},
            data={"texts": list(self._text_numbers), "answers": self._answers},
            **self._settings,
        )


def _source_title(name: SourceName) -> str:
    """A page may be passed on, so it shows no more of a path than it must."""
    if isinstance(name, str):
        return Path(name).name
    return "Source" if name is None else f"Source {name + 1}"


def _claim(verdict: Verdict, places: Mapping[SourceName, int]) -> dict[str, Any]:
    in_source = [each.premise for each in verdict.mismatches if each.premise]
    return {
        "span": _offsets(verdict.claim),
        "label": verdict.label,
        "score": verdict.score,
        "unsupported": list(map(_offsets, verdict.unsupported)),
        "evidence": [
            {
                "source": places[excerpt.source],
                "span": _offsets(excerpt),
                "differing": [_offsets(span) for span in in_source if _holds(excerpt, span)],
            }
            for excerpt in verdict.evidence
        ],
        "mismatches": [
            [each.kind, *(span and span.text for span in (each.hypothesis, each.premise))]
            for each in verdict.mismatches
        ],
        "wrong_citations": [span.text for span in verdict.wrong_citations],
    }


def _offsets(span: Span | Excerpt) -> tuple[int, int]:
    return span.start, span.end


def _holds(excerpt: Excerpt, span: Span) -> bool:
    """A mismatch does not name its source, so its text must be there as well as its offsets."""
    start = span.start - excerpt.start
    return start >= 0 and excerpt.text.startswith(span.text, start)
