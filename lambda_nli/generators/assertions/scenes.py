"""Draws what fills a scheme's slots.

Every topic has parties {x}, {y} and {z}, speakers {a} and {b}, a {year}, and numbers {high} and
{low}. A statement adds the clause {p}. A deed adds its forms {do}, {did}, {done} and {doing},
and {did_else}, which is another deed.
"""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from lambda_nli.generators.assertions.real_sentences import Rewording
from lambda_nli.generators.assertions.schemes import ClaimScheme, Topic
from lambda_nli.generators.fillers import Fillers
from lambda_nli.text.english.inflections import inflected
from lambda_nli.text.english.word_lists import comma_list

WRITTEN = "written"

# Few real sentences tell of a deed that anyone could do, and each would recur too often.
_REAL_SHARE = {Topic.STATEMENT: 0.55, Topic.PERSONAL_DEED: 0.25}
_NOUN_SHARE = 0.15
_CORPORATE_SHARE = 0.25
_TAGS = {"did": "VBD", "done": "VBN", "doing": "VBG"}
_SPEAKERS = comma_list("""
    the minister, the spokeswoman, the analyst, the doctor, the professor, the blogger, the editor,
    the senator, the witness, the lawyer, the inspector, the researcher, the columnist, the caller,
    the historian, the auditor, the nurse, the manager, the author, the reporter, my neighbour,
    my sister, our guide, the mayor, the consultant, the biographer
""")
_PEOPLE = comma_list("""
    the surgeon, the banker, the judge, the student, the chemist, the coach, the treasurer,
    the pilot, the architect, the teacher, the governor, the intern, the broker, the director
""")
# Each begins with a consonant and suits any name, and none acts for the other party.
_PERSONAL_TIES = comma_list("""
    cousin, neighbour, colleague, friend, former boss, business partner, mentor, tenant, rival,
    roommate, classmate, relative, client, former student, teammate
""")
_CORPORATE_TIES = comma_list("supplier, rival, competitor, customer, distributor, creditor")
_PERSONAL_DEALINGS = comma_list("""
    hired, trained, interviewed, criticised, replaced, met, advised, praised, phoned, defended,
    recommended, thanked, beat, taught
""")
_CORPORATE_DEALINGS = comma_list("sued, supplied, outbid, advised, overtook, criticised, insured")


class Sourced(NamedTuple):
    rewording: Rewording
    source: str


@dataclass(frozen=True)
class Material:
    """One split's sentences. Only statements and personal deeds have real ones."""

    real: Mapping[Topic, Sequence[Sourced]]
    written: Mapping[Topic, Sequence[Rewording]]

    def draw(self, topic: Topic, rng: random.Random) -> Sourced:
        if self.real.get(topic) and rng.random() < _REAL_SHARE[topic]:
            return rng.choice(self.real[topic])
        rewording = rng.choice(self.written[topic])
        if rng.random() < 0.5:
            rewording = Rewording(rewording.claim, rewording.premise)
        return Sourced(rewording, WRITTEN)


class ClaimScene(NamedTuple):
    premise_slots: dict[str, str]
    claim_slots: dict[str, str]
    source: str
    template: str
    """The same for all scenes that are made of one sentence."""


def draw_scene(
    scheme: ClaimScheme, material: Material, fillers: Fillers, may_say_less: bool
) -> ClaimScene:
    rng, topic = fillers.rng, scheme.topic
    if topic is Topic.DEED:
        topic = Topic.CORPORATE_DEED if rng.random() < _CORPORATE_SHARE else Topic.PERSONAL_DEED
    if topic not in material.written:
        slots = _cast(topic, scheme, fillers, avoid="")
        return ClaimScene(slots, slots, WRITTEN, scheme.claims[0])
    rewording, source = material.draw(topic, rng)
    as_a_clause = topic is Topic.STATEMENT
    if as_a_clause and source == WRITTEN and rng.random() < 0.5:
        topic = rng.choice((Topic.PERSONAL_DEED, Topic.CORPORATE_DEED))
        rewording = rng.choice(material.written[topic])
    template = min(rewording.premise, rewording.claim)
    premise, claim, _ = rewording if may_say_less else rewording.equivalent()
    is_corporate = topic is Topic.CORPORATE_DEED or (topic is Topic.OFFENCE and rng.random() < 0.4)
    slots = _cast(Topic.FIRMS if is_corporate else Topic.PEOPLE, scheme, fillers, premise)
    if topic is Topic.STATEMENT:
        return ClaimScene(slots | {"p": premise}, slots | {"p": claim}, source, template)
    others = [deed for deed in material.written[topic] if template not in deed]
    slots["did_else"] = _form(rng.choice(others).premise, "VBD")
    return ClaimScene(_with_deed(slots, premise), _with_deed(slots, claim), source, template)


def _with_deed(slots: dict[str, str], deed: str) -> dict[str, str]:
    forms = {name: _form(deed, tag) for name, tag in _TAGS.items()}
    return slots | forms | {"do": deed, "p": f"{slots['x']} {forms['did']}"}


def _form(deed: str, tag: str) -> str:
    verb, _, rest = deed.partition(" ")
    return f"{inflected(verb, tag)} {rest}"


def _cast(sort: Topic, scheme: ClaimScheme, fillers: Fillers, avoid: str) -> dict[str, str]:
    rng, slots = fillers.rng, {}
    is_named = any("{namesake}" in w or "{alias}" in w for w in scheme.entailing + scheme.neutral)
    # Wordings without a deed have nouns of their own: "all the jurors but {x}".
    may_be_a_noun = sort is Topic.PEOPLE and scheme.topic is not sort and not is_named
    # The firms with one-word names are real ones, which we do not accuse.
    needs_a_full_name = is_named or (scheme.topic is Topic.OFFENCE and sort is Topic.FIRMS)
    for name in "xyz":
        slots[name] = _party(sort, fillers, avoid, needs_a_full_name)
        if may_be_a_noun and rng.random() < _NOUN_SHARE:
            slots[name] = rng.choice([noun for noun in _PEOPLE if noun.split()[1] not in avoid])
        avoid += f" {slots[name]}"
    for name in "ab":
        unused = [speaker for speaker in _SPEAKERS if speaker.split()[1] not in avoid]
        slots[name] = rng.choice(unused) if rng.random() < 0.6 else _name(fillers, avoid)
        avoid += f" {slots[name]}"
    if is_named:
        slots |= _other_names(slots["x"], sort, fillers, avoid)
    is_personal, low = sort is Topic.PEOPLE, rng.randint(21, 60)
    return slots | {
        "who": "who" if is_personal else "which",
        "tie": rng.choice(_PERSONAL_TIES if is_personal else _CORPORATE_TIES),
        "met": rng.choice(_PERSONAL_DEALINGS if is_personal else _CORPORATE_DEALINGS),
        "thing": rng.choice(scheme.things or ("",)),
        "year": str(rng.randint(1985, 2024)),
        "low": str(low),
        "high": str(low + rng.randint(2, 30)),
    }


def _party(sort: Topic, fillers: Fillers, avoid: str, needs_a_full_name: bool) -> str:
    if sort is Topic.COUNTRIES:
        return fillers.country(avoid)
    if sort is Topic.CITIES:
        return fillers.city(avoid)
    if sort is Topic.FIRMS:
        firm = fillers.organisation(avoid)
        return _party(sort, fillers, avoid, True) if needs_a_full_name and " " not in firm else firm
    if needs_a_full_name:
        return fillers.full_name(avoid=avoid)
    return _name(fillers, avoid)


def _name(fillers: Fillers, avoid: str) -> str:
    draw = fillers.rng.choice((fillers.given_name, fillers.full_name, fillers.full_name))
    return draw(avoid=avoid)


def _other_names(name: str, sort: Topic, fillers: Fillers, avoid: str) -> dict[str, str]:
    """An {alias} shares no word with the name. A {namesake} is someone else, and shares one."""
    first, last = name.split()[0], name.split()[-1]
    alias = _party(sort, fillers, avoid, needs_a_full_name=True)
    other = _party(sort, fillers, f"{avoid} {alias}", needs_a_full_name=True).split()
    # Two firms with one founder's name may well be one group.
    shares_the_first = sort is Topic.PEOPLE and fillers.rng.random() < 0.5
    namesake = f"{first} {other[-1]}" if shares_the_first else f"{other[0]} {last}"
    return {"alias": alias, "namesake": namesake, "short": last if sort is Topic.PEOPLE else first}
