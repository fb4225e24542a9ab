"""Laws that hold of every quantity, on seeded random ones."""

import json
import random
import sys
from datetime import date, datetime, timedelta
from itertools import permutations, product

import build_unit_table
import pint
import pytest
from babel.dates import format_date
from dateutil import parser

from lambda_nli.text.english.numbers import SPELLED
from lambda_nli.text.english.unit_names import UNIT_SPELLINGS
from lambda_nli.text.english.word_lists import word_set
from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.pairing import quantity_ids
from lambda_nli.text.quantities.reading import read_quantities
from lambda_nli.text.quantities.relations import Relation, relation_between
from lambda_nli.text.quantities.units import TABLE_FILE

PIECES = sorted(word_set("""
    0 1 2 5 12 30 31 03 99 1995 2020 1,000 3.5 -4 .5 0.0 9:0 17:30 24:00 5.30 1.2.2020 3rd 0th
    1990s 00s ½ ٣ ² ⅟ one two twenty hundred million half third thirds quarter dozen hundreds twice
    a an the of in out and or to from between since until at by after over about nearly more than
    minus - - / / : , . + % $ £ US usd km m k °C pounds hour years old per below zero pm o'clock
    past noon March may mar Sat Monday Q3 century BC AD early her people ( ) = _ '
""")) + ["9" * 400, "0." + "0" * 400 + "1", "trillion " * 40]  # fmt: skip


def jumble(rng):
    return "".join(rng.choice(PIECES) + rng.choice(["", " ", " ", " "]) for _ in range(12))


def test_any_jumble_of_numbers_and_their_words_is_read_in_order():
    rng = random.Random(0)
    for _ in range(400):
        texts = jumble(rng), jumble(rng)
        lengths = tuple(len(word_features(text).words) for text in texts)
        sides = list(map(read_quantities, texts))
        for text, side, length in zip(texts, sides, lengths, strict=True):
            places = [place for each in side for place in (each.start, each.end)]
            assert [0, *places, length] == sorted([0, *places, length]), text
            assert all(each.readings for each in side), text
        assert [len(ids.links) for ids in quantity_ids(*sides, lengths)] == list(lengths)


def relation(premise, hypothesis):
    [one], [other] = read_quantities(premise), read_quantities(hypothesis)
    return relation_between(one, other)


def assert_all_equal(spellings):
    for one, other in permutations(spellings, 2):
        assert relation(one, other) is Relation.EQUAL, (one, other)


def test_respelling_an_amount_keeps_it_equal():
    rng = random.Random(0)
    for number in rng.sample(range(2, 100), 15):
        bound, word = rng.choice(["", "over ", "at most "]), SPELLED[number]
        money = (
            f"${number}m", f"$ {number} million", f"USD {number * 10**6:,}", f"us${number}mn",
            f"{word} million dollars", f"${number / 1000}bn", f"{number * 1000:,}k USD",
        )  # fmt: skip
        length = (
            f"{number}km", f"{word} kilometres .", f"{number * 1000:,} m", f"{number}.0 KM",
        )  # fmt: skip
        share = (f"{number}%", f"{number} %", f"{word} per cent", f"{number} in every 100")
        for spellings in (money, length, share):
            assert_all_equal([bound + each for each in spellings])


def test_respelling_a_time_keeps_it_equal_and_dateutil_agrees():
    rng = random.Random(0)
    for _ in range(30):
        moment = datetime(1950, 1, 1) + timedelta(minutes=rng.randrange(50_000_000))
        dates = [
            format_date(moment, form, locale)
            for form, locale in product(["long", "medium"], ["en_US", "en_GB"])
        ]
        dates += [f"{moment:%Y-%m-%d}", f"{moment:%d-%b-%Y}", dates[0].lower().replace(",", " ,")]
        assert {parser.parse(each).date() for each in dates} == {moment.date()}
        assert_all_equal(dates)
        for each in (f"{moment:%m/%d/%Y}", f"{moment:%d/%m/%Y}", f"{moment:%d.%m.%Y}"):
            assert relation(each, dates[0]) is Relation.EQUAL
        assert relation(str(date.fromordinal(moment.toordinal() + 1)), dates[0]).conflicts
        twelve = f"{moment:%I:%M %p}".lstrip("0")
        assert_all_equal([f"{moment:%H:%M:00}", twelve, twelve.lower().replace(" ", "")])


AMOUNTS = (
    ["", "over ", "at least ", "under ", "up to ", "about ", "nearly ", "just over ", "1 to "],
    ["3 km", "3,000 m", "3.1 km", "2 miles", "5 km", "4,900 m"],
)
DATES = (
    ["in ", "before ", "after ", "by ", "around ", "between 1985 and "],
    ["1990", "1994", "May 1994", "3 May 1994", "Q2 1994", "the 1990s", "the 20th century"],
)


@pytest.mark.parametrize("parts", [AMOUNTS, DATES])
def test_follows_is_transitive(parts):
    """Rounding is not, which is why it is a relation of its own."""
    texts = list(map("".join, product(*parts)))
    follow = {
        one: {other for other in texts if relation(one, other) >= Relation.FOLLOWS} for one in texts
    }
    assert sum(map(len, follow.values())) > 5 * len(texts)
    for one in texts:
        assert one in follow[one]
        for other in follow[one]:
            assert follow[other] <= follow[one], (one, other)


def test_the_table_is_what_pint_and_babel_give():
    assert json.loads(TABLE_FILE.read_bytes()) == build_unit_table.table()


def test_every_spelling_of_a_unit_converts_as_pint_does():
    registry, rng = pint.UnitRegistry(), random.Random(0)
    for units in UNIT_SPELLINGS.values():
        names = [name for name in units if units[name] and name.isidentifier()]
        for name in names if len(names) > 1 else ():
            target = rng.choice([each for each in names if each != name])
            number = rng.randrange(101, 999)
            converted = registry.Quantity(number, name).m_as(target)
            if not 1e-6 < abs(converted) < 1e15:
                continue
            for spelling in units[name].split():
                if spelling in units[target].split():
                    continue
                given = f"({number} {_spelled(spelling)})"
                for value, holds in ((converted, True), (converted * 1.7, False)):
                    claimed = f"({value:.12f} {_spelled(units[target].split()[0])})"
                    both = read_quantities(given + claimed)
                    is_ambiguous = any(each.readings[1:] for each in both)
                    found = relation(given, claimed.replace("(", "(about "))
                    assert found.holds == holds or (is_ambiguous and not holds), (given, claimed)


def _spelled(spelling):
    return spelling.replace("*", "s").replace("_", " ")


@pytest.mark.parametrize(
    "unit",
    ["{0} km, ", "{0} - ", "from {0} to ", "one hundred and ", "3 May 19{0}; ", "$ {0} "],
)
def test_the_work_grows_in_step_with_the_text(unit):
    def calls(repeats):
        texts = ["".join(unit.format(n + by) for n in range(repeats)) for by in (0, 7)]
        lengths = tuple(len(word_features(text).words) for text in texts)
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            quantity_ids(*map(read_quantities, texts), lengths)
        finally:
            sys.setprofile(None)
        return len(events)

    assert calls(600) < 4.5 * calls(150) + 100
