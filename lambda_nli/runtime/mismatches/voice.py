"""Finds the order that a sentence's words would have as plain, active statements."""

import re

# The letters are those of word_classes. Every repeat is bounded, so a search takes linear time.
_NAME = r"T?N(?:[-d]?N){0,5}"
_NOUN = rf"t?(?:{_NAME}s)?(?:{_NAME}|[w19u_]{{0,3}}[wz]|P)"
_PARTY = rf"{_NOUN}(?:o{_NOUN})?"
_PARTIES = rf"{_PARTY}(?:(?:,{_PARTY}){{0,4}},?&{_PARTY})?"

_PASSIVE_VERB = re.compile(r"b[af!]{0,2}v")
_PASSIVE = re.compile(
    rf"(?P<object>{_PARTIES})(?P<verb>(?:,?[rh])?[xf!]{{0,3}}b{{1,2}}[af!]{{0,2}}v)"
    rf"(?:(?P<rest>[^.,;&by]{{0,12}})y(?P<subject>{_PARTIES}))?"
)
# "It was Tom that Ada paid", and "Tom, whom Ada paid".
_OBJECT_FIRST = re.compile(
    rf"(?:(?<=ib)|(?={_PARTIES},?m))(?P<object>{_PARTIES}),?[rhm]"
    rf"(?P<clause>(?=[TNtP]){_PARTIES}[xaf!]{{0,3}}[vwz])"
)


def active_order(classes: str) -> list[int] | None:
    """The words' places, less each "by" of an agent; or None if they are in order already."""
    moves: list[tuple[int, int, list[int]]] = []
    if _PASSIVE_VERB.search(classes):
        moves += _rearranged(_PASSIVE, classes, ("subject", "verb", "object", "rest"))
    if "ib" in classes or "m" in classes:
        moves += _rearranged(_OBJECT_FIRST, classes, ("clause", "object"))
    if not moves:
        return None
    order: list[int] = []
    done = 0
    for start, end, places in sorted(moves):
        if start >= done:
            order += [*range(done, start), *places]
            done = end
    return order + list(range(done, len(classes)))


def _rearranged(
    pattern: re.Pattern[str], classes: str, groups: tuple[str, ...]
) -> list[tuple[int, int, list[int]]]:
    return [
        (*found.span(), [place for group in groups for place in range(*found.span(group))])
        for found in pattern.finditer(classes)
    ]
