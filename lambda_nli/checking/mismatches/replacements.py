"""Finds what the hypothesis has in place of the premise's phrases, and what it adds."""

from collections.abc import Iterable, Iterator

from lambda_nli.checking.mismatches.alignment import Alignment, nearest
from lambda_nli.checking.mismatches.differences import Certainty, Difference, WordRun
from lambda_nli.checking.mismatches.phrases import (
    DATE,
    EDGE,
    NAME,
    NUMBER,
    PRONOUN,
    WORD,
    Phrase,
    fit,
    joined,
    shares_a_neighbour,
)
from lambda_nli.checking.mismatches.tags import Tag

_PARTY_MARKERS = frozenset({"", "to", "for", "with", "by"})
_JOINING_TAGS = frozenset({
    Tag.HYPHEN, Tag.DETERMINER, Tag.PREPOSITION, Tag.OF, Tag.BY, Tag.POSSESSIVE, Tag.CONJUNCTION,
    Tag.BE, Tag.AUXILIARY, Tag.IT, Tag.FUNCTION_WORD,
})  # fmt: skip


def find_altered(alignment: Alignment) -> Iterator[Difference]:
    """Partners that agree only in part: "3 March" and "5 March", or "$40" and "€40"."""
    premise, hypothesis = alignment.premise, alignment.hypothesis
    for place, partner in alignment.partners.items():
        ours, theirs = hypothesis.phrases[place], premise.phrases[partner]
        if ours.unit != theirs.unit and ours.unit and theirs.unit:
            yield Difference(Certainty.CERTAIN, _kind(theirs, ours), theirs, ours)
        elif ours.parts != theirs.parts and (extra := _parts_beyond(ours, theirs)):
            if not set(ours.parts).issuperset(theirs.parts):
                yield Difference(Certainty.CERTAIN, _kind(theirs, ours), theirs, ours)
            elif not extra <= premise.places.keys():
                yield Difference(Certainty.MAYBE_REWORDED, _kind(theirs, ours), theirs, ours)


def _parts_beyond(ours: Phrase, theirs: Phrase) -> set[str]:
    # "Doctor Lund" says no more than "Dr. Lund", whose honorific is its unit.
    return set(ours.parts).difference(theirs.parts, [theirs.unit])


def find_replaced(alignment: Alignment) -> Iterator[Difference]:
    """Pairs the phrases that have no partner. The hypothesis's last few are additions."""
    hypothesis = alignment.hypothesis.phrases
    unmatched = [place for place in range(len(hypothesis)) if place not in alignment.partners]
    new = _runs(hypothesis, unmatched)
    free = _runs(alignment.premise.phrases, alignment.free_places())
    free_places = list(free)
    offers = [
        (-score, abs(partner - alignment.expected[place]), place, partner)
        for place, ours in new.items()
        for partner in nearest(free_places, alignment.expected[place])
        if (score := _score(ours, free[partner], alignment))
    ]
    for _, _, place, partner in sorted(offers):
        if place in new and partner in free:
            ours, theirs = new.pop(place), free.pop(partner)
            # A pronoun may well stand for the name or noun on the other side.
            if (ours.kind == PRONOUN) == (theirs.kind == PRONOUN):
                certainty = _certainty(theirs, ours, alignment)
                yield Difference(certainty, _kind(theirs, ours), theirs, ours)
    yield from _additions(alignment, new.values())
    if free:
        yield from _displaced(alignment, free)


def _runs(phrases: list[Phrase], places: list[int]) -> dict[int, Phrase]:
    """The phrases by place, with neighbouring common words as one."""
    runs: dict[int, list[Phrase]] = {}
    run: list[Phrase] = []
    for place in places:
        phrase = phrases[place]
        if run and phrase.kind == WORD == run[-1].kind and phrase.first == run[-1].last + 1:
            run.append(phrase)
        else:
            run = runs[place] = [phrase]
    return {place: joined(run) for place, run in runs.items()}


def _score(ours: Phrase, theirs: Phrase, alignment: Alignment) -> int:
    """How well one phrase stands for the other; 0 if it does not."""
    slot = fit(ours, theirs)
    same_marker = ours.marker == theirs.marker
    is_anchored = slot > 2 * same_marker or same_marker and bool(ours.marker)
    if same_marker and not is_anchored:
        sides = ((theirs.left, ours.left), (theirs.right, ours.right))
        is_anchored = any(_are_rivals(*keys, alignment) for keys in sides)
    in_focus = theirs.sentence in alignment.focus
    if ours.kind == theirs.kind:
        if ours.kind in (WORD, PRONOUN):
            same_form = alignment.hypothesis.last_tag(ours) == alignment.premise.last_tag(theirs)
            suits, bonus = is_anchored, 1 + same_form
        elif ours.kind == NAME:
            suits = is_anchored or same_marker or {ours.marker, theirs.marker} <= _PARTY_MARKERS
            bonus = 4
        elif ours.kind == NUMBER:
            suits, bonus = (
                is_anchored or ours.unit == theirs.unit,
                3 + 3 * (ours.unit == theirs.unit),
            )
        else:
            suits, bonus = True, 4 + 2 * (ours.parts[0].isdigit() == theirs.parts[0].isdigit())
    else:
        kinds = {ours.kind, theirs.kind}
        comparable = kinds == {NUMBER, DATE} or not kinds & {NUMBER, DATE}
        suits, bonus = comparable and slot > 2 and same_marker, 0
    return 1 + slot + bonus + 3 * in_focus if suits else 0


def _are_rivals(their_key: str, our_key: str, alignment: Alignment) -> bool:
    """Whether each text has its key alone, so that one may have replaced the other."""
    return (
        EDGE not in (their_key, our_key)
        and their_key not in alignment.hypothesis.places
        and our_key not in alignment.premise.places
    )


def _kind(theirs: Phrase, ours: Phrase) -> str:
    # A name that opens a sentence may pass for a common word, and a number for a year.
    kinds = (theirs.kind, ours.kind)
    return next((kind for kind in (NUMBER, DATE, NAME) if kind in kinds), WORD)


def _certainty(theirs: Phrase, ours: Phrase, alignment: Alignment) -> Certainty:
    if ours.kind == theirs.kind != WORD or _kind(theirs, ours) == NUMBER:
        return Certainty.CERTAIN
    left, right = (theirs.left, ours.left), (theirs.right, ours.right)
    is_tight = theirs.marker == ours.marker and any(
        same[0] == same[1] and (other[0] == other[1] or _are_rivals(*other, alignment))
        for same, other in ((left, right), (right, left))
    )
    if is_tight and theirs.last - theirs.first == ours.last - ours.first:
        return Certainty.SAME_SLOT
    return (
        Certainty.SAME_SLOT
        if is_tight and _kind(theirs, ours) == NAME
        else Certainty.MAYBE_REWORDED
    )


def _additions(alignment: Alignment, phrases: Iterable[Phrase]) -> Iterator[Difference]:
    """Additions with only function words between them are one."""
    tags = alignment.hypothesis.words.tags
    additions: list[WordRun] = []
    for phrase in sorted(phrases, key=lambda phrase: phrase.first):
        if phrase.kind == PRONOUN:
            continue
        if additions and _JOINING_TAGS.issuperset(tags[additions[-1].last + 1 : phrase.first]):
            additions[-1] = WordRun(additions[-1].first, phrase.last)
        else:
            additions.append(WordRun(phrase.first, phrase.last))
    for addition in additions:
        yield Difference(Certainty.MAYBE_REWORDED, "added", None, addition)


def _displaced(alignment: Alignment, free: dict[int, Phrase]) -> Iterator[Difference]:
    """Phrases that the premise does have, but elsewhere: in their slot it has something else."""
    free_places, used = list(free), set()
    for place, partner in alignment.partners.items():
        ours, own = alignment.hypothesis.phrases[place], alignment.premise.phrases[partner]
        is_foreign = own.sentence not in alignment.focus
        if ours.kind in (WORD, PRONOUN) and not is_foreign:
            continue
        best, rival = 0 if is_foreign else fit(ours, own), None
        for candidate in nearest(free_places, alignment.expected[place]):
            theirs = free[candidate]
            if (
                theirs.kind in (ours.kind, PRONOUN)
                and theirs.marker == ours.marker
                and theirs.sentence in alignment.focus
                and theirs not in used
                and (shares_a_neighbour(ours, theirs) or is_foreign and ours.kind in (NUMBER, DATE))
                and (score := fit(ours, theirs)) > best
            ):
                best, rival = score, theirs
        if rival and rival.kind != PRONOUN:
            used.add(rival)
            yield Difference(Certainty.LIKELY, _kind(rival, ours), rival, ours)
