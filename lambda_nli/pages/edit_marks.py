"""Finds the words in which two sentences differ."""

import re
from collections.abc import Sequence
from itertools import product

from more_itertools import consecutive_groups

from lambda_nli.pages.marking import Mark

_WORD = re.compile(r"\w+(?:[,.'’-]\w+)*|[^\w\s,.]")


def edit_marks(premise: str, hypothesis: str) -> tuple[list[Mark], list[Mark]]:
    """Marks for each sentence, on the words that must change to turn one into the other."""
    first, second = list(_WORD.finditer(premise)), list(_WORD.finditer(hypothesis))
    kept = _kept_places(*([word[0] for word in words] for words in (first, second)))
    return _marks(first, {i for i, _ in kept}), _marks(second, {j for _, j in kept})


def _kept_places(first: Sequence[str], second: Sequence[str]) -> tuple[tuple[int, int], ...]:
    """By edit distance. difflib would keep "Ana", not "hired", of "Ana hired Bo" reversed."""
    # For each two prefixes: the least cost of turning one into the other, and what that keeps.
    best: dict[tuple[int, int], tuple[int, tuple[tuple[int, int], ...]]] = {(0, 0): (0, ())}
    for i, j in product(range(len(first) + 1), range(len(second) + 1)):
        cost, kept = best[i, j]
        one, other = first[i : i + 1], second[j : j + 1]
        steps = {
            (i + 1, j): (cost + _weight(one), kept),
            (i, j + 1): (cost + _weight(other), kept),
            (i + 1, j + 1): (cost + _weight([*one, *other]), kept),
        }
        if one and other and one[0].lower() == other[0].lower():
            steps[i + 1, j + 1] = cost, (*kept, (i, j))
        for place, step in steps.items():
            best[place] = min(best.get(place, step), step)
    return best[len(first), len(second)][1]


def _weight(words: Sequence[str]) -> int:
    """Names are cheaper to change, so that they seem to move around the verb."""
    return 3 if any(map(str.islower, words)) else 2


def _marks(words: Sequence[re.Match[str]], kept: set[int]) -> list[Mark]:
    runs = map(list, consecutive_groups(place for place in range(len(words)) if place not in kept))
    return [Mark(words[run[0]].start(), words[run[-1]].end()) for run in runs]
