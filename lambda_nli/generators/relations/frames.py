"""Fills the wordings. Each draw gives pairs of several labels with one premise."""

import random
from collections.abc import Callable, Iterator

from lambda_nli.generators import gazetteer
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.numbers import SPELLED
from lambda_nli.generators.relations import wordings
from lambda_nli.generators.templates import GeneratedPair

_ABOVE = ("more than", "over", "at least")
_BELOW = ("fewer than", "less than", "under", "at most")


def converses(fillers: Fillers) -> Iterator[GeneratedPair]:
    rng = fillers.rng
    casts = (
        (wordings.BETWEEN_PARTIES, _party),
        (wordings.BETWEEN_FIRMS, Fillers.organisation),
        (wordings.BETWEEN_PLACES, rng.choice((Fillers.city, Fillers.country))),
    )
    [(groups, draw)] = rng.choices(casts, [len(groups) + 1 for groups, _ in casts])
    group, slots = rng.choice(groups), _slots(fillers, draw)
    claim = rng.choice(group)
    claims = {
        Kind("converse", Label.ENTAILMENT): claim.format(**slots),
        Kind("converse_switched", Label.CONTRADICTION): claim.format(**_switched(slots)),
    }
    return _in_a_setting(rng.choice(group).format(**slots), claims, fillers)


def both_ways(fillers: Fillers) -> Iterator[GeneratedPair]:
    rng = fillers.rng
    group, slots = rng.choice(wordings.BOTH_WAYS), _slots(fillers, _person)
    claim, switched = rng.choice(group), _switched(slots)
    renamed = switched | {rng.choice("xy"): slots["who"]}
    claims = {
        Kind("both_ways", Label.ENTAILMENT): claim.format(**switched),
        Kind("both_ways_name_changed", Label.CONTRADICTION): claim.format(**renamed),
    }
    return _in_a_setting(rng.choice(group).format(**slots), claims, fillers)


def counts(fillers: Fillers) -> Iterator[GeneratedPair]:
    """One count out of two, with its own noun or owner, or with the other's."""
    rng, slots = fillers.rng, _slots(fillers, _party)
    verb, nouns = rng.choice(wordings.HAVING), rng.sample(wordings.COUNTED, 2)
    numbers, owners = rng.sample(range(2, rng.choice((12, 100, 900))), 2), [slots["x"], slots["y"]]
    first, second = (f"{_written(n, rng)} {noun}" for n, noun in zip(numbers, nouns, strict=True))
    if rng.random() < 0.6:
        owners[1] = owners[0]
        premise = f"{owners[0]} {verb} {first} and {second}"
    else:
        nouns[1] = nouns[0]
        second = f"{_written(numbers[1], rng)} {nouns[1]}"
        joint = rng.choice((" and", ", while", ", and", ", but"))
        premise = f"{owners[0]} {verb} {first}{joint} {owners[1]} {verb} {second}"
    own = rng.randrange(2)
    right, wrong = (
        f"{owners[own]} {verb} {_written(numbers[place], rng)} {nouns[own]}"
        for place in (own, 1 - own)
    )
    claims = {
        Kind("count_picked", Label.ENTAILMENT): right,
        Kind("count_mixed_up", Label.CONTRADICTION): wrong,
    }
    return _in_a_setting(premise, claims, fillers)


def bounds(fillers: Fillers) -> Iterator[GeneratedPair]:
    rng = fillers.rng
    step = rng.choice((1, 1, 5, 10, 100))
    low, high = sorted(step * number for number in rng.sample(range(2, 20), 2))
    frame = (
        f"{_party(fillers, '')} {rng.choice(wordings.HAVING)} {{}} {rng.choice(wordings.COUNTED)}"
    )
    count, bound, true, false = rng.choice(
        ((high, low, _ABOVE, _BELOW), (low, high, _BELOW, _ABOVE))
    )
    stated = f"{rng.choice(true)} {count}" if rng.random() < 0.3 else str(count)
    claims = {
        Kind("bound_met", Label.ENTAILMENT): frame.format(f"{rng.choice(true)} {bound}"),
        Kind("bound_broken", Label.CONTRADICTION): frame.format(f"{rng.choice(false)} {bound}"),
    }
    return _in_a_setting(frame.format(stated), claims, fillers)


def hedges(fillers: Fillers) -> Iterator[GeneratedPair]:
    rng, slots = fillers.rng, _slots(fillers, _party)
    plain, past = (form.format(**slots) for form in rng.choice(wordings.DEEDS))
    for label, choices in wordings.HEDGES.items():
        claims = {Kind(f"hedge_{label}", Label(label)): f"{slots['x']} {past}"}
        yield from _in_a_setting(f"{slots['x']} {rng.choice(choices)} {plain}", claims, fillers)


def _person(fillers: Fillers, avoid: str) -> str:
    return fillers.rng.choice((fillers.given_name, fillers.given_name, fillers.full_name))(
        avoid=avoid
    )


def _party(fillers: Fillers, avoid: str) -> str:
    if fillers.rng.random() < 0.2:
        return fillers.rng.choice([noun for noun in wordings.PEOPLE if noun not in avoid])
    return _person(fillers, avoid)


def _slots(fillers: Fillers, draw: Callable[[Fillers, str], str]) -> dict[str, str]:
    rng = fillers.rng
    x = draw(fillers, "")
    y = draw(fillers, x)
    more, less = rng.sample(rng.choice(wordings.COMPARATIVES), 2)
    money = rng.choice(("${}", "{} euros", "${} million", "£{},000", "{} dollars"))
    return {
        "x": x,
        "y": y,
        "who": _person(fillers, f"{x} {y}"),
        "thing": rng.choice(wordings.THINGS),
        "money": money.format(rng.randint(2, 900)),
        "kin": rng.choice(wordings.KIN),
        "peer": rng.choice(wordings.PEERS),
        "more": more,
        "less": less,
    }


def _switched(slots: dict[str, str]) -> dict[str, str]:
    return slots | {"x": slots["y"], "y": slots["x"]}


def _written(number: int, rng: random.Random) -> str:
    return SPELLED[number] if number < 20 and rng.random() < 0.5 else str(number)


def _in_a_setting(
    premise: str, claims: dict[Kind, str], fillers: Fillers
) -> Iterator[GeneratedPair]:
    """Real premises say more than their claims, and the relation need not open or end them."""
    rng = fillers.rng
    times = (f" in {fillers.year()}", f" on {rng.choice(gazetteer.WEEKDAYS)}", " last month")
    when = rng.choice(times) if rng.random() < 0.35 else ""
    opening = f"{rng.choice(wordings.OPENINGS)}, " if rng.random() < 0.3 else ""
    ending = f", {rng.choice(wordings.ENDINGS)}" if rng.random() < 0.3 else ""
    kept = rng.choice((when, ""))
    for kind, claim in claims.items():
        yield GeneratedPair(
            _sentence(opening + premise + when + ending), _sentence(claim + kept), kind
        )


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:]}."
