"""Relates all the quantities of a pair, and gives each word its features."""

from collections.abc import Sequence
from typing import NamedTuple

from lambda_nli.text.quantities.arithmetic import derivations
from lambda_nli.text.quantities.intervals import APPROXIMATE, Bound, Quantity
from lambda_nli.text.quantities.relations import Relation, in_other_currencies, relation_between

# Past these, only equal quantities are found, so that the time stays linear.
_MOST_IN_PREMISE = 128
_MOST_IN_HYPOTHESIS = 24
_NEAR_A_POINT = (Bound.EXACT, *APPROXIMATE)


class Related(NamedTuple):
    """For each quantity of one side."""

    relations: list[Relation]  # its best, always from premise to hypothesis
    links: list[int]  # equal on both sides where one follows from the other; else 0


class QuantityIds(NamedTuple):
    """The same for each word of one side, with 0 outside quantities."""

    relations: bytes
    links: Sequence[int]


def relate(premise: Sequence[Quantity], hypothesis: Sequence[Quantity]) -> tuple[Related, Related]:
    given, claimed = (
        Related([Relation.UNRELATED] * len(side), [0] * len(side)) for side in (premise, hypothesis)
    )
    if not (premise and hypothesis):
        return given, claimed
    is_long = len(premise) > _MOST_IN_PREMISE or len(hypothesis) > _MOST_IN_HYPOTHESIS
    holding = _equal_pairs(premise, hypothesis) if is_long else []
    premise = premise[:_MOST_IN_PREMISE]
    for own, quantity in enumerate(hypothesis[:_MOST_IN_HYPOTHESIS]):
        found = _counterparts(premise, quantity)
        claimed.relations[own] = _best(found, quantity)
        for place, relation in found.items():
            given.relations[place] = max(given.relations[place], relation)
            if relation.holds:
                holding.append((relation, place, own))
    for number, (relation, place, own) in enumerate(sorted(holding, reverse=True), start=1):
        if relation is Relation.EQUAL:
            given.relations[place] = claimed.relations[own] = relation
        link = given.links[place] or claimed.links[own] or number
        given.links[place] = given.links[place] or link
        claimed.links[own] = claimed.links[own] or link
    if len(premise) > 1 or len(premise[0].readings) > 1:
        _mark_derived(premise, hypothesis, given, claimed)
    return given, claimed


def follows(premise: Sequence[Quantity], hypothesis: Sequence[Quantity], own: int) -> bool:
    """Whether one quantity of the hypothesis holds. Past the first few, none is said to."""
    if own >= _MOST_IN_HYPOTHESIS:
        return False
    claimed = hypothesis[own]
    return _best(_counterparts(premise[:_MOST_IN_PREMISE], claimed), claimed).holds


def _counterparts(premise: Sequence[Quantity], claimed: Quantity) -> dict[int, Relation]:
    """The relations to the premise's quantities that may measure the same thing, by their places.

    "More than 100 deaths" is held against "30 deaths", and then not against "1,200 cases".
    """
    found: dict[int, Relation] = {
        place: relation
        for place, given in enumerate(premise)
        if (relation := relation_between(given, claimed)) is not Relation.UNRELATED
    }
    if len(found) < 2:
        return found
    if claimed.counted:
        found = _counting_the_same(found, premise, claimed)
    if Relation.OTHER_UNIT not in found.values():
        return found
    # "$4m" is a changed "£4m", though a "£2m" nearby is compatible with it at some rate.
    return {
        place: relation
        for place, relation in found.items()
        if relation is not Relation.COMPATIBLE or not in_other_currencies(premise[place], claimed)
    }


def _counting_the_same(
    found: dict[int, Relation], premise: Sequence[Quantity], claimed: Quantity
) -> dict[int, Relation]:
    shared = {place: len(premise[place].counted & claimed.counted) for place in found}
    most = max(shared.values())
    if not most:
        return found
    return {
        place: relation
        for place, relation in found.items()
        if shared[place] == most
        or (not premise[place].counted and premise[place].readings[0].step >= 1)
        or (relation.holds and claimed.readings[0].bound in _NEAR_A_POINT)
        or relation is Relation.EQUAL
    }


def _best(found: dict[int, Relation], claimed: Quantity) -> Relation:
    best = max(found.values(), default=Relation.UNRELATED)
    is_wide = best is Relation.FOLLOWS and claimed.readings[0].bound not in _NEAR_A_POINT
    is_disputed = is_wide and any(
        each.conflicts or each is Relation.WITHIN for each in found.values()
    )
    return Relation.MIXED if is_disputed else best


def _equal_pairs(
    premise: Sequence[Quantity], hypothesis: Sequence[Quantity]
) -> list[tuple[Relation, int, int]]:
    in_premise = {each.readings: place for place, each in enumerate(premise)}
    in_hypothesis = {each.readings: place for place, each in enumerate(hypothesis)}
    pairs = {(place, in_hypothesis.get(each.readings)) for place, each in enumerate(premise)}
    back = {(in_premise.get(each.readings), place) for place, each in enumerate(hypothesis)}
    return [
        (Relation.EQUAL, place, own)
        for place, own in (*pairs, *back)
        if place is not None and own is not None
    ]


def _mark_derived(
    premise: Sequence[Quantity], hypothesis: Sequence[Quantity], given: Related, claimed: Related
) -> None:
    unexplained = [
        own
        for own, quantity in enumerate(hypothesis[:_MOST_IN_HYPOTHESIS])
        if claimed.relations[own] < Relation.DERIVED and not quantity.is_time
        if quantity.readings[0].bound in _NEAR_A_POINT
    ]
    if not unexplained:
        return
    for result, terms in derivations(premise):
        for own in unexplained:
            quantity = hypothesis[own]
            is_alike = any(result.unit.dimension == r.unit.dimension for r in quantity.readings)
            if (
                is_alike
                and relation_between(Quantity(0, 0, (result,)), quantity) > Relation.ROUNDED
            ):
                claimed.relations[own] = Relation.DERIVED
                for place in terms:
                    given.relations[place] = max(given.relations[place], Relation.DERIVED)


def quantity_ids(
    premise: Sequence[Quantity], hypothesis: Sequence[Quantity], lengths: tuple[int, int]
) -> list[QuantityIds]:
    """For the premise and for the hypothesis, which have `lengths` words."""
    if not (premise or hypothesis):
        return [QuantityIds(bytes(length), bytes(length)) for length in lengths]
    ids = []
    sides = premise, hypothesis
    for quantities, related, length in zip(sides, relate(*sides), lengths, strict=True):
        relations, links = bytearray(length), [0] * length
        for quantity, relation, link in zip(quantities, *related, strict=True):
            for place in range(quantity.start, quantity.end):
                relations[place], links[place] = relation, link
        ids.append(QuantityIds(bytes(relations), links))
    return ids
