"""Pairs with controls. Each round words one scene under both labels, with the same fillers."""

from collections.abc import Iterator

from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import COPY, Kind
from lambda_nli.generators.role_switched import kinds, verbs
from lambda_nli.generators.role_switched.clauses import Clause, Party, sentence
from lambda_nli.generators.role_switched.edits import EDITS, Edit, Scene
from lambda_nli.generators.role_switched.parties import Cast, draw_parties
from lambda_nli.generators.templates import GeneratedPair

ROUNDS = 24
# Word overlap gives a changed name away, so few contradictions may be of that sort.
_RENAMED_SHARE = 0.22
_PLAIN_SHARE = 0.12
_NOUN_SHARE = 0.1
_ORGANISATION_SHARE = 0.35
_WITNESSES = (" in front of {}", " at {}'s house", " behind {}'s back", ", according to {}")


def control_pairs(clause: Clause, cast: Cast, fillers: Fillers) -> Iterator[GeneratedPair]:
    edits = [edit for edit in EDITS if edit.fits(clause) for _ in range(edit.weight)]
    for _ in range(ROUNDS):
        drawn = cast if clause.symmetric else _draw_cast(clause, cast, fillers)
        x, y, other, stranger = draw_parties(drawn, 4, fillers, clause)
        scene = Scene(clause, x, y, other, fillers)
        if clause.symmetric:
            yield from _symmetric_round(scene, stranger)
        elif drawn is Cast.NOUNS:
            yield from _cast_round(scene, edits, kinds.NOUNS_REWORDED, kinds.NOUNS_SWITCHED)
        elif drawn is not cast:
            reworded, switched = kinds.ORGANISATIONS_REWORDED, kinds.ORGANISATIONS_SWITCHED
            yield from _cast_round(scene, edits, reworded, switched)
        elif fillers.rng.random() < _PLAIN_SHARE:
            yield from _plain_round(scene)
        else:
            yield from _edited_round(scene, fillers.rng.choice(edits), stranger)


def _draw_cast(clause: Clause, usual: Cast, fillers: Fillers) -> Cast:
    draw = fillers.rng.random()
    if usual is Cast.NAMES and draw < _NOUN_SHARE:
        return Cast.NOUNS
    # The clause's own words may suit only people: "paid Y a wage", "helped Y in the garden".
    suits_firms = verbs.is_institutional(clause.verb) and clause.own_words in ([], [clause.link])
    return Cast.ORGANISATIONS if suits_firms and draw > 1 - _ORGANISATION_SHARE else usual


def _plain_round(scene: Scene) -> Iterator[GeneratedPair]:
    yield _pair(scene.plain, scene.clause.active(scene.y, scene.x), kinds.ROLES_SWITCHED)
    if scene.toss():
        yield _pair(scene.plain, scene.plain, COPY)


def _edited_round(scene: Scene, edit: Edit, stranger: Party) -> Iterator[GeneratedPair]:
    premise, wording = edit.apply(scene)
    kind = kinds.BY_EDIT[edit.name]
    yield _pair(premise, wording(scene.x, scene.y), kind.entailed)
    if scene.fillers.rng.random() < _RENAMED_SHARE:
        parties = (stranger, scene.y) if scene.toss() else (scene.x, stranger)
        yield _pair(premise, wording(*parties), kind.renamed)
    else:
        yield _pair(premise, wording(scene.y, scene.x), kind.switched)


def _cast_round(
    scene: Scene, edits: list[Edit], reworded: Kind, switched: Kind
) -> Iterator[GeneratedPair]:
    premise, wording = scene.fillers.rng.choice(edits).apply(scene)
    yield _pair(premise, wording(scene.x, scene.y), reworded)
    if scene.fillers.rng.random() < 2 * _PLAIN_SHARE:
        premise, wording = scene.plain, scene.clause.active
    yield _pair(premise, wording(scene.y, scene.x), switched)


def _symmetric_round(scene: Scene, stranger: Party) -> Iterator[GeneratedPair]:
    """The verb's own parties may swap freely, so a switch of roles needs a third."""
    clause, x, y, witness = scene.clause, scene.x, scene.y, scene.other
    if scene.toss():
        yield _pair(scene.plain, clause.active(y, x), kinds.SYMMETRIC.entailed)
        renamed = (stranger, x) if scene.toss() else (y, stranger)
        yield _pair(scene.plain, clause.active(*renamed), kinds.SYMMETRIC.renamed)
        return
    has_setting = clause.tail or clause.modifier or verbs.is_stative(clause.verb) or not x.human
    phrase = _WITNESSES[-1] if has_setting else scene.fillers.rng.choice(_WITNESSES)
    premise = scene.plain + phrase.format(witness)
    yield _pair(premise, clause.active(y, x) + phrase.format(witness), kinds.SYMMETRIC.entailed)
    first, second, third = (y, witness, x) if scene.toss() else (witness, x, y)
    hypothesis = clause.active(first, second) + phrase.format(third)
    yield _pair(premise, hypothesis, kinds.SYMMETRIC.switched)


def _pair(premise: str, hypothesis: str, kind: Kind) -> GeneratedPair:
    return GeneratedPair(sentence(premise), sentence(hypothesis), kind)
