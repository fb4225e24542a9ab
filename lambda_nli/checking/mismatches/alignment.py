"""Finds the premise's phrase that each phrase of the hypothesis repeats, in whole or in part."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence

from lambda_nli.checking.mismatches.phrases import NAME, NUMBER, Phrase, Phrases, fit

# No phrase is compared with more than twice this many others, so the work grows linearly.
REACH = 8


def nearest(places: Sequence[int], expected: int) -> Sequence[int]:
    if len(places) <= 2 * REACH:
        return places
    start = max(0, bisect_left(places, expected) - REACH)
    return places[start : start + 2 * REACH]


class Alignment:
    """Phrases go by their places in the two lists."""

    def __init__(self, premise: Phrases, hypothesis: Phrases) -> None:
        self.premise = premise
        self.hypothesis = hypothesis
        self.focus = _sentences_in_question(premise, hypothesis)
        self.partners: dict[int, int] = {}  # for the hypothesis's phrases
        self.expected: list[int] = []  # for each of those, roughly where its partner would be
        self.taken: set[int] = set()  # the premise's phrases that are spoken for
        self._settle(self._match_the_obvious())

    def free_places(self) -> list[int]:
        """The premise's unmatched phrases, in sentences that the hypothesis draws on."""
        phrases = self.premise.phrases
        free = [place for place in range(len(phrases)) if place not in self.taken]
        if self.premise.sentences == 1:
            return free
        used = self.focus | {phrases[place].sentence for place in self.taken}
        return [place for place in free if phrases[place].sentence in used]

    def _match_the_obvious(self) -> list[int]:
        """Matches the words that occur once on each side, and returns the rest."""
        premise, own_places = self.premise, self.hypothesis.places
        rest, expected = [], 0
        for place, phrase in enumerate(self.hypothesis.phrases):
            key = phrase.parts[-1]
            found = premise.places.get(key, [])
            is_unique = len(found) == 1 == len(own_places[key])
            if is_unique and premise.phrases[found[0]].parts == phrase.parts:
                self.partners[place] = expected = found[0]
            elif found or len(phrase.parts) > 1:
                rest.append(place)
            self.expected.append(expected)
            expected += 1
        self.taken.update(self.partners.values())
        return rest

    def _settle(self, places: list[int]) -> None:
        offers = sorted(offer for place in places for offer in self._offers(place))
        for *_, place, partner, _ in offers:
            if place not in self.partners and partner not in self.taken:
                self.partners[place] = partner
                ours, theirs = self.hypothesis.phrases[place], self.premise.phrases[partner]
                # The "new" of "new jersey" does not account for "New York".
                if ours.kind == theirs.kind or theirs.parts[-1] in ours.parts:
                    self.taken.add(partner)
        for *_, place, partner, is_contained in offers:
            if is_contained:  # the hypothesis names it more often than the premise does
                self.partners.setdefault(place, partner)

    def _offers(self, place: int) -> list[tuple[int, int, int, int, bool]]:
        """Possible partners, to be sorted with the best first."""
        phrase, expected = self.hypothesis.phrases[place], self.expected[place]
        parts = set(phrase.parts)
        candidates = {
            partner
            for part in phrase.parts[-REACH:]
            for partner in nearest(self.premise.places.get(part, ()), expected)
        }
        offers = []
        for partner in candidates:
            other = self.premise.phrases[partner]
            is_contained = _contains(self.premise, partner, parts)
            score = fit(phrase, other) + 8 * (other.sentence in self.focus) + 16 * is_contained
            score += phrase.parts == other.parts
            offers.append((-score, abs(partner - expected), place, partner, is_contained))
        return offers


def _contains(text: Phrases, place: int, parts: set[str]) -> bool:
    own = text.phrases[place].parts
    return len(parts) <= len(own) and parts.issubset(own)


def _sentences_in_question(premise: Phrases, hypothesis: Phrases) -> set[int]:
    """For each sentence of the hypothesis, the premise's sentence that is most like it."""
    if premise.sentences == 1:
        return {0}
    votes: dict[int, Counter[int]] = {}
    for place, phrase in enumerate(hypothesis.phrases):
        best: dict[int, int] = {}
        for partner in nearest(premise.places.get(phrase.parts[-1], ()), place):
            other = premise.phrases[partner]
            best[other.sentence] = max(best.get(other.sentence, 0), _vote(phrase, other))
        if best:
            votes.setdefault(phrase.sentence, Counter()).update(best)
    return {tally.most_common(1)[0][0] for tally in votes.values()} or {0}


def _vote(phrase: Phrase, other: Phrase) -> int:
    # Who a sentence is about says more than a number, which may be the very thing in dispute.
    return {NAME: 14, NUMBER: 8}.get(phrase.kind, 10) + fit(phrase, other)
