"""Finds two phrases that have changed places."""

from collections.abc import Iterator
from typing import NamedTuple

from lambda_nli.checking.mismatches.alignment import REACH, Alignment
from lambda_nli.checking.mismatches.differences import Certainty, Difference
from lambda_nli.checking.mismatches.phrases import DATE, NAME, NUMBER, WORD, Phrase, fit, joined
from lambda_nli.checking.mismatches.tags import (
    Tag,
)
from lambda_nli.text.english.symmetry import RECIPROCAL_VERBS, SYMMETRIC_TRANSITIVE_VERBS

_SYMMETRIC_VERBS = SYMMETRIC_TRANSITIVE_VERBS | RECIPROCAL_VERBS

# "gave Tom a book on Monday" is "gave a book to Tom Monday".
_OPTIONAL_MARKERS = frozenset({"", "to", "for", "on"})
_LEAST_GAIN = 2


class _Block(NamedTuple):
    """Phrases that stand together in both texts, such as "the old doctor"."""

    premise: Phrase
    hypothesis: Phrase
    start: int  # the places of its phrases in the premise
    end: int
    kept: int  # how alike its two slots are


def find_swaps(alignment: Alignment) -> Iterator[Difference]:
    moved = [block for block in _blocks(alignment) if _has_moved(block, alignment)]
    offers = [
        (one.premise.kind == WORD, -gain, place, other_place)
        for place, one in enumerate(moved)
        for other_place, other in enumerate(moved[place + 1 : place + 1 + REACH], place + 1)
        if (gain := _gain(one, other)) and not _are_listed_together(alignment, one, other)
    ]
    used: set[int] = set()
    for is_word, _, place, other_place in sorted(offers):
        # The words around two traded numbers seem to have been traded as well.
        if used.isdisjoint((place, other_place)) and not (is_word and used):
            used.update((place, other_place))
            one, other = moved[place], moved[other_place]
            kind = one.premise.kind if one.premise.kind in (NUMBER, DATE) else "role"
            certainty = _certainty(alignment, one, other)
            yield Difference(certainty, kind, other.premise, one.hypothesis)
            yield Difference(certainty, kind, one.premise, other.hypothesis)


def _blocks(alignment: Alignment) -> Iterator[_Block]:
    premise, hypothesis = alignment.premise.phrases, alignment.hypothesis.phrases
    runs: list[list[int]] = []  # each with its start in the hypothesis and premise, and its length
    in_order, previous = True, -1
    for place, ours in enumerate(hypothesis):
        partner = alignment.partners.get(place)
        if partner is None:
            continue
        theirs = premise[partner]
        in_order = in_order and partner > previous and ours.marker == theirs.marker
        previous = partner
        if (
            runs
            and (run := runs[-1])[0] + run[2] == place
            and run[1] + run[2] == partner
            and _adjoins(hypothesis[place - 1], ours)
            and _adjoins(premise[partner - 1], theirs)
        ):
            run[2] += 1
        else:
            runs.append([place, partner, 1])
    if in_order:
        return
    for place, partner, length in runs:
        ours = joined(hypothesis[place : place + length])
        theirs = joined(premise[partner : partner + length])
        yield _Block(theirs, ours, partner, partner + length, fit(ours, theirs))


def _adjoins(before: Phrase, phrase: Phrase) -> bool:
    gap = phrase.first - before.last
    return gap == 1 or gap == 2 and "of" in (before.marker, phrase.marker)


def _has_moved(block: _Block, alignment: Alignment) -> bool:
    ours, theirs = block.hypothesis, block.premise
    if ours.kind == theirs.kind != WORD and not _is_same_thing(ours, theirs):
        return False  # reported as a replacement
    forms = {alignment.hypothesis.last_tag(ours), alignment.premise.last_tag(theirs)}
    if ours.kind == theirs.kind == WORD and (Tag.PARTICIPLE in forms or len(forms) > 1):
        return False  # a verb, which has no role
    return (ours.marker, ours.left, ours.right) != (theirs.marker, theirs.left, theirs.right)


def _is_same_thing(one: Phrase, other: Phrase) -> bool:
    return set(one.parts) <= set(other.parts) or set(other.parts) <= set(one.parts)


def _gain(one: _Block, other: _Block) -> int:
    """How much better each block fits the other's slot than its own; 0 if it is no swap."""
    kinds = {one.premise.kind, other.premise.kind}
    if one.start == other.start or len(kinds) > 1 and kinds & {NUMBER, DATE}:
        return 0
    if not _have_traded_slots(one, other):
        return 0
    markers = [block.premise.marker for block in (one, other)]
    if (
        all(markers)
        and markers == [other.hypothesis.marker, one.hypothesis.marker] != markers[::-1]
    ):
        return _LEAST_GAIN  # "from Rome to Oslo" and "to Rome from Oslo"
    gains = (
        fit(one.hypothesis, other.premise) - one.kept,
        fit(other.hypothesis, one.premise) - other.kept,
    )
    # Rewording moves common words about far more than it moves names.
    least = 1 if WORD in kinds and NAME not in kinds else 0
    return sum(gains) if min(gains) >= least and sum(gains) >= _LEAST_GAIN else 0


def _have_traded_slots(one: _Block, other: _Block) -> bool:
    """`one` is the earlier in the hypothesis. Only order or a preposition can show a role."""
    if not _have_traded_markers(one, other):
        return one.premise.kind == other.premise.kind == NAME and one.start > other.end
    markers = {one.premise.marker, other.premise.marker}
    if len(markers) > 1 and not markers <= _OPTIONAL_MARKERS:
        return True
    # Something must lie between them, such as the verb. Neighbours have only been reordered.
    return one.start > other.end


def _have_traded_markers(one: _Block, other: _Block) -> bool:
    slots = ((one.hypothesis, other.premise), (other.hypothesis, one.premise))
    markers = [{ours.marker, theirs.marker} for ours, theirs in slots]
    return all(len(both) == 1 or both <= _OPTIONAL_MARKERS for both in markers)


def _between(one: _Block, other: _Block) -> range:
    """The premise's places after the earlier block, up to the first of the later one."""
    start, end = min(one.end, other.end), max(one.start, other.start) + 1
    return range(start, min(end, start + 2 * REACH))


def _are_listed_together(alignment: Alignment, one: _Block, other: _Block) -> bool:
    phrases = alignment.premise.phrases
    # A noun whose count has been replaced is still an item of its list.
    return all(
        phrases[place].link
        or phrases[place - 1].kind == NUMBER
        and place - 1 not in alignment.taken
        for place in _between(one, other)
    )


def _certainty(alignment: Alignment, one: _Block, other: _Block) -> Certainty:
    between = [alignment.premise.phrases[place] for place in _between(one, other)]
    if len(between) == 2 and (
        between[0].parts[-1] in _SYMMETRIC_VERBS or between[1].marker == "with"
    ):
        return Certainty.PROBABLY_HARMLESS  # "Ada met Tom", "Ada danced with Tom"
    # With other prepositions the verb may be a converse: "bought from" and "sold to".
    return Certainty.CERTAIN if _have_traded_markers(one, other) else Certainty.LIKELY
