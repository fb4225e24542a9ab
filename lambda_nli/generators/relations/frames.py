"""Fills the wordings. Each draw gives pairs of several labels with one premise."""

import random
import re
from collections.abc import Callable, Iterator

from lambda_nli.generators import gazetteer
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.relations import wordings
from lambda_nli.generators.templates import GeneratedPair
from lambda_nli.text.english.articles import capitalise
from lambda_nli.text.english.numbers import SPELLED

# The rest have a changed name or amount. Without those, a model learns to look at order alone.
_SWITCHED_SHARE = 0.6
_DATE_CHANGED = Kind("date_changed", Label.CONTRADICTION)
_DIGITS = re.compile(r"\d+")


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
    claims = {Kind("converse", Label.ENTAILMENT): claim.format(**slots)}
    if rng.random() < _SWITCHED_SHARE:
        claims[Kind("converse_switched", Label.CONTRADICTION)] = claim.format(**_switched(slots))
    else:
        changed = _one_changed(slots, claim, fillers, draw)
        claims[Kind("converse_changed", Label.CONTRADICTION)] = claim.format(**changed)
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
    if rng.random() < 0.5:
        other = _written(_another_number(numbers, rng), rng)
        claims[Kind("count_changed", Label.CONTRADICTION)] = (
            f"{owners[own]} {verb} {other} {nouns[own]}"
        )
    return _in_a_setting(premise, claims, fillers)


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
    counted = f"{rng.randint(2, 99)} {rng.choice(wordings.COUNTED)}"
    return {
        "x": x,
        "y": y,
        "who": _person(fillers, f"{x} {y}"),
        "thing": rng.choice((rng.choice(wordings.THINGS), counted)),
        "money": money.format(rng.randint(2, rng.choice((99, 900)))),
        "kin": rng.choice(wordings.KIN),
        "peer": rng.choice(wordings.PEERS),
        "more": more,
        "less": less,
    }


def _one_changed(
    slots: dict[str, str], claim: str, fillers: Fillers, draw: Callable[[Fillers, str], str]
) -> dict[str, str]:
    rng = fillers.rng
    goods = [name for name in ("thing", "money") if f"{{{name}}}" in claim]
    name = rng.choice(goods if goods and rng.random() < 0.8 else ["x", "y"])
    if number := _DIGITS.search(slots[name]):
        other = str(_another_number([int(number[0])], rng))
        return slots | {name: _DIGITS.sub(other, slots[name], count=1)}
    if name == "thing":
        return slots | {name: rng.choice([each for each in wordings.THINGS if each != slots[name]])}
    return slots | {name: draw(fillers, " ".join(slots.values()))}


def _another_number(taken: list[int], rng: random.Random) -> int:
    return rng.choice([number for number in range(2, 2 * max(taken) + 5) if number not in taken])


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
    premise = _sentence(opening + premise + when + ending)
    for kind, claim in claims.items():
        yield GeneratedPair(premise, _sentence(claim + kept), kind)
        if kind.label is Label.ENTAILMENT and kept in times[:2] and rng.random() < 0.5:
            year, weekday = (
                fillers.year(kept),
                rng.choice([d for d in gazetteer.WEEKDAYS if d not in kept]),
            )
            other = f" in {year}" if kept == times[0] else f" on {weekday}"
            yield GeneratedPair(premise, _sentence(claim + other), _DATE_CHANGED)


def _sentence(text: str) -> str:
    return f"{capitalise(text)}."
