"""Finds the passages that may take back what another passage says about the same thing."""

import re
from collections.abc import Iterator

import numpy as np

from lambda_nli.documents.attributions import any_of
from lambda_nli.documents.passages import Passage
from lambda_nli.documents.retrieval import Search
from lambda_nli.documents.terms import stems_of, terms_of
from lambda_nli.documents.units import UnitKind
from lambda_nli.text.english.discourse import CORRECTING_OPENERS, CORRECTING_WORDS

_MOST_CONSIDERED, _MOST_READ = 12, 2
_OPENS_CORRECTION = re.compile(rf"(?:\w+: )?{any_of(CORRECTING_OPENERS)}\b[^:,]{{0,20}}[:,]", re.I)
_CORRECTS = re.compile(rf"\b{any_of(CORRECTING_WORDS)}\b", re.IGNORECASE)
_NEGATES = re.compile(r"\b(?:not|never|no|cannot)\b|n['’]t\b", re.IGNORECASE)
_TAKES_BACK = re.compile(
    r"(?:\w+: )?(?:but |however,? )?(?:this|that|it)(?: claim| statement| report| figure)?"
    r"(?:['’]s| is| was| turned out to be| proved) "
    r"(?:\w+ly )?(?:false|wrong|untrue|incorrect|a myth|a mistake"
    r"|not (?:true|correct|so|the case))\b",
    re.IGNORECASE,
)


def is_taken_back(search: Search, support: Passage) -> Passage | None:
    """The next sentence, if it says no more than "That is false."."""
    index, after = search.index, support.main + 1
    if after < len(index.units) and index.follows[after]:
        is_denial = _TAKES_BACK.match(index.units[after].wording.text)
        return search.passage((after,)) if is_denial else None
    return None


def is_correction(search: Search, passage: Passage) -> bool:
    return _OPENS_CORRECTION.match(search.index.units[passage.main].wording.text) is not None


def possible_corrections(search: Search, support: Passage) -> list[Passage]:
    """A model calls much that is merely different a contradiction, so each needs a sign."""
    numbers = dict.fromkeys([support.main + 1, *search.best(search.scores, _MOST_CONSIDERED)])
    found = _corrections(search, support, [n for n in numbers if n < len(search.index.units)])
    return [search.passage((number,)) for number in list(found)[:_MOST_READ]]


def _corrections(search: Search, support: Passage, numbers: list[int]) -> Iterator[int]:
    index = search.index
    supporting = index.units[support.main]
    if _OPENS_CORRECTION.match(supporting.wording.text):
        return
    is_value = np.array([term.is_value for term in search.terms], bool)
    is_name = np.array([term.word is None for term in search.terms], bool) & ~is_value
    given = search.matches[:, support.main] > 0
    for number in numbers:
        text, has = index.units[number].wording.text, search.matches[:, number] > 0
        if number == support.main or index.units[number].kind is not UnitKind.SENTENCE:
            continue
        lacks = given & ~has
        is_later = number > support.main
        if is_later and _OPENS_CORRECTION.match(text):
            is_next = number == support.main + 1 and index.follows[number]
            is_alike = not (lacks & is_name).any() and (lacks & ~is_value).sum() <= has.sum()
            if has.any() and is_alike or is_next and not (lacks & is_name).any():
                yield number
        elif (lacks & ~is_value).any():
            continue
        elif (
            _CORRECTS.search(text)
            and not _CORRECTS.search(supporting.wording.text)
            or _says_otherwise(text, supporting.wording.text, lacks.any())
            and (_context_of(search, number) == _context_of(search, support.main))
        ):
            yield number


def _says_otherwise(text: str, supporting: str, lacks_a_value: bool) -> bool:
    """Whether it has the same words, but for a negation or for one value."""
    own, theirs = terms_of(text), stems_of(supporting)
    added = {term.stem: term for term in own if term.stem not in theirs}.values()
    if bool(_NEGATES.search(text)) != bool(_NEGATES.search(supporting)):
        return not added and not lacks_a_value
    dropped = theirs - {term.stem for term in own}
    return lacks_a_value and len(dropped) == 1 and [term.is_value for term in added] == [True]


def _context_of(search: Search, number: int) -> list[frozenset[str]]:
    return list(map(search.index.context_stems, search.index.units[number].context))
