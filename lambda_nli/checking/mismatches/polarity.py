"""Finds the function words that turn a statement around: negations and opposites."""

from collections import Counter
from collections.abc import Iterator

from lambda_nli.checking.mismatches.alignment import Alignment
from lambda_nli.checking.mismatches.differences import Certainty, Difference, WordRun
from lambda_nli.checking.mismatches.phrases import EDGE, Negation, Phrases
from lambda_nli.checking.mismatches.tags import (
    Tag,
)
from lambda_nli.text.english.function_words import OPPOSITES

_HAS_OPPOSITE = frozenset(word for pair in OPPOSITES for word in pair)


def find_negations(alignment: Alignment) -> Iterator[Difference]:
    premise, hypothesis = alignment.premise, alignment.hypothesis
    if not premise.negations and not hypothesis.negations:
        return
    used = alignment.focus | {premise.phrases[place].sentence for place in alignment.taken}
    theirs = [negation for negation in premise.negations if negation.sentence in used]
    theirs, ours = _unshared(theirs, hypothesis.negations), _unshared(hypothesis.negations, theirs)
    ranked = [(_certainty(negation, hypothesis), negation) for negation in theirs]
    ranked.sort(key=lambda both: both[0], reverse=True)
    for negation in ours:
        # Two may cancel out, as in "No dog barked" and "The dog did not bark".
        weakest = Certainty.CERTAIN if negation.scope in premise.places else Certainty.LIKELY
        if ranked and ranked[-1][0] <= weakest:
            ranked.pop()
        else:
            yield Difference(Certainty.CERTAIN, "negation", None, negation)
    for certainty, negation in ranked:
        yield Difference(certainty, "negation", negation, None)


def _certainty(negation: Negation, hypothesis: Phrases) -> Certainty:
    """How surely a negation in the premise bears on what the hypothesis says."""
    if negation.scope in hypothesis.places:
        return Certainty.CERTAIN
    is_near = negation.subject == EDGE or negation.subject in hypothesis.places
    return Certainty.LIKELY if is_near else Certainty.PROBABLY_HARMLESS


def _unshared(negations: list[Negation], others: list[Negation]) -> list[Negation]:
    scopes = Counter(negation.scope for negation in others)
    unshared = []
    for negation in negations:
        scopes[negation.scope] -= 1
        if scopes[negation.scope] < 0:
            unshared.append(negation)
    return unshared


def find_opposites(alignment: Alignment) -> Iterator[Difference]:
    """One word in each text alone, beside the same word: "before lunch" and "after lunch"."""
    premise, hypothesis = alignment.premise, alignment.hypothesis
    theirs = _HAS_OPPOSITE.intersection(premise.words.keys)
    ours = _HAS_OPPOSITE.intersection(hypothesis.words.keys)
    if ours <= theirs or theirs <= ours:
        return
    for pair in OPPOSITES:
        for their_word, our_word in (pair, pair[::-1]):
            if their_word in theirs - ours and our_word in ours - theirs:
                their_place = premise.words.keys.index(their_word)
                our_place = hypothesis.words.keys.index(our_word)
                if _neighbour(premise, their_place) & _neighbour(hypothesis, our_place):
                    runs = WordRun(their_place, their_place), WordRun(our_place, our_place)
                    yield Difference(Certainty.SAME_SLOT, "word", *runs)


def _neighbour(text: Phrases, place: int) -> set[tuple[str, str]]:
    """The next word that is no article or, at the end of a sentence, the word before."""
    tags, keys, _ = text.words
    after = place + 1 + tags.startswith(Tag.DETERMINER, place + 1)
    if after < len(keys) and tags[after] not in (Tag.SENTENCE_END, Tag.SEAM):
        return {("after", keys[after])}
    return {("before", keys[place - 1] if place else EDGE)}
