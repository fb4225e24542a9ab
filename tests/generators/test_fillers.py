import random
from itertools import combinations

import pytest

from lambda_nli.generators.fillers import Fillers, Gender, has_held_out_name
from lambda_nli.generators.name_lists import gender_of, names_for
from lambda_nli.generators.splits import Split


def all_words(split):
    names = names_for(split)
    people = (*names.given[Gender.FEMALE], *names.given[Gender.MALE], *names.surnames)
    groups = (*people, names.cities, names.countries, names.firms, names.firm_endings)
    return {word.lower() for group in groups for name in group for word in name.split()}


def test_splits_share_no_word_of_a_name():
    for one, other in combinations(Split, 2):
        assert all_words(one).isdisjoint(all_words(other))


@pytest.mark.parametrize("split", Split)
def test_every_split_has_many_names_from_many_regions(split):
    names = names_for(split)
    assert len(all_words(split)) > 2000
    assert min(len(names.surnames), *map(len, names.given.values())) >= 20
    assert len(names.cities) > 90 and len(names.countries) > 10


def test_given_names_keep_their_gender():
    fillers = Fillers(Split.TRAIN, random.Random(0))
    for gender in Gender:
        assert {gender_of(fillers.given_name(gender)) for _ in range(300)} == {gender}


def test_a_draw_avoids_the_names_in_its_sentence():
    first, *others = names_for(Split.DEV).countries
    assert Fillers(Split.DEV, random.Random(0)).country(" ".join(others)) == first


def test_years_run_past_today():
    fillers = Fillers(Split.TEST, random.Random(0))
    years = {int(fillers.year()) for _ in range(2000)}
    assert {1900, 2026, 2040} <= years


def test_a_test_name_is_held_out_of_the_other_splits():
    sentence = f"The Bank of {names_for(Split.TEST).countries[0]}'s vault is full."
    assert [has_held_out_name(sentence, split) for split in Split] == [True, True, False]
