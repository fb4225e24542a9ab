"""What `explain` shows of one pair, whichever form it takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

import numpy as np

from lambda_nli.checking.explaining.heat_maps import Axis, HeatMap
from lambda_nli.checking.model import NliModel
from lambda_nli.checking.results import Mismatch, Result
from lambda_nli.errors import LambdaNliError
from lambda_nli.pages.marking import Mark, marked_words
from lambda_nli.runtime.engine import AttentionMaps
from lambda_nli.text.features import word_features

MAX_MAPPED_WORDS = 100  # in each sentence, with punctuation

_MEANINGS = {
    "entailment": "The hypothesis follows from the premise.",
    "contradiction": "The hypothesis conflicts with the premise.",
    "neutral": "The premise neither supports the hypothesis nor rules it out.",
    "not_entailment": "The hypothesis does not follow from the premise.",
}
_HOW_TO_READ = (
    "Rows are the words of the hypothesis, and columns those of the premise. "
    "Scores are before the softmax, and each map has its own scale."
)


@dataclass(frozen=True)
class ExplainedPair:
    premise: str
    hypothesis: str
    result: Result
    heat_maps: list[HeatMap]
    attention_note: str  # how to read the heat-maps, or why there are none

    @property
    def verdict(self) -> str:
        return self.result.label.replace("_", " ").capitalize()

    @property
    def meaning(self) -> str:
        return _MEANINGS.get(self.result.label, "")

    @property
    def sentences(self) -> list[tuple[str, str, list[Mark]]]:
        """The title, the text and the marks of each."""
        return [
            ("Premise", self.premise, marks_of(self.result.mismatches, "premise")),
            ("Hypothesis", self.hypothesis, marks_of(self.result.mismatches, "hypothesis")),
        ]

    @property
    def mismatch_note(self) -> str:
        if self.result.mismatches or self.result.label == "entailment":
            return ""
        return "No differing words were found, so the model's verdict stands alone."


def explain_pair(premise: str, hypothesis: str, model: NliModel) -> ExplainedPair:
    [result] = model.predict([(premise, hypothesis)])
    longest = max(len(word_features(text).words) for text in (premise, hypothesis))
    if longest > MAX_MAPPED_WORDS:
        cause = f"a sentence has {longest:,} words, and they are drawn for up to {MAX_MAPPED_WORDS}"
        return ExplainedPair(premise, hypothesis, result, [], f"No heat-maps: {cause}.")
    try:
        maps = model.attention(premise, hypothesis)
    except LambdaNliError as error:
        return ExplainedPair(premise, hypothesis, result, [], f"No heat-maps: {error}.")
    rows = _axis(hypothesis, marks_of(result.mismatches, "hypothesis"), maps.hypothesis_words)
    columns = _axis(premise, marks_of(result.mismatches, "premise"), maps.premise_words)
    return ExplainedPair(premise, hypothesis, result, _heat_maps(maps, rows, columns), _HOW_TO_READ)


def _axis(text: str, marks: list[Mark], words: tuple[str, ...]) -> Axis:
    return Axis(words, marked_words(text, marks, words))


def _heat_maps(maps: AttentionMaps, rows: Axis, columns: Axis) -> list[HeatMap]:
    heat_map = partial(HeatMap, rows=rows, columns=columns)
    if np.allclose(maps.share, 1) and not maps.symbolic.any():
        note = "How alike the words are. This model has no symbolic part."
        return [heat_map("Vector", note, values=maps.vector.T)]
    mixing = "λ · vector + (1 − λ) · symbolic, on a √ scale."
    return [
        heat_map("Vector", "How alike the words are in context.", values=maps.vector.T),
        heat_map("Symbolic", "Whether they are the same word or value.", values=maps.symbolic.T),
        heat_map("Mixed", mixing, values=maps.mixed.T, by_square_root=True),
    ]


def marks_of(mismatches: Sequence[Mismatch], side: Literal["premise", "hypothesis"]) -> list[Mark]:
    """Numbered from 1, if there is more than one mismatch."""
    spans = [getattr(mismatch, side) for mismatch in mismatches]
    return [
        Mark(span.start, span.end, number if len(spans) > 1 else None)
        for number, span in enumerate(spans, 1)
        if span
    ]
