"""Cuts frames out of people's sentences: an entailed pair, or a sentence and its own copy."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal
from functools import cache
from typing import NamedTuple

from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.generators.quantities.frames import PairFrame, QuantitySlot, SlotSort
from lambda_nli.generators.quantities.units import DURATION, WrittenUnit, british, units_by_symbol
from lambda_nli.text.english.articles import capitalise
from lambda_nli.text.english.bounds import LIMITS, NUMBER_BOUNDS
from lambda_nli.text.english.dates import MONTHS
from lambda_nli.text.english.function_words import (
    FEMALE_PRONOUNS,
    FUNCTION_WORDS,
    MALE_PRONOUNS,
    PREPOSITIONS,
)
from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.modality import CONDITIONS, NEGATIVE_WORDS
from lambda_nli.text.english.numbers import MAGNITUDES, NUMBER_WORDS
from lambda_nli.text.english.units import UNITS

_MAX_WORDS = 44
_MAX_NEW_WORDS = 2
_MAX_COPIED_WORDS = 18
_SMALLEST = 10
_STEM = 4

_MONTH = "|".join(month.capitalize() for month in MONTHS)
_YEAR = r"(?:1[5-9]\d\d|20[012]\d)"
_QUANTITY = re.compile(
    rf"""\b[Oo]n\ (?:(?:{_MONTH})\ \d\d?,|\d\d?\ (?:{_MONTH}))\ (?P<date>{_YEAR})\b
    | \b[Ii]n\ (?P<year>{_YEAR})\b(?![-–/])
    | (?<![^ ])(?i:(?:about|around|approximately|roughly|nearly|almost|over|more\ than|only)\ )?
      (?P<currency>[$£€])?(?P<number>[1-9]\d*(?:,\d\d\d)*(?:\.\d+)?)
      (?:\ (?P<magnitude>million|billion))?
      (?:(?P<percent>%|\ percent|\ per\ cent)
        |(?=\ (?P<word>(?:square\ )?[A-Za-z²/]+)))?""",
    re.VERBOSE,
)
# What an amount must follow, if a bound or a range is to fit in its place.
_BEFORE_AMOUNT = re.compile(
    r"""(?:^|\b(?:has|had|have|is|was|are|were|with|for|by|worth|won|sold|paid|costs?|spent|lost
    |took|made|contains|features|comprises|holds|stands|lies|measures|reaches|runs|caught|held
    |built|drew|serves|operates|employs|covers|weighs|grossing|earning|selling
    |(?<!\ba\ )(?<!an\ )[a-z]+ed
    |(?:population|budget|area|length|height|cost|price|rating|capacity|distance|income|depth
      |elevation|altitude|width|diameter|weight|speed|sum|fee|rate|period|crowd|staff)\ of)\ )$""",
    re.VERBOSE,
)
_APPROACHES = NUMBER_BOUNDS - {"of"}
_AFTER_AMOUNT = PREPOSITIONS - {"to", "per"} | {
    "worldwide",
    "long",
    "ago",
    "away",
    "based",
    "later",
}
_AFTER_AMOUNT |= {"north", "south", "east", "west", "high", "wide", "tall", "deep"}
# With these, the rest of the sentence depends on the value, or the value is no exact amount.
_SPOILERS = (
    NEGATIVE_WORDS
    | CONDITIONS
    | LIMITS
    | {"total", "totaling", "including", "respectively", "than", "least", "only", "out", "aged"}
    | {"every", "each", "between", "majority", "half", "age", "since", "until", "would"}
    | {"equal", "compares", "about", "down", "up", "despite", "against"}
)
# A thing that happens once cannot also have happened at another time.
_HAPPENS_ONCE = re.compile(
    r"\b(born|died|founded|released|opened|built|established|formed|published|premiered|launched"
    r"|completed|graduated|created|closed|dissolved|demolished|discovered|signed|debuted|retired)\b"
)
_WELL_FORMED = re.compile(r"[A-Z][\w ,'’\"$£€%.:–&-]*[\w%\"]\.")
_UNTIDY = re.compile(
    r" [,.:]|,,|[a-z]\. |\.[A-Za-z]|--|_|\d [A-Z]\w*\.$"
    r"|\b(of|at|is|about|the \d+)[.,]|^[B-HJ-Z] |^\w+ing [^,]*$|\d, [a-z]+\.$|\b(\w+) \2\b"
)
_ASIDE = re.compile(r" \([^()]*\)")
_FRONTED_TIME = re.compile(r"([IO]n (?:\w+ \d\d?, |\d\d? \w+ )?\d{4}),? ([^,]+)\.")
_LAST_CLAUSE = re.compile(r", (?:and|but|which|where|while|although|making|becoming) ")
_SUBORDINATE = re.compile(r",|^(Wh|After|As|Although|Though|Be|Once)|\b(that|wh\w+|after|before)\b")
_OPENER = re.compile(r"(?:However|Also|In addition|For example|Meanwhile|Finally|Today), ")
_DIGIT = re.compile(r"\d")
_WORD = re.compile(r"n't|\w+(?=n't)|\w+")
_NOT_IN_DICTIONARY = FUNCTION_WORDS | PREPOSITIONS | NUMBER_WORDS | {"s", "worldwide"}
_GENDERED = MALE_PRONOUNS | FEMALE_PRONOUNS
_DATES = (SlotSort.DATE, SlotSort.YEAR)


class _Found(NamedTuple):
    slot: QuantitySlot
    start: int
    end: int
    number: str


def real_frames(pairs: Iterable[Pair], source: str) -> Iterator[PairFrame]:
    seen = set()
    for pair in pairs:
        if not _DIGIT.search(pair.premise):
            continue
        premise, claim = _ASIDE.sub("", pair.premise), pair.hypothesis.removesuffix(".") + "."
        if pair.label == ENTAILMENT:
            yield from frames_of(premise, claim, source)
        if premise not in seen:
            seen.add(premise)
            if copy := _shortened(premise) or _copied(premise):
                yield from frames_of(premise, copy, source)


def frames_of(premise: str, hypothesis: str, source: str) -> Iterator[PairFrame]:
    """One for each quantity that an entailed pair states once on each side."""
    if premise.count(" ") + hypothesis.count(" ") + 2 > _MAX_WORDS:
        return
    claimed = list(_quantities(hypothesis))
    if not claimed or not _is_usable(premise, hypothesis):
        return
    stated = list(_quantities(premise))
    for found in claimed:
        same = [each for each in stated if each.slot == found.slot]
        if len(same) != 1 or not all(_stands_alone(found, text) for text in (premise, hypothesis)):
            continue
        cuts = [(same[0], "{0}")]
        cuts += [(each, "{1}") for each in stated if _may_distract(each, found, hypothesis)][:1]
        with_slots = _with_slots(premise, cuts), _with_slots(hypothesis, [(found, "{0}")])
        yield PairFrame(*with_slots, found.slot, source, premise)


def _shortened(sentence: str) -> str | None:
    """Without its last clause, where the first plainly stands by itself."""
    if not (cut := _LAST_CLAUSE.search(sentence)):
        return None
    head = sentence[: cut.start()]
    head = head[opener.end() :] if (opener := _OPENER.match(head)) else head
    clause = re.sub(r"^[IO]n [^,]*(, \d{4})?, |(?<=\d), ?(?=\d)", "", head)
    has_verb = re.search(r"\b(is|was|are|were|has|had)\b|^(He|She|It|They) ", clause)
    is_subordinate = _SUBORDINATE.search(clause)
    return f"{capitalise(head)}." if has_verb and not is_subordinate else None


def _copied(sentence: str) -> str | None:
    """A short sentence, with its opening date moved to the end where that is safe."""
    if not 4 < sentence.count(" ") < _MAX_COPIED_WORDS:
        return None
    if (fronted := _FRONTED_TIME.fullmatch(sentence)) and not _SUBORDINATE.search(fronted[2]):
        return f"{capitalise(fronted[2])} {fronted[1][0].lower()}{fronted[1][1:]}."
    return sentence


def _is_usable(premise: str, hypothesis: str) -> bool:
    texts = premise, hypothesis
    if not all(_WELL_FORMED.fullmatch(text) and not _UNTIDY.search(text) for text in texts):
        return False
    stated, claimed = (_WORD.findall(_QUANTITY.sub(" ", text)) for text in texts)
    if not _SPOILERS.isdisjoint(word.lower() for word in (*stated, *claimed)):
        return False
    words = {*stated, *claimed} - _NOT_IN_DICTIONARY - _units_by_spelling().keys()
    if any(word.isalpha() and word.islower() and not lemmas(word) for word in words):
        return False  # probably a typo
    # Labellers let a new name or number pass, and the freest rewordings are the least sure.
    stems = {word[:_STEM].lower() for word in stated}
    new = [w for w in claimed if w[:_STEM].lower() not in stems and w.lower() not in FUNCTION_WORDS]
    if _GENDERED.intersection(claimed).difference(map(str.lower, stated)):
        return False
    numbers = (set(re.findall(r"\d+", text)) for text in reversed(texts))
    return len(new) <= _MAX_NEW_WORDS and all(map(str.islower, new)) and set.issubset(*numbers)


def _stands_alone(found: _Found, text: str) -> bool:
    if found.slot.sort in _DATES:
        return len(re.findall(rf"\b{_YEAR}", text)) == 1 and bool(_HAPPENS_ONCE.search(text))
    return text.count(found.number) == 1


def _may_distract(other: _Found, found: _Found, hypothesis: str) -> bool:
    return (
        (other.slot.sort, other.slot.unit) == (found.slot.sort, found.slot.unit)
        and found.slot.typical / 3 < other.slot.typical < found.slot.typical * 3
        and other.number not in hypothesis
    )


def _with_slots(text: str, cuts: list[tuple[_Found, str]]) -> str:
    for found, slot in sorted(cuts, key=lambda cut: -cut[0].start):
        text = text[: found.start] + slot + text[found.end :]
    return text


@cache
def _units_by_spelling() -> dict[str, WrittenUnit]:
    return {
        spelling: unit
        for unit in units_by_symbol().values()
        for spelling in (unit.symbol, unit.plural, british(unit.plural))
        if spelling not in ("in", "t", "pounds")
    }


def _quantities(text: str) -> Iterator[_Found]:
    for match in _QUANTITY.finditer(text):
        unit = None if match["currency"] else _units_by_spelling().get(match["word"])
        start, end = match.start(), match.end("word") if unit else match.end()
        if slot := _slot(match, unit, text[:start], text[end:]):
            yield _Found(slot, start, end, match["number"] or match["date"] or match["year"])


def _slot(
    match: re.Match[str], unit: WrittenUnit | None, before: str, after: str
) -> QuantitySlot | None:
    following = word[1] if (word := re.match(r" ([a-z]+)\b(?!-)", after)) else ""
    ends_phrase = after == "." or after.startswith(", ")
    if year := match["date"] or match["year"]:
        is_adverbial = ends_phrase or not before or following in FUNCTION_WORDS - {"to", "of"}
        sort = SlotSort.DATE if match["date"] else SlotSort.YEAR
        return QuantitySlot(sort, Decimal(year)) if is_adverbial else None
    if not _BEFORE_AMOUNT.search(before) or _APPROACHES.intersection(before.split()[-1:]):
        return None
    value = Decimal(match["number"].replace(",", "")) * MAGNITUDES.get(match["magnitude"], 1)
    if not (match["currency"] or match["percent"] or unit):
        is_plural = following == "people" or re.fullmatch(r"\w+[^sui]s", following)
        is_noun = is_plural and following not in FUNCTION_WORDS | UNITS
        is_year = re.fullmatch(_YEAR, match["number"])
        return (
            QuantitySlot(SlotSort.COUNT, value)
            if is_noun and value >= _SMALLEST and not is_year
            else None
        )
    if not ends_phrase and following not in _AFTER_AMOUNT:
        return None
    if match["currency"]:
        return (
            QuantitySlot(SlotSort.MONEY, value, match["currency"]) if value >= _SMALLEST else None
        )
    if not unit:
        return QuantitySlot(SlotSort.PERCENT, value) if value < 100 else None
    sort = SlotSort.DURATION if unit.dimension == DURATION else SlotSort.MEASURE
    return QuantitySlot(sort, value, unit.symbol)
