"""Chooses a suite's pairs from the candidates, by their kinds and sentences alone."""

import random
from collections import Counter, defaultdict
from collections.abc import Iterable

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.auditing.candidates import PAIRS_PER_SENTENCE_AND_KIND, Candidate
from lambda_nli.evaluation.auditing.kinds import CHANGING_KINDS, KEEPING_KINDS, KINDS
from lambda_nli.generators.kinds import Label
from lambda_nli.generators.splits import stable_hash

PAIRS_PER_KIND = 70
# Keeps memory flat on a text of any size.
_POOL_PER_KIND = 1500


def balanced_pairs(candidates: Iterable[Candidate], seed: int) -> list[Pair]:
    """Up to `PAIRS_PER_KIND` of each kind, of which exactly half keep the meaning."""
    chooser = _Chooser(_pools(candidates, random.Random(seed)))
    sides = [[kind.name for kind in side] for side in (CHANGING_KINDS, KEEPING_KINDS)]
    while True:
        changing, keeping = map(chooser.next_of, sides)
        if changing is None or keeping is None:
            return [_as_pair(each) for kind in KINDS for each in chooser.chosen[kind]]
        chooser.take(changing)
        chooser.take(keeping)


def _pools(candidates: Iterable[Candidate], rng: random.Random) -> dict[str, list[Candidate]]:
    """A uniform sample of each kind, in random order."""
    pools: dict[str, list[Candidate]] = defaultdict(list)
    offered: Counter[str] = Counter()
    for candidate in candidates:
        pool = pools[candidate.kind]
        offered[candidate.kind] += 1
        if len(pool) < _POOL_PER_KIND:
            pool.append(candidate)
        elif (place := rng.randrange(offered[candidate.kind])) < len(pool):
            pool[place] = candidate
    for pool in pools.values():
        rng.shuffle(pool)
    return pools


class _Chooser:
    def __init__(self, pools: dict[str, list[Candidate]]) -> None:
        self.chosen: dict[str, list[Candidate]] = defaultdict(list)
        self._pools = pools
        self._by_sentence: Counter[tuple[str, str]] = Counter()
        self._by_edit: Counter[tuple[str, str]] = Counter()
        self._by_source: Counter[tuple[str, str]] = Counter()
        self._by_label: Counter[tuple[str, bool]] = Counter()

    def next_of(self, kinds: list[str]) -> Candidate | None:
        """The best candidate of the smallest kind that can still grow."""
        open_kinds = [kind for kind in kinds if self._pools[kind]]
        if not open_kinds:
            return None
        smallest = min(open_kinds, key=lambda kind: len(self.chosen[kind]))
        return min(self._pools[smallest], key=self._cost)

    def take(self, taken: Candidate) -> None:
        kind = taken.kind
        self.chosen[kind].append(taken)
        self._by_sentence[kind, taken.sentence] += 1
        self._by_edit[kind, taken.pair.kind.name] += 1
        self._by_source[kind, taken.source] += 1
        self._by_label[taken.sentence, _is_entailed(taken)] += 1
        has_room = len(self.chosen[kind]) < PAIRS_PER_KIND
        self._pools[kind] = [
            each
            for each in self._pools[kind]
            if has_room
            and each.pair.premise != taken.pair.premise
            and self._by_sentence[kind, each.sentence] < PAIRS_PER_SENTENCE_AND_KIND
        ]

    def _cost(self, candidate: Candidate) -> tuple[int, ...]:
        """A kind spreads over sentences, and a sentence over labels, so wording gives no hint."""
        kind, sentence, entailed = candidate.kind, candidate.sentence, _is_entailed(candidate)
        alike, unlike = (self._by_label[sentence, side] for side in (entailed, not entailed))
        return (
            self._by_sentence[kind, sentence],
            self._by_edit[kind, candidate.pair.kind.name],
            alike - unlike,
            self._by_source[kind, candidate.source],
            alike,
        )


def _is_entailed(candidate: Candidate) -> bool:
    return candidate.pair.kind.label is Label.ENTAILMENT


def _as_pair(candidate: Candidate) -> Pair:
    pair = candidate.pair
    fields = {
        "kind": candidate.kind,
        "source": candidate.source,
        "template_id": stable_hash(candidate.sentence).hex(),
    }
    return Pair(pair.premise, pair.hypothesis, pair.kind.label.value, fields=fields)
