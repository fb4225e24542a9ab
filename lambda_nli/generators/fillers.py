"""Draws the names that fill a template's slots, from the template's own split."""

import random
import re
from collections.abc import Callable, Sequence

from lambda_nli.errors import LambdaNliError
from lambda_nli.generators.name_lists import Gender, held_out_words, names_for
from lambda_nli.generators.splits import Split

__all__ = ["Fillers", "Gender", "has_held_out_name"]

FIRST_YEAR, LAST_YEAR = 1900, 2045
_ENGLISH_SHARE = 0.25
_ATTEMPTS = 1000
_CAPITALISED = re.compile(r"\b[^\Wa-z\d]\w+")


class Fillers:
    """No word of a drawn name occurs in the text given as `avoid`."""

    def __init__(self, split: Split, rng: random.Random) -> None:
        self.split = split
        self.rng = rng
        self._names = names_for(split)

    def given_name(self, gender: Gender | None = None, avoid: str = "") -> str:
        by_region = self._names.given[gender or self.gender()]
        return self._fresh(lambda: self._from_a_region(by_region), avoid)

    def surname(self, avoid: str = "") -> str:
        return self._fresh(lambda: self._from_a_region(self._names.surnames), avoid)

    def full_name(self, gender: Gender | None = None, avoid: str = "") -> str:
        given = self.given_name(gender, avoid)
        return f"{given} {self.surname(f'{avoid} {given}')}"

    def city(self, avoid: str = "") -> str:
        return self._fresh(lambda: self.rng.choice(self._names.cities), avoid)

    def country(self, avoid: str = "") -> str:
        """A country whose name takes no article."""
        return self._fresh(lambda: self.rng.choice(self._names.countries), avoid)

    def organisation(self, avoid: str = "") -> str:
        """A firm whose name takes no article and a singular verb."""
        if self.rng.random() < 0.3:
            return self._fresh(lambda: self.rng.choice(self._names.firms), avoid)
        return f"{self.surname(avoid)} {self.rng.choice(self._names.firm_endings)}"

    def gender(self) -> Gender:
        return Gender.FEMALE if self.rng.random() < 0.5 else Gender.MALE

    def year(self, avoid: str = "") -> str:
        return self._fresh(lambda: str(self.rng.randint(FIRST_YEAR, LAST_YEAR)), avoid)

    def _from_a_region(self, by_region: Sequence[Sequence[str]]) -> str:
        english = self.rng.random() < _ENGLISH_SHARE
        return self.rng.choice(by_region[0] if english else self.rng.choice(by_region))

    def _fresh(self, draw: Callable[[], str], avoid: str) -> str:
        for _ in range(_ATTEMPTS):
            name = draw()
            if not any(word in avoid for word in name.split()):
                return name
        raise LambdaNliError(f"a sentence uses up the {self.split} split's names: {avoid[:200]}")


def has_held_out_name(text: str, split: Split) -> bool:
    """Whether a corpus's own words would show `split` a name that a later split is tested on."""
    return not held_out_words(split).isdisjoint(_CAPITALISED.findall(text))
