"""A model whose answers can be foreseen, for testing what is built around a model."""

import re

import numpy as np

from lambda_nli.checking.model import NliModel

LABELS = ("contradiction", "entailment", "neutral")


class Literalist:
    """Entailed if the premise has the hypothesis's words in order. All else is a contradiction,
    as models trained on SNLI tend to say."""

    def __init__(self, limit=10_000, labels=LABELS):
        self.limit, self.labels, self.pairs = limit, labels, []

    def fits(self, premise, hypothesis):
        return len(premise) + len(hypothesis) <= self.limit

    def logits(self, pairs):
        self.pairs += pairs
        logits = np.zeros((len(pairs), len(self.labels)), dtype=np.float32)
        for row, pair in zip(logits, pairs, strict=True):
            premise, hypothesis = (iter(re.findall(r"\w+", text.lower())) for text in pair)
            row[int(all(word in premise for word in hypothesis))] = 6
        return logits


def literal_model(**options):
    return NliModel(Literalist(**options))


def filler(sentences):
    return " ".join(f"Crate {n} left the depot with cargo{n} aboard." for n in range(sentences))
