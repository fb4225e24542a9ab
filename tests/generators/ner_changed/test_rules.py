"""Sentences are written as word/TAG, with an entity tag after a second slash."""

import random
import re
from datetime import datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.generators.corpora.sentences import (
    AnnotatedSentence,
    Entity,
    EntityType,
    entities_from_iob,
)
from lambda_nli.generators.fillers import Fillers, Gender
from lambda_nli.generators.name_lists import gender_of, names_for
from lambda_nli.generators.ner_changed import dropping, reordering, trading
from lambda_nli.generators.ner_changed.generator import template_of
from lambda_nli.generators.ner_changed.words import render, slots_of
from lambda_nli.generators.splits import Split
from lambda_nli.text.english.articles import indefinite_article
from lambda_nli.text.english.numbers import VALUE_OF_WORD

ANA, OMAR = "Ana/NNP/B-per Ruiz/NNP/I-per", "Omar/NNP/B-per Haddad/NNP/I-per"
PERU, CHILE, LIMA = "Peru/NNP/B-geo", "Chile/NNP/B-geo", "Lima/NNP/B-geo"
seeds = st.integers(0, 2**32)


def template(annotated):
    rows = [f"{token}/O".split("/")[:3] for token in f"{annotated} ./.".split()]
    words, tags, entities = zip(*rows, strict=True)
    return template_of(AnnotatedSentence(words, tuple(entities_from_iob(entities)), tags=tags))


def slots(annotated):
    made = template(annotated)
    return {slot.original: slot.type for slot in slots_of(made.words)} if made else {}


def pairs(annotated, seed, kind=None, controls=False):
    made = template(annotated).pairs(Fillers(Split.TRAIN, random.Random(seed)), controls)
    return [pair for pair in made if kind in (None, pair.kind.name)]


def rewrites(rule, annotated):
    return [render(site.after, {}) for site in rule(template(annotated).words)]


def test_finds_every_type_of_slot():
    assert slots(
        f"{ANA} took/VBD five/CD boxes/NNS from/IN {LIMA} to/TO {CHILE} for/IN $/$ 40/CD on/IN"
        " March/NNP 5/CD ,/, 2020/CD for/IN Nokia/NNP/B-org and/CC rested/VBD Monday/NNP"
    ) == {
        "Ana Ruiz": "person", "five": "number_word", "Lima": "city", "Chile": "country",
        "40": "numeral", "Monday": "weekday", "March": "month", "5": "day", "2020": "year",
        "Nokia": "organisation",
    }  # fmt: skip


@pytest.mark.parametrize(
    "annotated",
    [
        "At/IN least/JJS 30/CD ships/NNS sank/VBD",
        "About/IN $/$ 30/CD went/VBD missing/JJ",
        "Between/IN 5/CD and/CC 9/CD ships/NNS sank/VBD",
        "They/PRP lost/VBD 5/CD to/TO 9/CD ships/NNS",
        "They/PRP lost/VBD three/CD of/IN the/DT 12/CD ships/NNS",
        "They/PRP lost/VBD one/CD ship/NN",
        "Apollo/NNP 13/CD came/VBD home/NN",
        "It/PRP sank/VBD before/IN the/DT end/NN of/IN March/NNP 1999/CD",
        "It/PRP has/VBZ rained/VBN since/IN Monday/NNP",
        "It/PRP rained/VBD on/IN Good/NNP Friday/NNP",
        f"{ANA} did/VBD not/RB come/VB",
        f"If/IN {ANA} comes/VBZ we/PRP leave/VBP",
        f"Did/VBD {ANA} come/VB ?/.",
        f"Give/VB me/PRP what/WP {ANA} wrote/VBD",
        "The/DT Peruvian/JJ/B-gpe team/NN won/VBD",
        "Peruvians/NNS/B-per cheered/VBD loudly/RB",
        "Prime/NNP/B-per Minister/NNP/I-per spoke/VBD",
        f"{ANA} de/IN Soto/NNP sang/VBD",
        f"The/DT Bank/NNP of/IN {PERU} closed/VBD",
        f"{ANA} says/VBZ Ms./NNP/B-per Ruiz/NNP/I-per is/VBZ fine/JJ",
    ],
)
def test_leaves_alone_what_a_change_would_not_contradict_or_fit(annotated):
    assert slots(annotated) == {}


@given(seeds)
def test_a_title_stays_and_the_name_suits_the_pronoun(seed):
    annotated = "President/NNP/B-per Ana/NNP/I-per Ruiz/NNP/I-per lost/VBD her/PRP$ hat/NN"
    for pair in pairs(annotated, seed):
        title, given_name, _, rest = pair.hypothesis.split(maxsplit=3)
        assert (title, gender_of(given_name), rest) == ("President", Gender.FEMALE, "lost her hat.")


@given(seeds)
def test_a_city_gives_way_to_a_city_with_its_article(seed):
    for pair in pairs(f"A/DT {LIMA} court/NN met/VBD", seed):
        article, city = re.fullmatch(r"(An?) (.*) court met\.", pair.hypothesis).groups()
        assert city in names_for(Split.TRAIN).cities and article.lower() == indefinite_article(city)


@given(seeds, st.sampled_from(["January/NNP 31/CD", "February/NNP 29/CD", "April/NNP 30/CD"]))
def test_dates_are_real(seed, day):
    for pair in pairs(f"It/PRP fell/VBD on/IN {day} ,/, 2020/CD", seed):
        assert datetime.strptime(pair.hypothesis, "It fell on %B %d, %Y.")


@given(seeds, st.sampled_from(["2", "99", "0.5", "100", "seven"]))
def test_a_changed_share_is_another_possible_share(seed, share):
    for pair in pairs(f"It/PRP won/VBD {share}/CD percent/NN", seed):
        numbers = (text.split()[2] for text in (pair.premise, pair.hypothesis))
        one, other = (VALUE_OF_WORD.get(number) or float(number) for number in numbers)
        assert 1 < other <= 100 and (one == other) == (pair.kind.label == "entailment")


@given(seeds)
def test_a_number_keeps_its_value_exactly_when_the_pair_is_entailed(seed):
    for pair in pairs("They/PRP built/VBD 40/CD homes/NNS", seed, controls=True):
        if pair.kind.name.startswith(("number_spelled", "digits_grouped")):
            one, other = (text.split()[2] for text in (pair.premise, pair.hypothesis))
            values = {VALUE_OF_WORD.get(n) or int(n.replace(",", "")) for n in (one, other)}
            assert one != other and (len(values) == 1) == (pair.kind.label == "entailment")


def parse_date(sentence):
    text = re.sub(r"(?<=\d)(st|nd|rd|th)|the |of |,", "", sentence[len("It sank on ") : -1])
    layout = "%Y-%m-%d" if "-" in text else "%d %B %Y" if text[0].isdigit() else "%B %d %Y"
    return datetime.strptime(text, layout)


@given(seeds)
def test_a_date_keeps_its_day_exactly_when_the_pair_is_entailed(seed):
    for pair in pairs("It/PRP sank/VBD Monday/NNP", seed, controls=True):
        if pair.kind.name.startswith("date_format"):
            same_day = parse_date(pair.premise) == parse_date(pair.hypothesis)
            assert same_day == (pair.kind.label == "entailment")


@given(seeds)
def test_things_keep_their_counts_exactly_when_the_pair_is_entailed(seed):
    annotated = "We/PRP fed/VBD two/CD cats/NNS and/CC five/CD dogs/NNS"
    for pair in pairs(annotated, seed, controls=True):
        if pair.kind.name.startswith(("counts_reordered", "numbers_traded")):
            one, other = (
                re.findall(r"\S+ (?:cats|dogs)", s) for s in (pair.premise, pair.hypothesis)
            )
            assert (set(one) == set(other)) == (pair.kind.label == "entailment")


@given(seeds)
def test_surnames_and_parts_of_names(seed):
    annotated = f"{ANA} sang/VBD well/RB"
    for pair in pairs(annotated, seed, "surname_only", controls=True):
        assert pair.premise.split()[1:] == pair.hypothesis.split()
    for pair in pairs(annotated, seed, "name_part_changed", controls=True):
        assert len(set(pair.premise.split()) - set(pair.hypothesis.split())) == 1


@pytest.mark.parametrize(
    ("annotated", "expected"),
    [
        (f"{ANA} and/CC {OMAR} left/VBD", ["Omar Haddad and Ana Ruiz left."]),
        (f"We/PRP left/VBD {PERU} and/CC {CHILE} objected/VBD", []),
        (f"Senator/NNP {ANA} and/CC {OMAR} left/VBD", []),
        (f"{PERU} and/CC {CHILE} 's/POS king/NN met/VBD", []),
        (f"{PERU} and/CC {CHILE} won/VBD and/CC lost/VBD respectively/RB", []),
    ],
)
def test_swaps_only_whole_conjuncts(annotated, expected):
    assert rewrites(reordering.swapped_conjuncts, annotated) == expected


@pytest.mark.parametrize(
    ("annotated", "expected"),
    [
        ("The/DT ship/NN sank/VBD Monday/NNP", ["On Monday, the ship sank."]),
        (f"{ANA} said/VBD it/PRP sank/VBD on/IN Monday/NNP", []),
        (f"Foreign/JJ Minister/NNP {ANA} sang/VBD on/IN Monday/NNP", []),
        (f"{ANA} wrote/VBD about/IN the/DT flood/NN in/IN 1999/CD", []),
    ],
)
def test_fronts_only_the_main_verbs_phrase(annotated, expected):
    assert rewrites(reordering.fronted_phrases, annotated) == expected


@pytest.mark.parametrize(
    ("annotated", "expected"),
    [
        (f"{ANA} sang/VBD on/IN Monday/NNP", ["Ana Ruiz sang."]),
        (f"{ANA} saw/VBD a/DT remote/JJ island/NN", ["Ana Ruiz saw an island."]),
        (f"{PERU} was/VBD founded/VBN in/IN 1999/CD", []),
        (f"Monday/NNP suits/VBZ {ANA}", []),
        (f"Only/RB {ANA} sang/VBD on/IN Monday/NNP", []),
        (f"{ANA} claimed/VBD it/PRP sank/VBD on/IN Monday/NNP", []),
        (f"{ANA} fed/VBD every/DT young/JJ goat/NN", []),
        (f"{ANA} ran/VBD the/DT fastest/JJS lap/NN in/IN 1999/CD", []),
    ],
)
def test_drops_a_modifier_only_where_the_rest_follows(annotated, expected):
    assert rewrites(dropping.dropped_modifiers, annotated) == expected


def test_drops_a_closing_clause():
    annotated = f"{ANA} sold/VBD it/PRP ,/, which/WDT helped/VBD"
    assert rewrites(dropping.dropped_clauses, annotated) == ["Ana Ruiz sold it."]
    main_clause_last = f"Soon/RB after/IN {ANA} left/VBD ,/, barking/VBG dogs/NNS came/VBD"
    assert rewrites(dropping.dropped_clauses, main_clause_last) == []


def test_an_added_date_is_neutral_only_if_the_premise_has_none():
    (addition,) = dropping.added_dates(template("It/PRP sank/VBD in/IN 1999/CD").words)
    assert render(addition.premise, {}) == "It sank."
    dated_twice = template("Yesterday/NN it/PRP sank/VBD on/IN Monday/NNP")
    assert not list(dropping.added_dates(dated_twice.words))


@pytest.mark.parametrize(
    ("annotated", "trades"),
    [
        (f"We/PRP flew/VBD from/IN {PERU} to/TO {CHILE}", 1),
        (f"{PERU} borders/VBZ {CHILE}", 0),
        (f"{PERU} trades/VBZ with/IN {CHILE}", 0),
        (f"We/PRP saw/VBD {PERU} and/CC {CHILE}", 0),
    ],
)
def test_places_trade_only_when_their_roles_differ(annotated, trades):
    assert len(list(trading.traded_places(template(annotated).words))) == trades


@pytest.mark.parametrize(
    "annotated",
    [
        f"{ANA} flew/VBD over/IN over/IN it/PRP",
        f"{ANA} said/VBD Monday/NNP ,/, that/IN it/PRP sank/VBD",
        "A/DT coup/NN deposed/VBD OKAFOR/NNP/B-org",
        "We/PRP met/VBD in/IN Buenos/NNP/B-per Aires/NNP/I-per",
        "We/PRP saw/VBD nine/CD cats/NNS ,/, including/VBG four/CD kittens/NNS",
        f"{ANA} will/MD painted/VBN it/PRP",
        f"{ANA} painted/VBD a/DT the/DT shed/NN",
        f"{ANA} joined/VBD he/PRP Choir/NNP",
        f"{ANA} painted/VBD an/DT shed/NN",
        f"{ANA} watched/VBD a/DT performace/NN",
        f"The/DT baker/NN ,/, {ANA} sang/VBD",
        f"The/DT baker/NN from/IN {LIMA} ,/, sang/VBD",
        "Ana/NNP/B-per became/VBD a/DT tropical/JJ storm/NN",
    ],
)
def test_a_typo_or_an_implausible_slot_gives_no_template(annotated):
    assert template(annotated) is None


def tagged(text):
    """Tags what is untagged as a noun, which is enough for rules that go by words."""
    return " ".join(token if "/" in token else f"{token}/NN" for token in text.split())


@pytest.mark.parametrize(
    "text",
    [
        "Orders surpass/VBP 80/CD crates/NNS",
        "Orders are/VBP topping/VBG 80/CD crates/NNS",
        "They capped/VBD the fee at $/$ 80/CD",
        "They limit/VBP each guest at 80/CD crates/NNS",
        "They sold/VBD upward of 80/CD crates/NNS",
        "They sold/VBD approx 80/CD crates/NNS",
        "They fell/VBD short of 80/CD crates/NNS",
        "They were/VBD shy of 80/CD crates/NNS",
        "They sold/VBD 80/CD crates/NNS of figs at most",
        "They sold/VBD 80/CD percent at best",
        "They need/VBP 80/CD crates/NNS minimum",
        "Guests aged 80/CD years/NNS and over eat/VBP free",
        "It opens/VBZ in June 2031/CD at the latest",
        "It holds/VBZ in 2031/CD and later",
        "They have/VBP type 2/CD engines/NNS",
        "It passed/VBD phase 3/CD trials/NNS",
        "They row/VBP 6/CD hours/NNS a day",
        "They row/VBP five/CD days/NNS per week",
        "They got/VBD 4/CD stars/NNS out of 5/CD",
        "It sank/VBD on Friday ,/, June 5/CD ,/, 2020/CD",
        "It sank/VBD on Friday 5/CD June",
    ],
)
def test_a_bound_a_label_or_a_tied_value_is_no_slot(text):
    assert set(slots(tagged(f"{text} for {LIMA}")).values()) == {"city"}


@pytest.mark.parametrize("verb", ["surpassed", "topped", "reached"])
def test_a_count_that_is_the_point_is_not_dropped(verb):
    annotated = f"{ANA} {verb}/VBD 80/CD laps/NNS"
    assert rewrites(dropping.dropped_modifiers, annotated) == []


@pytest.mark.parametrize(
    "text",
    [
        "In the event that {} sings/VBZ ,/, we clap/VBP",
        "We stay/VBP as long as {} sings/VBZ",
        "We stay/VBP in case {} sings/VBZ",
        "We leave/VBP once {} sings/VBZ",
        "We leave/VBP when {} sings/VBZ",
        "We asked/VBD the porter where {} sang/VBD",
        "We wondered/VBD who hired/VBD {}",
        "{} seldom sings/VBZ",
        "{} rarely sings/VBZ",
        "{} forgot/VBD to sing/VB",
    ],
)
def test_a_condition_or_the_like_gives_no_template(text):
    assert template(tagged(text.format(ANA))) is None


@pytest.mark.parametrize(
    "text",
    [
        "{} once/RB lived/VBD here",
        "We left/VBD when {} sang/VBD",
        "Last/JJ week ,/, {} sang/VBD",
        "{} took/VBD warfarin",
    ],
)
def test_a_look_alike_is_still_used(text):
    assert slots(tagged(text.format(ANA))) == {"Ana Ruiz": "person"}


@pytest.mark.parametrize(
    ("name", "tagged_as", "expected"),
    [
        ("Julia", EntityType.ORGANISATION, []),
        ("Volvo", EntityType.PERSON, []),
        ("Julia", EntityType.PERSON, ["person"]),
        ("Zentrix", EntityType.ORGANISATION, ["organisation"]),
    ],
)
def test_a_name_known_as_another_sort_is_no_slot(name, tagged_as, expected):
    made = template_of(
        AnnotatedSentence(
            (name, "sold", "figs", "."),
            (Entity(0, 1, tagged_as),),
            tags=("NNP", "VBD", "NNS", "."),
            dependencies=("nsubj", "ROOT", "dobj", "punct"),
        )
    )
    assert [slot.type for slot in slots_of(made.words if made else ())] == expected


TOKENS = (
    f"{ANA} {PERU} {CHILE} {LIMA} and/CC ,/, in/IN on/IN the/DT a/DT said/VBD died/VBD two/CD 40/CD"
    " 0.5/CD 2,500/CD 1999/CD 31/CD May/NNP Monday/NNP today/NN soldiers/NNS percent/NN which/WDT"
    " 's/POS $/$ remote/JJ million/CD"
).split()


@given(st.lists(st.lists(st.sampled_from(TOKENS), min_size=2, max_size=12), min_size=10), seeds)
def test_any_sentence_gives_pairs_that_differ_unless_they_are_copies(sentences, seed):
    for tokens in sentences:
        annotated = " ".join(["They/PRP", *tokens, "ran/VBD"][seed % 2 :])
        if template(annotated):
            for pair in pairs(annotated, seed, controls=seed % 3 > 0):
                assert (pair.premise == pair.hypothesis) == (pair.kind.name == "copy")


@given(seed=seeds, controls=st.booleans())
def test_a_sentence_ends_with_one_stop_whatever_becomes_of_its_abbreviation(seed, controls):
    words = ("They", "sold", "40", "looms", "to", "Zentrix", "Inc.")
    tags = ("PRP", "VBD", "CD", "NNS", "TO", "NNP", "NNP")
    made = template_of(
        AnnotatedSentence(words, (Entity(5, 7, EntityType.ORGANISATION),), tags=tags)
    )
    assert render(made.words, {}) == "They sold 40 looms to Zentrix Inc."
    for pair in made.pairs(Fillers(Split.TRAIN, random.Random(seed)), controls):
        assert all(re.search(r"\w\.$", text) for text in (pair.premise, pair.hypothesis))


@pytest.mark.parametrize("split_word", ["72/CD th/NN", "3/CD rd/NN", "21/CD st/NN", "1990/CD s/NN"])
def test_a_number_that_was_split_from_its_ending_makes_no_template(split_word):
    assert template(f"{ANA} led/VBD the/DT 72nd/JJ unit/NN")
    assert template(f"{ANA} led/VBD the/DT {split_word} unit/NN") is None
