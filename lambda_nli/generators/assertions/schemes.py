"""A scheme is a claim, with premises that it follows from and premises that it does not."""

import random
import re
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto

from lambda_nli.generators.full_stops import with_full_stop
from lambda_nli.generators.kinds import Label
from lambda_nli.text.english.articles import capitalise

Wordings = tuple[str, ...]

_CHOICE = re.compile(r"\[([^]]*)\]")


class Topic(Enum):
    """What fills the slots. `scenes` lists those of each topic."""

    STATEMENT = auto()
    DEED = auto()
    PERSONAL_DEED = auto()
    CORPORATE_DEED = auto()
    OFFENCE = auto()
    PEOPLE = auto()
    FIRMS = auto()
    COUNTRIES = auto()
    CITIES = auto()


@dataclass(frozen=True)
class ClaimScheme:
    topic: Topic
    claims: Wordings
    entailing: Wordings
    neutral: Wordings = ()
    contradicting: Wordings = ()
    things: Wordings = ()
    """What can fill {thing}."""
    is_upward: bool = False
    """Whether the claim may say less than the premise. Under "denied" or "if" it may not."""
    weight: int = 1

    @property
    def others(self) -> dict[Label, Wordings]:
        by_label = {Label.NEUTRAL: self.neutral, Label.CONTRADICTION: self.contradicting}
        return {label: premises for label, premises in by_label.items() if premises}


def wordings(text: str) -> Wordings:
    """Lines and "|" part them. In one, "[said/claimed]" is a choice and "{x}" is a slot."""
    return tuple(filter(None, map(str.strip, re.split(r"[|\n]", text))))


def exchanged(originals: Wordings, first: str = "x", second: str = "y") -> Wordings:
    """The wordings with two slots in each other's places."""
    other = {f"{{{first}}}": f"{{{second}}}", f"{{{second}}}": f"{{{first}}}"}
    return tuple(re.sub(r"{\w+}", lambda slot: other.get(slot[0], slot[0]), w) for w in originals)


def sentence(wording: str, slots: Mapping[str, str], rng: random.Random) -> str:
    chosen = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("/")), wording)
    filled = (part.format_map(slots) for part in re.split(r"(?<=[.?]) ", chosen))
    parts = (capitalise(part).replace("s's", "s'") for part in filled)  # Okafor Foods' bid
    return " ".join(part if part.endswith('"') else with_full_stop(part) for part in parts)
