"""Laws that hold of every quantity, on seeded random ones."""

import random

from lambda_nli.text.english.word_lists import word_set
from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.pairing import quantity_ids
from lambda_nli.text.quantities.reading import read_quantities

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
