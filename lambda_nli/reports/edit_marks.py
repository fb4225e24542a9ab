"""Finds the words in which two sentences differ."""

import re
from collections.abc import Sequence

from more_itertools import consecutive_groups

from lambda_nli.reports.marking import Mark

_WORD = re.compile(r"\w+(?:[,.'’-]\w+)*|[^\w\s,.]")


def edit_marks(premise: str, hypothesis: str) -> tuple[list[Mark], list[Mark]]:
    """Marks for each sentence, on the fewest words that turn one into the other."""
    first, second = list(_WORD.finditer(premise)), list(_WORD.finditer(hypothesis))
    kept = _kept_places(*([word[0].lower() for word in words] for words in (first, second)))
    return _marks(first, {i for i, _ in kept}), _marks(second, {j for _, j in kept})


def _kept_places(first: Sequence[str], second: Sequence[str]) -> list[tuple[int, int]]:
    """By edit distance. difflib would keep "Ana", not "hired", of "Ana hired Bo" reversed."""
    cost = [[i + j for j in range(len(second) + 1)] for i in range(len(first) + 1)]
    for i, one in enumerate(first):
        for j, other in enumerate(second):
            replaced = cost[i][j] + (one != other)
            cost[i + 1][j + 1] = min(replaced, cost[i][j + 1] + 1, cost[i + 1][j] + 1)
    kept, i, j = [], len(first), len(second)
    while i and j:
        if first[i - 1] == second[j - 1]:
            i, j = i - 1, j - 1
            kept.append((i, j))
        elif cost[i][j] == cost[i - 1][j] + 1:
            i -= 1
        elif cost[i][j] == cost[i][j - 1] + 1:
            j -= 1
        else:
            i, j = i - 1, j - 1
    return kept


def _marks(words: Sequence[re.Match[str]], kept: set[int]) -> list[Mark]:
    runs = map(list, consecutive_groups(place for place in range(len(words)) if place not in kept))
    return [Mark(words[run[0]].start(), words[run[-1]].end()) for run in runs]
