"""Revises the differences by what quantities mean: what follows goes, and the rest is named."""

from collections.abc import Iterator, Sequence
from itertools import islice

from more_itertools import duplicates_everseen, map_reduce

from lambda_nli.checking.mismatches.alignment import REACH, Alignment
from lambda_nli.checking.mismatches.differences import Certainty, Difference, WordRun, Words
from lambda_nli.checking.mismatches.phrases import DATE, NAME, NUMBER, WORD, Phrases
from lambda_nli.checking.mismatches.tags import Tag
from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.intervals import FRACTION, Quantity
from lambda_nli.text.quantities.pairing import follows
from lambda_nli.text.quantities.reading import read_quantities
from lambda_nli.text.quantities.relations import Relation, in_other_currencies, relation_between

_SAY_NOTHING = frozenset({
    Tag.DETERMINER, Tag.PREPOSITION, Tag.OF, Tag.BY, Tag.CONJUNCTION, Tag.COMMA, Tag.HYPHEN,
    Tag.FUNCTION_WORD,
})  # fmt: skip
_OF_WORDS = (NAME, WORD, "role", "negation")


class _Located:
    """A text's quantities among its tagged words, which may be split and ordered otherwise."""

    def __init__(self, text: Phrases, quantities: Sequence[Quantity]) -> None:
        self.quantities = quantities
        self._tags = text.words.tags
        spans = word_features(text.text).spans
        if spans == text.words.spans:
            self.runs = {n: WordRun(each.start, each.end - 1) for n, each in enumerate(quantities)}
        else:
            self.runs = _runs_by_offsets(text, quantities, spans)
        self._owners = {
            place: owner
            for owner, run in self.runs.items()
            for place in range(run.first, run.last + 1)
        }

    def among(self, words: Words | None) -> list[int]:
        """The first few quantities that these words touch."""
        places = range(words.first, words.last + 1) if words else ()
        return list(dict.fromkeys(self._owners[p] for p in places if p in self._owners))[:REACH]

    def around(self, words: Words | None) -> int | None:
        """The quantity that holds all these words, if one does."""
        owner = self._owners.get(words.first) if words else None
        return owner if words and self._owners.get(words.last) == owner else None

    def period(self, end: int) -> WordRun | None:
        """The words of both ends of "1991 to 1999", given one."""
        for first in (end, end - 1):
            if first in self.runs and first + 1 in self.runs:
                one, other = self.runs[first], self.runs[first + 1]
                is_one_period = self.quantities[first].period == self.quantities[first + 1].period
                if is_one_period and 0 < other.first - one.last <= 2:
                    return WordRun(one.first, other.last)
        return None

    def without(self, words: Words | None, dropped: set[int]) -> Words | None:
        """The words, less those at either end that are in the `dropped` quantities."""
        if words is None or not dropped:
            return words
        kept = [
            place
            for place in range(words.first, words.last + 1)
            if self._owners.get(place) not in dropped and self._tags[place] not in _SAY_NOTHING
        ]
        return WordRun(kept[0], kept[-1]) if kept else None


def _runs_by_offsets(
    text: Phrases, quantities: Sequence[Quantity], spans: Sequence[tuple[int, int]]
) -> dict[int, WordRun]:
    owner_at = {
        spans[word][0]: owner
        for owner, each in enumerate(quantities)
        for word in range(each.start, each.end)
    }
    runs: dict[int, WordRun] = {}
    for place, (start, _) in enumerate(text.words.spans):
        if start in owner_at and text.words.tags[place] != Tag.SEAM:
            first, last = runs.get(owner_at[start], (place, place - 1))
            if last == place - 1:
                runs[owner_at[start]] = WordRun(first, place)
    return runs


def revise_by_quantities(alignment: Alignment, differences: list[Difference]) -> list[Difference]:
    claimed = read_quantities(alignment.hypothesis.text)
    given = read_quantities(alignment.premise.text) if claimed else ()
    if not given:
        return differences
    premise = _Located(alignment.premise, given)
    hypothesis = _Located(alignment.hypothesis, claimed)
    revised = [_less_what_follows(each, premise, hypothesis) for each in differences]
    kept = _with_rivals([each for each in revised if each], premise, hypothesis, alignment)
    kept = _with_whole_quantities(kept, premise, hypothesis)
    paired = {
        own
        for each in kept
        if each.kind not in _OF_WORDS and premise.among(each.premise)
        for own in hypothesis.among(each.hypothesis)
    }
    open_ones = [own for own in hypothesis.runs if own not in paired]
    # Of two that overlap the first is kept, and "km" against "miles" says less than the whole.
    return [*_with_same_number(premise, hypothesis, open_ones), *kept]


def _less_what_follows(
    difference: Difference, premise: _Located, hypothesis: _Located
) -> Difference | None:
    theirs, ours = premise.among(difference.premise), hypothesis.among(difference.hypothesis)
    if difference.kind == "role" or not (theirs or ours):
        return difference
    if difference.hypothesis is None:  # the "no" of "no more than 5"
        given = [premise.quantities[place] for place in theirs]
        is_restated = any(
            follows(given, hypothesis.quantities, own) for own in islice(hypothesis.runs, REACH)
        )
        return None if is_restated else difference
    held, spent = set(), set()
    for own in ours:
        # The finders know which number stands in which slot, so their pairing comes first.
        here = [relation_between(premise.quantities[p], hypothesis.quantities[own]) for p in theirs]
        best = max(here, default=Relation.UNRELATED)
        is_unpaired = best is Relation.UNRELATED
        if best.holds or (is_unpaired and follows(premise.quantities, hypothesis.quantities, own)):
            held.add(own)
            spent |= {place for place, relation in zip(theirs, here, strict=True) if relation.holds}
    if held:
        own_rest = hypothesis.without(difference.hypothesis, held)
        their_rest = premise.without(difference.premise, spent)
        if own_rest is None:
            return None
        if their_rest is None:
            return Difference(Certainty.MAYBE_REWORDED, "added", None, own_rest)
        return difference._replace(premise=their_rest, hypothesis=own_rest)
    return difference


def _with_rivals(
    differences: list[Difference], premise: _Located, hypothesis: _Located, alignment: Alignment
) -> list[Difference]:
    """Pairs an added quantity with one that it conflicts with: "14 percent" and "half"."""
    added = {
        index: own
        for index, each in enumerate(differences)
        if each.premise is None and each.kind == "added"
        if (own := hypothesis.around(each.hypothesis)) is not None
    }
    if not added:
        return differences
    phrases = alignment.premise.phrases
    unmatched = [phrases[place] for place in alignment.free_places()]
    free = {p for each in unmatched if each.kind in (NUMBER, DATE) for p in premise.among(each)}
    free -= {place for each in differences for place in premise.among(each.premise)}
    paired = differences.copy()
    for index, own in islice(added.items(), REACH):
        claimed = hypothesis.quantities[own]
        rivals = [p for p in free if relation_between(premise.quantities[p], claimed).conflicts]
        if len(rivals) == 1 and not any(
            relation_between(premise.quantities[rivals[0]], each).holds
            for each in hypothesis.quantities
        ):
            free.remove(rivals[0])
            runs = premise.runs[rivals[0]], hypothesis.runs[own]
            paired[index] = Difference(differences[index].certainty, NUMBER, *runs)
    return paired


def _with_whole_quantities(
    differences: list[Difference], premise: _Located, hypothesis: _Located
) -> list[Difference]:
    """Names and widens a difference, unless another shares its quantity: "2 hours 5 minutes"."""
    numeric = {
        index: (premise.among(each.premise), hypothesis.among(each.hypothesis))
        for index, each in enumerate(differences)
        if each.kind in (NUMBER, DATE)
    }
    in_numbers = {own for _, ours in numeric.values() for own in ours}
    for index, each in enumerate(differences):  # "km" against "miles", or "BC" against "AD"
        place, own = premise.around(each.premise), hypothesis.around(each.hypothesis)
        if place is None or own is None:
            continue
        if each.kind in (NAME, WORD) and own not in in_numbers:
            numeric[index] = [place], [own]
    their_uses = [place for theirs, _ in numeric.values() for place in theirs]
    our_uses = [own for _, ours in numeric.values() for own in ours]
    shared = set(duplicates_everseen(their_uses)), set(duplicates_everseen(our_uses))
    widened = differences.copy()
    for index, (theirs, ours) in numeric.items():
        if len(theirs) == len(ours) == 1 and not (theirs[0] in shared[0] or ours[0] in shared[1]):
            widened[index] = _named(differences[index], premise, theirs[0], hypothesis, ours[0])
    return widened


def _named(
    difference: Difference, premise: _Located, place: int, hypothesis: _Located, own: int
) -> Difference:
    one, other = premise.quantities[place], hypothesis.quantities[own]
    runs = premise.runs[place], hypothesis.runs[own]
    certainty, is_numeric = difference.certainty, difference.kind in (NUMBER, DATE)
    if kind := _kind(one, other):
        return Difference(certainty if is_numeric else Certainty.CERTAIN, kind, *runs)
    if not (one.is_time and other.is_time):
        if is_numeric and _differ_in_form(one, other):
            return Difference(certainty, difference.kind, *runs)
        if not is_numeric and relation_between(one, other).conflicts:
            return Difference(Certainty.CERTAIN, NUMBER, *runs)
        return difference
    if one.period and not other.period and (period := premise.period(place)):
        is_within = relation_between(one, other) is Relation.WITHIN
        certainty = Certainty.PROBABLY_HARMLESS if is_within else certainty
        return Difference(certainty, DATE, period, runs[1])
    if is_numeric and not _differ_in_form(one, other):
        return difference._replace(kind=DATE)
    return Difference(certainty, DATE, *runs)


def _with_same_number(
    premise: _Located, hypothesis: _Located, open_ones: Sequence[int]
) -> Iterator[Difference]:
    """The finders compare numbers by their digits, so they take these for a match."""
    if not open_ones:
        return
    by_number = map_reduce(premise.runs, lambda place: _digits(premise.quantities[place]))
    for own in open_ones:
        claimed = hypothesis.quantities[own]
        places = by_number.get(_digits(claimed), [])[:REACH]
        if not places or premise.quantities[places[0]].readings == claimed.readings:
            continue
        places.sort(key=lambda place: -len(premise.quantities[place].counted & claimed.counted))
        for place in places:
            if kind := _kind(premise.quantities[place], claimed):
                if not follows(premise.quantities, hypothesis.quantities, own):
                    runs = premise.runs[place], hypothesis.runs[own]
                    yield Difference(Certainty.CERTAIN, kind, *runs)
                break


def _digits(quantity: Quantity) -> float:
    return abs(quantity.readings[0].number)


def _kind(premise: Quantity, hypothesis: Quantity) -> str | None:
    """What two quantities differ in, if it is not their digits."""
    relation = relation_between(premise, hypothesis)
    if relation.holds or relation is Relation.UNRELATED:
        return None
    one, other = premise.readings[0], hypothesis.readings[0]
    if in_other_currencies(premise, hypothesis):
        return "currency"
    if _digits(premise) != _digits(hypothesis):
        return None
    if one.number != other.number and not premise.is_time:
        return "sign"
    if relation is Relation.OTHER_UNIT or one.unit.scale != other.unit.scale:
        return "unit"
    return "bound" if one.bound is not other.bound else None


def _differ_in_form(premise: Quantity, hypothesis: Quantity) -> bool:
    """Whether the digits alone would mislead, as those of "14 km" and "over 20 miles" do."""
    one, other = premise.readings[0], hypothesis.readings[0]
    if one.unit.dimension != other.unit.dimension:
        return False
    return one.unit == FRACTION or (one.bound, one.unit.scale) != (other.bound, other.unit.scale)
