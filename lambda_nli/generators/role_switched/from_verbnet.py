"""Makes clauses of VerbNet's frames: each example's wording, with each member verb that fits it."""

import re
from collections.abc import Iterator, Sequence

from lambda_nli.generators.corpora.verbnet import Frame
from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.generators.role_switched.clauses import Clause
from lambda_nli.text.english.function_words import ARTICLES

_PLAIN_EXAMPLE = re.compile(r"[\w$ -]+\.?")
_ENDS_NOUN_PHRASE = words.PREPOSITIONS | words.DETERMINERS | words.CLAUSE_OPENERS


def verbnet_clauses(frame: Frame) -> Iterator[Clause]:
    if not any(frame.admits_person[:1]) or not any(frame.admits_person[1:]):
        return
    complement = _after_verb(frame)
    for link, tail in _readings(complement, frame.admits_person[1:]):
        if all(words.is_usable(part) for part in (link[:-1], tail) if part):
            pattern = _pattern(link, tail)
            for verb in frame.verbs:
                if verbs.takes(verb, pattern) or _is_symmetric_topic(verb, link, tail):
                    yield Clause(verb, " ".join(link), " ".join(tail))


def _after_verb(frame: Frame) -> list[str]:
    if not _PLAIN_EXAMPLE.fullmatch(frame.example):
        return []
    tokens = frame.example.removesuffix(".").split()
    for place, token in enumerate(tokens[1:], 1):
        if verbs.listed_lemma(token) in frame.verbs or token.endswith("ed"):
            return tokens[place + 1 :]
    return []


def _readings(
    complement: Sequence[str], admits_person: Sequence[bool]
) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    """The words before and after the second party, which is the first noun phrase or the last."""
    if not complement:
        return
    if admits_person[0]:
        start = int(complement[0] in words.PREPOSITIONS)
        end = _end_of_noun_phrase(complement, start)
        if end == len(complement) or words.is_personal(complement[start:end]):
            yield complement[:start], complement[end:]
    if len(admits_person) == 2 and admits_person[1] and complement[0] in ARTICLES:
        prepositions = [n for n, word in enumerate(complement) if word in words.PREPOSITIONS]
        if len(prepositions) == 1 and words.is_personal(complement[prepositions[0] + 1 :]):
            yield complement[: prepositions[0] + 1], ()


def _end_of_noun_phrase(tokens: Sequence[str], start: int) -> int:
    if words.PERSONAL_PRONOUNS.intersection(tokens[start : start + 1]):
        return start + 1
    ends = (n for n in range(start + 1, len(tokens)) if tokens[n] in _ENDS_NOUN_PHRASE)
    return next(ends, len(tokens))


def _pattern(link: Sequence[str], tail: Sequence[str]) -> str:
    before = ["*", link[-1]] if len(link) > 1 else link
    after = ["*" if word in ARTICLES else word for word in tail[:1]]
    return " ".join([*before, "Y", *after])


def _is_symmetric_topic(verb: str, link: Sequence[str], tail: Sequence[str]) -> bool:
    """Whether this is "argued with Y about the problem", which holds of both parties alike."""
    return list(tail[:2]) == ["about", "the"] and verbs.is_symmetric(verb, " ".join(link))
