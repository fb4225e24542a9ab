"""Turns answers into a report."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from heapq import nlargest
from statistics import fmean

import numpy as np
from numpy.typing import NDArray

from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.labels import CONTRADICTION, ENTAILMENT, NEUTRAL, NOT_ENTAILMENT, THREE_WAY
from lambda_nli.evaluation.answers import Answer
from lambda_nli.evaluation.intervals import Measurement, mean_of, roc_auc, share_of
from lambda_nli.evaluation.scoring.labelled_sets import LabelledSet
from lambda_nli.evaluation.scoring.report import (
    Figures,
    FileScore,
    MeanScore,
    ModelScore,
    Refusal,
    ScoreReport,
    SpanOverlap,
    Tuning,
    WrongAnswer,
)
from lambda_nli.evaluation.scoring.tuning import DEFAULT_FALSE_ALARMS, tune

ERRORS_OF_EACH_SORT = 10

_REFUSED = "refused"
_LONGEST_DOCUMENT = 3_000
_FIGURES = tuple(each.name for each in fields(Figures))

_Measured = Mapping[str, Measurement]
"""By the fields of `Figures`, without those that the rows cannot give."""


def build_report(
    sets: Sequence[LabelledSet],
    answers: Mapping[str, Sequence[Sequence[Answer]]],
    false_alarms: float = DEFAULT_FALSE_ALARMS,
) -> ScoreReport:
    """`answers` has, for each model, those to each set. The first model is the one compared to."""
    files, measured = [], defaultdict(list)
    for place, labelled in enumerate(sets):
        gold = _Gold(labelled, (given[place] for given in answers.values()))
        outcomes = {name: _Compared(gold, given[place]) for name, given in answers.items()}
        for name, each in outcomes.items():
            measured[name].append(each.measured)
        differences = _differences({name: each.measured for name, each in outcomes.items()})
        scores = {name: o.score(differences[name], false_alarms) for name, o in outcomes.items()}
        files.append(gold.file_score(scores))
    means = {name: _mean(parts) for name, parts in measured.items()}
    mean = {name: MeanScore(_figures(means[name]), d) for name, d in _differences(means).items()}
    return ScoreReport(tuple(files), mean)


def _figures(measured: _Measured) -> Figures:
    return Figures(*(measured[key].estimate() if key in measured else None for key in _FIGURES))


def _differences(models: Mapping[str, _Measured]) -> dict[str, Figures | None]:
    (first, base), *others = models.items()
    differences: dict[str, Figures | None] = {first: None}
    for name, own in others:
        paired = {key: own[key].minus(base[key]) for key in own.keys() & base.keys()}
        differences[name] = Figures(*map(paired.get, _FIGURES))
    return differences


def _mean(parts: Sequence[_Measured]) -> _Measured:
    shared = [key for key in _FIGURES if all(key in part for part in parts)]
    return {key: mean_of([part[key] for part in parts]) for key in shared}


class _Gold:
    """A set's labels, made no finer than the set and every model can tell apart."""

    def __init__(self, labelled: LabelledSet, answers: Iterable[Sequence[Answer]]) -> None:
        self._set, self.rows, self.are_pairs = labelled, labelled.rows, labelled.are_pairs
        in_file = {row.label for row in self.rows}
        given = {answer.label for each in answers for answer in each if not answer.refusal}
        # A set with only one of the two, as SciTail is, uses it for all that is not entailed.
        is_three_way = {NEUTRAL, CONTRADICTION} <= in_file and NOT_ENTAILMENT not in in_file | given
        two = (ENTAILMENT, NOT_ENTAILMENT) if labelled.are_pairs else ("supported", "unsupported")
        self.names: tuple[str, ...] = THREE_WAY if is_three_way else two
        self.labels = np.array([self.name(row.label) for row in self.rows])
        self.is_supported = self.labels == self.names[0]
        texts = (row.document_text.encode(errors="replace") for row in self.rows)
        self.documents = np.array(list(map(zlib.crc32, texts)))
        kinds = defaultdict(list)
        for place, row in enumerate(self.rows):
            kinds[row.kind or "(no kind)"].append(place)
        self.kinds = dict(sorted(kinds.items())) if any(row.kind for row in self.rows) else {}

    def name(self, label: str) -> str:
        return label if self.names == THREE_WAY else self.names[label != ENTAILMENT]

    def file_score(self, models: Mapping[str, ModelScore]) -> FileScore:
        return FileScore(
            self._set.name,
            self._set.are_pairs,
            len(self.rows),
            {name: int((self.labels == name).sum()) for name in self.names},
            {kind: len(places) for kind, places in self.kinds.items()},
            self._set.skipped,
            models,
        )


class _Compared:
    """One model's answers beside one set's labels."""

    def __init__(self, gold: _Gold, answers: Sequence[Answer]) -> None:
        self._gold, self._answers = gold, answers
        self._labels = np.array([gold.name(answer.label) for answer in answers])
        self._scores = None
        if all(answer.probabilities or answer.refusal for answer in answers):
            self._scores = np.array([(a.probabilities or {}).get(ENTAILMENT, 0.0) for a in answers])
        self.measured = self._measure(np.arange(len(answers)))

    def score(self, difference: Figures | None, false_alarms: float) -> ModelScore:
        rows = list(zip(self._gold.rows, self._answers, strict=True))
        seconds = fmean(answer.cpu_seconds for answer in self._answers)
        return ModelScore(
            _figures(self.measured),
            difference,
            self._confusion(),
            {kind: _figures(self._measure(np.array(at))) for kind, at in self._gold.kinds.items()},
            _span_overlap(rows),
            tuple(Refusal(row.line, answer.refusal) for row, answer in rows if answer.refusal),
            self._errors(),
            round(seconds, 4) or None,
            self._tuning(false_alarms),
        )

    def _tuning(self, false_alarms: float) -> Tuning | None:
        gold = self._gold
        if gold.are_pairs or self._scores is None or "roc_auc" not in self.measured:
            return None
        return tune(self._scores, gold.is_supported, gold.documents, false_alarms)

    def _measure(self, places: NDArray[np.intp]) -> _Measured:
        gold, labels = self._gold, self._labels[places]
        true, documents = gold.is_supported[places], gold.documents[places]
        passed = labels == gold.names[0]
        measured = {"accuracy": share_of(labels == gold.labels[places], documents)}
        if true.any():
            measured["false_alarms"] = share_of(~passed[true], documents[true])
        if not true.all():
            measured["misses"] = share_of(passed[~true], documents[~true])
        if true.any() and not true.all():
            sides = [share_of((passed == true)[side], documents[side]) for side in (true, ~true)]
            measured["balanced_accuracy"] = mean_of(sides)
            if self._scores is not None:
                measured["roc_auc"] = roc_auc(self._scores[places], true, documents)
        return measured

    def _confusion(self) -> dict[str, dict[str, int]]:
        names = self._gold.names
        given = [_REFUSED if a.refusal else self._gold.name(a.label) for a in self._answers]
        counts = Counter(zip(self._gold.labels.tolist(), given, strict=True))
        columns = (*names, _REFUSED) if _REFUSED in given else names
        return {gold: {label: counts[gold, label] for label in columns} for gold in names}

    def _errors(self) -> dict[str, tuple[WrongAnswer, ...]]:
        gold, passed = self._gold, self._labels == self._gold.names[0]
        wrong = (self._labels != gold.labels) & [not answer.refusal for answer in self._answers]
        sorts = {
            "false_alarms": wrong & gold.is_supported,
            "misses": wrong & passed,
            "others": wrong & ~gold.is_supported & ~passed,
        }
        return {sort: self._surest(np.flatnonzero(among).tolist()) for sort, among in sorts.items()}

    def _surest(self, places: Sequence[int]) -> tuple[WrongAnswer, ...]:
        surest = nlargest(ERRORS_OF_EACH_SORT, places, key=lambda at: self._confidence(at) or 0)
        return tuple(map(self._wrong_answer, surest))

    def _confidence(self, place: int) -> float | None:
        gold, scores = self._gold, self._answers[place].probabilities
        if not scores:
            return None
        return sum(p for label, p in scores.items() if gold.name(label) != gold.labels[place])

    def _wrong_answer(self, place: int) -> WrongAnswer:
        row, answer = self._gold.rows[place], self._answers[place]
        document, confidence = row.document_text, self._confidence(place)
        return WrongAnswer(
            row.line,
            document[:_LONGEST_DOCUMENT] + "…" * (len(document) > _LONGEST_DOCUMENT),
            row.question,
            row.claim,
            row.kind,
            str(self._gold.labels[place]),
            str(self._labels[place]),
            None if confidence is None else round(confidence, 4),
            answer.marked,
            row.spans or (),
            answer.evidence,
        )


def _span_overlap(rows: Sequence[tuple[LabelledClaim, Answer]]) -> SpanOverlap | None:
    """An unsupported row in which nobody has marked anything is left out."""
    counted = [(row, answer) for row, answer in rows if row.spans or row.label == ENTAILMENT]
    gold = flagged = both = 0
    for row, answer in counted:
        in_gold, in_answer = _characters(row.spans or ()), _characters(answer.marked)
        gold, flagged = gold + len(in_gold), flagged + len(in_answer)
        both += len(in_gold & in_answer)
    flags = [answer for _, answer in rows if answer.label != ENTAILMENT]
    gives_no_spans = flags and not any(answer.marked for answer in flags)
    if not gold or gives_no_spans:
        return None
    precision = round(both / flagged, 4) if flagged else None
    recall, f1 = round(both / gold, 4), round(2 * both / (gold + flagged), 4)
    return SpanOverlap(len(counted), precision, recall, f1)


def _characters(spans: Iterable[Sequence[int]]) -> set[int]:
    return {place for start, end in spans for place in range(start, end)}
