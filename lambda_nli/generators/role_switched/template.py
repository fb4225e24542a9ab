"""A clause in one tense, with its split: the unit that the driver fills."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.kinds import COPY
from lambda_nli.generators.role_switched import words
from lambda_nli.generators.role_switched.clauses import Clause, Party, Tense, sentence
from lambda_nli.generators.role_switched.controls import control_pairs
from lambda_nli.generators.role_switched.kinds import ROLES_SWITCHED
from lambda_nli.generators.role_switched.parties import Cast, draw_parties
from lambda_nli.generators.splits import Split, is_unseen_corpus, split_of_sentence, split_of_word
from lambda_nli.generators.templates import GeneratedPair

FILLINGS = 18
# With fewer words of its own, a clause keeps nothing that marks its source sentence.
_DISTINCTIVE_WORDS = 3


@dataclass(frozen=True)
class ClauseTemplate:
    clause: Clause
    split: Split
    cast: Cast = Cast.NAMES

    @property
    def wording(self) -> str:
        noun = "Person" if self.cast is Cast.NAMES else "Firm"
        return sentence(self.clause.active(Party(f"{noun}X"), Party(f"{noun}Y")))

    def pairs(self, fillers: Fillers, controls: bool) -> Iterator[GeneratedPair]:
        if controls:
            return control_pairs(self.clause, self.cast, fillers)
        return iter(()) if self.clause.symmetric else self._copies_and_switches(fillers)

    def _copies_and_switches(self, fillers: Fillers) -> Iterator[GeneratedPair]:
        for _ in range(FILLINGS):
            x, y = draw_parties(self.cast, 2, fillers, self.clause)
            premise = sentence(self.clause.active(x, y))
            yield GeneratedPair(premise, premise, COPY)
            yield GeneratedPair(premise, sentence(self.clause.active(y, x)), ROLES_SWITCHED)


def clause_templates(
    clause: Clause, origin: str = "", shared_sentence: str = "", cast: Cast = Cast.NAMES
) -> Iterator[ClauseTemplate]:
    """The clause in each tense that it suits. `shared_sentence` is its source sentence, if another
    generator may use that too."""
    split = _split(clause, origin, shared_sentence)
    if split is not None:
        for tense in Tense if words.is_timeless(clause.own_words) else [clause.tense]:
            yield ClauseTemplate(replace(clause, tense=tense), split, cast)


def _split(clause: Clause, origin: str, shared_sentence: str) -> Split | None:
    """The verb decides, so that dev and test hold verbs that training lacks."""
    split = split_of_word(clause.verb)
    is_distinctive = len(clause.own_words) >= _DISTINCTIVE_WORDS
    if is_unseen_corpus(origin):
        return Split.TEST if split is Split.TEST or is_distinctive else None
    if shared_sentence and is_distinctive and split_of_sentence(shared_sentence) is not split:
        return None
    return split
