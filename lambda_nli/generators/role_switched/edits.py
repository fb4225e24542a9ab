"""Ways to reword a clause that keep its meaning.

An edit returns a premise and a way to word the hypothesis for any two parties. Given the premise's
own parties the hypothesis is entailed; given them switched, or one of them changed, it is not.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.generators.role_switched.clauses import Clause, Party, Tense, join

Wording = Callable[[Party, Party], str]

# These suit any event in any tense.
_SETTINGS = (
    "after lunch", "after the meeting", "after the ceremony", "before dinner", "before the vote",
    "during the trip", "during the festival", "during the strike", "at the conference",
    "at the end of the day", "in the morning", "in the spring", "on the first day",
    "on Monday", "on Friday", "in March", "in October", "over the weekend",
)  # fmt: skip
# Past tenses, which agree with either number.
_PEOPLE_ASIDES = ("grew up in", "once lived in", "studied in", "came from", "used to work in")
_ORGANISATION_ASIDES = ("started out in", "once had an office in", "was founded in")


@dataclass(frozen=True)
class Scene:
    """X acts on Y; `other` is a third party."""

    clause: Clause
    x: Party
    y: Party
    other: Party
    fillers: Fillers

    @property
    def plain(self) -> str:
        return self.clause.active(self.x, self.y)

    def toss(self) -> bool:
        return self.fillers.rng.random() < 0.5

    def city(self) -> str:
        return self.fillers.city(f"{self.plain} {self.other}")


@dataclass(frozen=True)
class Edit:
    name: str
    fits: Callable[[Clause], bool]
    apply: Callable[[Scene], tuple[str, Wording]]
    weight: int = 1  # more for an edit that few clauses fit


def _to_passive(scene: Scene) -> tuple[str, Wording]:
    return scene.plain, scene.clause.passive


def _to_active(scene: Scene) -> tuple[str, Wording]:
    return scene.clause.passive(scene.x, scene.y), scene.clause.active


def _cleft(scene: Scene) -> tuple[str, Wording]:
    clause = scene.clause
    opening = "it was" if clause.tense is Tense.PAST else "it is"
    on_object = _can_lose_object(clause) and scene.toss()

    def cleft(x: Party, y: Party) -> str:
        if on_object:
            return join(opening, y, "that", x, clause.predicate(x, None))
        return join(opening, x, "who" if x.human else "that", clause.predicate(x, y))

    return (scene.plain, cleft) if scene.toss() else (cleft(scene.x, scene.y), clause.active)


def _relative_clause(scene: Scene) -> tuple[str, Wording]:
    clause, human = scene.clause, scene.x.human
    asides = _PEOPLE_ASIDES if human else _ORGANISATION_ASIDES
    aside = join(scene.fillers.rng.choice(asides), scene.city())
    who, whom = ("who", "whom") if human else ("which", "which")

    def on_subject(x: Party, y: Party) -> str:
        return f"{x}, {who} {clause.predicate(x, y)}, {aside}"

    def on_object(x: Party, y: Party) -> str:
        return f"{y}, {whom} {x} {clause.predicate(x, None)}, {aside}"

    wording = on_object if _can_lose_object(clause) and scene.toss() else on_subject
    if scene.toss():
        return wording(scene.x, scene.y), clause.active
    if wording is on_object and not (clause.tail or clause.modifier):
        return f"{scene.plain}, {who} {aside}", on_object
    return f"{scene.x}, {who} {aside}, {clause.predicate(scene.x, scene.y)}", on_subject


def _phrase_fronted(scene: Scene) -> tuple[str, Wording]:
    clause, bare = _with_modifier(scene), replace(scene.clause, modifier="")
    return clause.active(scene.x, scene.y), lambda x, y: f"{clause.modifier}, {bare.active(x, y)}"


def _modifier_dropped(scene: Scene) -> tuple[str, Wording]:
    return _with_modifier(scene).active(scene.x, scene.y), replace(scene.clause, modifier="").active


def _conjuncts_swapped(scene: Scene) -> tuple[str, Wording]:
    # A tail may agree with a single object: "as a suspect".
    clause, in_object = scene.clause, not scene.clause.tail and scene.toss()
    other_first = scene.toss()

    def conjoined(x: Party, y: Party, other_first: bool) -> str:
        party = y if in_object else x
        first, second = (scene.other, party) if other_first else (party, scene.other)
        both = Party(f"{first} and {second}", plural=True, human=party.human)
        return clause.active(x, both) if in_object else clause.active(both, y)

    return conjoined(scene.x, scene.y, other_first), lambda x, y: conjoined(x, y, not other_first)


def _with_modifier(scene: Scene) -> Clause:
    if scene.clause.modifier:
        return scene.clause
    rng = scene.fillers.rng
    modifier = f"in {scene.city()}" if rng.random() < 0.2 else rng.choice(_SETTINGS)
    return replace(scene.clause, modifier=modifier)


def _takes_modifier(clause: Clause) -> bool:
    return bool(clause.modifier) or not (clause.tail or verbs.is_stative(clause.verb))


def _can_lose_object(clause: Clause) -> bool:
    """Relatives such as "whom Ana lent a bicycle" are hard to read."""
    opener = clause.tail.partition(" ")[0]
    return not opener or (not clause.link and opener in words.PREPOSITIONS)


def _takes_two_subjects(clause: Clause) -> bool:
    return "as" not in clause.tail.split()  # "succeeded Y as chairman"


EDITS = (
    Edit("passive", lambda clause: clause.has_passive, _to_passive),
    Edit("active", lambda clause: clause.has_passive, _to_active),
    Edit("cleft", lambda clause: True, _cleft),
    Edit("relative_clause", lambda clause: True, _relative_clause),
    Edit("phrase_fronted", _takes_modifier, _phrase_fronted, weight=2),
    Edit("modifier_dropped", _takes_modifier, _modifier_dropped, weight=2),
    Edit("conjuncts_swapped", _takes_two_subjects, _conjuncts_swapped),
)
