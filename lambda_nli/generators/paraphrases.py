"""The `paraphrases` set: people's own rewordings, with a name, date or number then changed.

In the other generated sets the two sentences share most of their words. Real claims do not.
"""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations
from pathlib import Path

from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.generators import gazetteer
from lambda_nli.generators.derived_sets import Origin, SourceFiles, source_pairs, write_set
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.full_stops import ends_with_an_abbreviation
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.mentions import Mention, SentenceWithMentions, Sort
from lambda_nli.generators.pair_store import Row
from lambda_nli.generators.splits import Split, stable_hash
from lambda_nli.text.english.bounds import BOUNDS
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.numbers import SPELLED, VALUE_OF_WORD
from lambda_nli.text.english.symmetry import EITHER_ORDER

# Raise this when the same sources would give other pairs: the cache is keyed by it.
RULES_VERSION = 2

_MAX_PREMISE_CHARS = 220
_RESPELLED_SHARE = 0.25
_WITHIN_A_NAME = re.compile(r"\W*(s|of|of the|d\w{1,3})?\W*")
_SUBJECT = {Sort.NAME: "name", Sort.CALENDAR: "date"}


def write_paraphrases(sources: SourceFiles, folder: Path, seed: int = 0) -> None:
    rows = (
        row
        for split in Split
        for origin in (Origin.MNLI, Origin.SNLI)
        for row in _rows(
            list(source_pairs(sources[split][origin], origin, split)), origin, split, seed
        )
    )
    write_set("paraphrases", RULES_VERSION, seed, sources, rows, folder)


def _rows(pairs: Sequence[Pair], origin: Origin, split: Split, seed: int) -> Iterator[Row]:
    fillers = Fillers(split, random.Random(f"{seed} {split} {origin}"))
    common_words = {word for pair in pairs for word in re.findall(r" ([a-z]+)", pair.premise)}
    for pair in pairs:
        if pair.label == ENTAILMENT and len(pair.premise) <= _MAX_PREMISE_CHARS:
            sentences = (
                SentenceWithMentions(text, common_words) for text in (pair.premise, pair.hypothesis)
            )
            template_id = stable_hash(pair.premise).hex()
            for premise, hypothesis, kind in edited_pairs(*sentences, fillers=fillers):
                yield Row(split, premise, hypothesis, kind.label, kind.name, origin, template_id)


def edited_pairs(
    premise: SentenceWithMentions, hypothesis: SentenceWithMentions, *, fillers: Fillers
) -> Iterator[tuple[str, str, Kind]]:
    """Each edit comes under both labels with the same premise, so that no filler is a shortcut."""
    in_premise = {mention.text for mention in premise.mentions if _is_exact(mention, premise)}
    shared = [m for m in hypothesis.mentions if m.text in in_premise and _is_exact(m, hypothesis)]
    avoid = f"{premise.text} {hypothesis.text}"
    for mention in fillers.rng.sample(shared, min(2, len(shared))):
        if values := _two_values(mention, fillers, avoid):
            subject = _SUBJECT.get(mention.sort, "number")
            reworded = premise.with_mentions({mention.text: values[0]})
            if mention.start and fillers.rng.random() < _RESPELLED_SHARE:
                values = list(map(_respelled, values))
            kept, changed = (hypothesis.with_mentions({mention.text: value}) for value in values)
            yield reworded, kept, Kind(f"{subject}_kept", Label.ENTAILMENT)
            yield reworded, changed, Kind(f"{subject}_changed", Label.CONTRADICTION)
    for first, second in combinations(shared, 2):
        if first.sort is second.sort and all(
            _are_ordered(first.text, second.text, each) for each in (premise, hypothesis)
        ):
            trade = {first.text: second.text, second.text: first.text}
            traded = premise.with_mentions(trade)
            yield traded, hypothesis.with_mentions(trade), Kind("both_traded", Label.ENTAILMENT)
            yield traded, hypothesis.text, Kind("traded", Label.CONTRADICTION)


def _is_exact(mention: Mention, sentence: SentenceWithMentions) -> bool:
    """Said once, and not as a bound: "over 30" entails "over 12"."""
    if sum(bool(mention.keys & other.keys) for other in sentence.mentions) > 1:
        return False
    before = re.findall(r"[\w~<>]+", sentence.text[: mention.start].lower())[-2:]
    is_open = sentence.text[mention.end :].startswith((" or ", " to ", "+", "-"))
    if mention.sort is Sort.NAME:
        # Another name would strand the stop of "Acme Inc." in mid-sentence.
        owns_a_stop = ends_with_an_abbreviation(sentence.text[: mention.end + 1])
        is_a_name = len(mention.text) > 2 and mention.text.lower() not in FUNCTION_WORDS
        return is_a_name and not owns_a_stop
    return BOUNDS.isdisjoint(before) and not is_open


def _are_ordered(first: str, second: str, sentence: SentenceWithMentions) -> bool:
    one, other = (m for m in sentence.mentions if m.text in (first, second))
    between = sentence.text[one.end : other.start]
    # "Canal du Midi" is one name, not two parties.
    return not EITHER_ORDER.search(between) and not _WITHIN_A_NAME.fullmatch(between)


def _two_values(mention: Mention, fillers: Fillers, avoid: str) -> list[str]:
    """Two new values of the mention's sort, or none."""
    text = mention.text
    if mention.sort is Sort.NAME:
        draw: Callable[..., str] = fillers.surname
        if text in gazetteer.PLACE_NAMES:
            draw = fillers.country if text in gazetteer.COUNTRIES else fillers.city
        elif " " in text:
            draw = fillers.rng.choice((fillers.full_name, fillers.organisation))
        first = draw(avoid=avoid)
        return [first, draw(avoid=f"{avoid} {first}")]
    taken = set(re.findall(r"[\w.,]*\w", avoid.lower())) - {text.lower()}
    choices = [value for value in _like(text) if value.lower() not in taken]
    return fillers.rng.sample(choices, 2) if len(choices) > 1 else []


def _like(text: str) -> Sequence[str]:
    for names in (gazetteer.MONTHS, gazetteer.WEEKDAYS):
        if text in names:
            return names
    # "One" is as often a pronoun, and takes a singular noun.
    if (value := VALUE_OF_WORD.get(text.lower(), 0)) > 1:
        near = SPELLED[max(2, value - 6) : value + 7]
        return [word.capitalize() for word in near] if text[0].isupper() else near
    if number := re.fullmatch(r"([1-9]\d{0,3})(,\d{3}|\.\d+)*", text):
        value = int(number[1])
        return [f"{near}{text[number.end(1) :]}" for near in range(max(2, value - 9), value + 10)]
    return ()


def _respelled(text: str) -> str:
    return str(VALUE_OF_WORD.get(text, text)) if not text[0].isdigit() else text.replace(",", "")
