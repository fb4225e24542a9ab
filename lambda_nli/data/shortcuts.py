"""How well cheap tricks tell a set's entailed pairs from the rest."""

import hashlib
import random
import re
from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial

import numpy as np

from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import LambdaNliError

FOLDS = 5
CLASSIFIER_PAIRS_PER_SIDE = 25_000

_WORD = re.compile(r"\w+")
# Each trick's columns in what `_measure` returns.
_MEASURES = {
    "string_equality": [0],
    "bag_of_words_equality": [1],
    "word_overlap": [2],
    "length_difference": [3, 4],
}
# Fits on training features and answers, and predicts for held-out features.
_Learner = Callable[..., np.ndarray]


@dataclass(frozen=True)
class ShortcutReport:
    balanced_accuracy: dict[str, float]
    """By trick: 0.5 is chance, and 1 means that the trick solves the set."""
    exact_copy_share: float
    """Of the entailed pairs."""
    folds_split_by: str
    classifier_pairs: int
    """How many pairs the hypothesis-only score rests on. The other scores use them all."""


def score_shortcuts(pairs: Iterable[Pair]) -> ShortcutReport:
    table = _Table(pairs)
    folds = _assign_folds(table.groups, table.entailed, table.grouped_by)
    score = partial(_held_out_accuracy, _best_threshold, table.entailed, folds)
    scores = {trick: score(table.measures[:, columns]) for trick, columns in _MEASURES.items()}
    rows = [row for row, _ in table.sample]
    words = _word_features([hypothesis for _, hypothesis in table.sample])
    scores["hypothesis_only"] = _held_out_accuracy(
        _classify, table.entailed[rows], folds[rows], words
    )
    copies = table.measures[table.entailed, _MEASURES["string_equality"]].mean(dtype=float)
    return ShortcutReport(scores, round(float(copies), 4), table.grouped_by, len(rows))


class _Table:
    """A few numbers for each pair and a seeded sample of hypotheses, gathered in one pass."""

    def __init__(self, pairs: Iterable[Pair]) -> None:
        measures, groups, entailed = array("f"), array("Q"), array("b")
        samples = {True: _Reservoir(), False: _Reservoir()}
        self.grouped_by = "premise"
        for row, pair in enumerate(pairs):
            group = pair.fields.get("template_id")
            if group in (None, ""):
                group = pair.premise
            else:
                self.grouped_by = "template_id"
            groups.append(_hash(str(group)))
            measures.extend(_measure(pair))
            entailed.append(pair.label == ENTAILMENT)
            samples[pair.label == ENTAILMENT].offer((row, pair.hypothesis))
        self.measures = np.asarray(measures).reshape(-1, sum(map(len, _MEASURES.values())))
        self.groups = np.asarray(groups)
        self.entailed = np.asarray(entailed, dtype=bool)
        self.sample = sorted(samples[True].kept + samples[False].kept)


class _Reservoir:
    def __init__(self) -> None:
        self.kept: list[tuple[int, str]] = []
        self._offered = 0
        self._random = random.Random(0)

    def offer(self, item: tuple[int, str]) -> None:
        self._offered += 1
        if len(self.kept) < CLASSIFIER_PAIRS_PER_SIDE:
            self.kept.append(item)
        elif (slot := self._random.randrange(self._offered)) < len(self.kept):
            self.kept[slot] = item


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.blake2b(text.encode(errors="replace"), digest_size=8).digest())


def _measure(pair: Pair) -> tuple[float, ...]:
    premise = _WORD.findall(pair.premise.lower())
    hypothesis = _WORD.findall(pair.hypothesis.lower())
    shared = sum(map(set(premise).__contains__, hypothesis))
    extra_words = len(hypothesis) - len(premise)
    return (
        pair.premise == pair.hypothesis,
        extra_words == 0 and sorted(premise) == sorted(hypothesis),
        shared / max(len(hypothesis), 1),
        extra_words,
        abs(extra_words),
    )


def _assign_folds(groups: np.ndarray, entailed: np.ndarray, grouped_by: str) -> np.ndarray:
    """Each row's fold. A group is never divided, and every fold leaves both sides to fit on."""
    _, group_of_row = np.unique(groups, return_inverse=True)
    has_entailed = np.bincount(group_of_row, weights=entailed) > 0
    has_other = np.bincount(group_of_row, weights=~entailed) > 0
    if min(has_entailed.sum(), has_other.sum()) < 2:
        raise LambdaNliError(
            "scoring shortcuts needs both entailed pairs and others, "
            f"each with two or more different values of {grouped_by}"
        )
    # Dealt in turn: the groups without entailed pairs, the mixed ones, then the rest.
    order = np.argsort(has_entailed.astype(int) - has_other, kind="stable")
    return (np.argsort(order) % FOLDS)[group_of_row]


def _held_out_accuracy(
    learner: _Learner, entailed: np.ndarray, folds: np.ndarray, features: np.ndarray
) -> float:
    guesses = np.zeros_like(entailed)
    for fold in np.unique(folds):
        fit, held_out = folds != fold, folds == fold
        # A sample of a very lopsided set can leave just one side to fit on.
        if entailed[fit].any() and not entailed[fit].all():
            guesses[held_out] = learner(features[fit], entailed[fit], features[held_out])
    accuracy = float(guesses[entailed].mean() + 1 - guesses[~entailed].mean()) / 2
    # A trick that is reliably wrong is as useful as one that is reliably right.
    return round(max(accuracy, 1 - accuracy), 4)


def _best_threshold(measures: np.ndarray, entailed: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    """Applies the measure, threshold and direction with the best balanced accuracy."""
    weights = np.where(entailed, 1 / entailed.sum(), -1 / (~entailed).sum())
    best_gain, guesses = 1e-9, np.zeros(len(unseen), dtype=bool)
    for seen_values, unseen_values in zip(measures.T, unseen.T, strict=True):
        values, position = np.unique(seen_values, return_inverse=True)
        # The gain over chance from calling every value up to this one entailed.
        gains = np.cumsum(np.bincount(position, weights=weights))
        cut = int(np.abs(gains).argmax())
        if abs(gains[cut]) > best_gain:
            best_gain = abs(gains[cut])
            guesses = (unseen_values <= values[cut : cut + 2].mean()) == (gains[cut] > 0)
    return guesses


def _word_features(hypotheses: list[str]) -> np.ndarray:
    from sklearn.feature_extraction.text import HashingVectorizer

    # Hashing learns nothing from the held-out folds, unlike a vocabulary.
    vectorizer = HashingVectorizer(
        token_pattern=r"\w+|[^\w\s]", ngram_range=(1, 2), n_features=1 << 19, binary=True
    )
    return vectorizer.transform(hypotheses)


def _classify(words: np.ndarray, entailed: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    from sklearn.linear_model import LogisticRegression

    model = LogisticRegression(
        C=4, solver="liblinear", dual=True, class_weight="balanced", max_iter=1000, random_state=0
    )
    return model.fit(words, entailed).predict(unseen)
