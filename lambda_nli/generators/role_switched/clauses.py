"""One party acting on another, and the sentences that can say so.

Sentences are built from the verb's lemma and the parties, never patched, so that agreement is
right whoever fills the roles.
"""

from dataclasses import dataclass
from enum import Enum, auto

from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.text.english.articles import capitalise
from lambda_nli.text.english.function_words import ARTICLES


class Tense(Enum):
    PAST = auto()
    PRESENT = auto()
    FUTURE = auto()


@dataclass(frozen=True)
class Party:
    text: str
    plural: bool = False
    human: bool = True

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Clause:
    """`X verb link Y tail modifier`: "X lent | a bicycle to | Y", "X led Y | home | at dusk"."""

    verb: str
    link: str = ""
    tail: str = ""
    modifier: str = ""  # a time or place that is safe to move or drop
    tense: Tense = Tense.PAST

    @property
    def symmetric(self) -> bool:
        return verbs.is_symmetric(self.verb, self.link)

    @property
    def own_words(self) -> list[str]:
        return f"{self.link} {self.tail} {self.modifier}".split()

    @property
    def has_passive(self) -> bool:
        if self.link or self.symmetric or not verbs.has_passive(self.verb):
            return False
        if not self.tail:
            return True
        opener, *rest = self.tail.split()
        if "by" in rest:
            return False
        if opener in ARTICLES:
            return verbs.takes(self.verb, "Y *")
        return opener == "that" or opener in words.PREPOSITIONS - {"by"}

    def active(self, x: Party, y: Party) -> str:
        return join(x, self.predicate(x, y))

    def predicate(self, x: Party, y: Party | None) -> str:
        """All that follows the subject; with no `y`, a gap is left where it stood."""
        return join(self._finite_verb(x), self.link, y, self.tail, self.modifier)

    def passive(self, x: Party, y: Party) -> str:
        verb = join(self._be(y), verbs.forms(self.verb).participle)
        rest = (self.tail, "by", x) if self._tail_precedes_agent() else ("by", x, self.tail)
        return join(y, verb, *rest, self.modifier)

    def _tail_precedes_agent(self) -> bool:
        tail = self.tail.split()
        if tail and tail[0] in ARTICLES:
            return True
        # After "for the painting" or "to come", "by X" could belong to the tail.
        return 0 < len(tail) <= 4 and tail[0] not in ("for", "about", "that", "against", "into")

    def _finite_verb(self, subject: Party) -> str:
        if self.tense is Tense.FUTURE:
            return f"will {self.verb}"
        if self.tense is Tense.PAST:
            return verbs.forms(self.verb).past
        return self.verb if subject.plural else verbs.forms(self.verb).third_person

    def _be(self, subject: Party) -> str:
        if self.tense is Tense.FUTURE:
            return "will be"
        if self.tense is Tense.PAST:
            return "were" if subject.plural else "was"
        return "are" if subject.plural else "is"


def join(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part)


def sentence(text: str) -> str:
    text = text.removesuffix(",")
    return capitalise(text) + ("" if text.endswith(".") else ".")
