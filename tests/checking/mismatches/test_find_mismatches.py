import subprocess
import sys
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lambda_nli.checking.mismatches import KINDS, find_mismatches
from lambda_nli.text.english.inflections import inflected
from lambda_nli.text.english.symmetry import RECIPROCAL_VERBS, SYMMETRIC_TRANSITIVE_VERBS
from lambda_nli.text.english.titles import TITLE_OF_ABBREVIATION
from lambda_nli.text.english.units import CURRENCY_SIGNS


def marks(premise, hypothesis, label="contradiction"):
    """As in "number: $40 > $50", with nothing for a side that is None."""
    return "; ".join(
        f"{one.kind}: {_text(one.premise)} > {_text(one.hypothesis)}".replace("  ", " ").strip()
        for one in find_mismatches(premise, hypothesis, label)
    )


def _text(span):
    return span.text if span else ""


def cases(table):
    rows = [[cell.strip() for cell in line.split("|")] for line in table.split("\n\n")]
    return pytest.mark.parametrize(("premise", "hypothesis", "expected"), rows)


def test_offsets_point_into_the_strings_as_given():
    premise, hypothesis = "  Zoe\u0308\u200b paid\tTom  $40 on Monday.", "Tom was paid $50 by Zoë."
    [found] = find_mismatches(premise, hypothesis, "contradiction")
    assert premise[found.premise.start : found.premise.end] == "$40"
    assert (found.kind, found.hypothesis.start, found.hypothesis.end) == ("number", 13, 16)


def test_an_entailed_pair_has_none():
    assert find_mismatches("Ada paid $40.", "Tom paid $50.", "entailment") == ()


@cases("""
    It paid a $2.5 million bill. | A $3 million bill was paid.
    | number: $2.5 million > $3 million

    It cost $40. | It cost €40. | currency: $40 > €40

    Sales rose 5%. | Sales rose six per cent. | number: 5% > six per cent

    It hired twenty-one cooks. | It hired 1200 cooks. | number: twenty-one > 1200

    Ada lives in New York. | Ada lives in New Jersey. | name: New York > New Jersey

    Mr. Li left. | Mrs. Li left. | name: Mr. Li > Mrs. Li

    Mark Lund left. | Piet van Dam left. | name: Mark Lund > Piet van Dam

    Ada Lund met Tom Berg. | Ada Berg met Tom Berg. | name: Ada Lund > Ada Berg

    It sank on 3 March 2019. | On March 5, 2019 it sank. | date: 3 March 2019 > March 5, 2019

    It sank on 2019-03-05. | It sank on 5 May 2019. | date: 2019-03-05 > 5 May 2019

    It shuts at 5 pm. | It shuts at 5 am. | date: 5 pm > 5 am

    Ada paid Tom $4 on Monday. | On Friday Tom was paid $5 by Eve.
    | date: Monday > Friday; number: $4 > $5; name: Ada > Eve
""")
def test_a_changed_value_is_one_span(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@cases("""
    Ada paid Tom. | Tom paid Ada. | role: Ada > Tom; role: Tom > Ada

    Ada paid Tom $40. | Ada was paid $40 by Tom. | role: Tom > Ada; role: Ada > Tom

    It was Tom that Ada paid. | Tom paid Ada. | role: Ada > Tom; role: Tom > Ada

    Ada and Eve paid Tom. | Tom and Ada paid Eve. | role: Eve > Tom; role: Tom > Eve

    Ada gave Tom a pen. | Tom gave a pen to Ada. | role: Ada > Tom; role: Tom > Ada

    Will paid Tom. | Tom paid Will. | role: Will > Tom; role: Tom > Will

    Ada has 2 cats and 5 dogs. | Ada has 2 dogs and 5 cats.
    | role: cats > dogs; role: dogs > cats

    He paid her. | She paid him. | role: He > She; role: her > him

    The old cook hired the young nurse. | The young nurse hired the old cook.
    | role: old cook > young nurse; role: young nurse > old cook

    Ada flew from Rome to Oslo. | Ada flew to Rome from Oslo.
    | role: Oslo > Rome; role: Rome > Oslo

    Ada has two cats and five dogs. | Ada has five cats and two dogs.
    | number: two > five; number: five > two

    Ada hired Tom and fired Eve. | Ada hired Eve. | name: Tom > Eve

    Profit fell to $12m from $15m. | Profit fell to $15m. | number: $12m > $15m
""")
def test_phrases_that_changed_places(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@cases("""
    Ada paid Tom. | Tom was paid by Ada. |

    Ada paid Tom $40. | $40 was paid to Tom by Ada. |

    Ada and Tom left. | Tom and Ada left. |

    Ada, Eve and Tom left. | Tom, Ada and Eve left. |

    The old cook and the young nurse left. | The young nurse and the old cook left. |

    Ada has two cats and five dogs. | Ada has 5 dogs and 2 cats. |

    In Rome, Ada paid Tom. | Ada paid Tom in Rome. |

    Tom, whom Ada wrote to, left. | Ada wrote to Tom. |

    Zoë Lund’s 1,200 men ran on Jan. 3rd. | LUND'S 1200 MEN WERE RUNNING ON 3 JANUARY |

    The children bought a mouse. | A child has been buying the mice. |

    No dog barked. | The dog did not bark. |
""")
def test_rewording_is_no_mismatch(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == marks(premise, hypothesis, "neutral") == expected


@cases("""
    Ada didn’t pay Tom. | Ada paid Tom. | negation: didn’t >

    Ada paid Tom. | Ada never pays Tom. | negation: > never

    Everybody needs rest, and it does not hurt. | Nobody needs rest. | negation: > Nobody

    Ada left before the vote. | Ada left after the vote. | word: before > after

    Dogs bark. | Cats bark. | word: Dogs > Cats

    Sales rose 5%. | Sales fell 6%. | word: rose > fell; number: 5% > 6%

    A man is sleeping on a bench. | A woman is running in a park.
    | word: man > woman; word: sleeping > running; word: bench > park
""")
def test_negations_and_words(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@cases("""
    Eve paid Bo $50. Ada paid Tom $40. Li paid $7. | Ada paid Tom $50. | number: $40 > $50

    Ada is a nurse. She paid Tom $40 in Paris. | Ada paid Tom $50. | number: $40 > $50

    Eve did not come. Ada left in May. | Ada left in June. | date: May > June

    Ada paid $4. Tom sang in Rome. | Ada paid $5. Tom sang in Oslo.
    | number: $4 > $5; name: Rome > Oslo
""")
def test_the_right_sentence_of_several(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@cases("""
    ada paid tom 40 dollars | tom paid ada forty dollars | role: ada > tom; role: tom > ada

    ADA PAID TOM | ADA PAID EVE | word: TOM > EVE

    Анна заплатила Ивану. | Анна заплатила Петру. | name: Ивану > Петру

    张三付给李四40元。 | 张三付给李四50元。 | number: 40 > 50

    I love it 😀 | I love it 😡 | word: 😀 > 😡
""")
def test_other_cases_and_scripts(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@pytest.mark.parametrize("label", ["neutral", "not_entailment"])
def test_additions_explain_only_what_nothing_firmer_does(label):
    pair = "Ada paid $40.", "Ada paid $50 at a shop in Rome."
    assert marks(*pair) == "number: $40 > $50"
    assert marks(*pair, label) == "number: $40 > $50; added: > shop in Rome"


@cases("""
    Ada met Tom in 2019. | Tom met Ada in 2020. | date: 2019 > 2020

    Ada met Tom. | Tom met Ada. | role: Ada > Tom; role: Tom > Ada

    Ada bought a car from Tom for $4. | Tom sold a car to Ada for $5. | number: $4 > $5
""")
def test_a_swap_that_may_be_harmless_comes_last(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@cases("""
    The trail is 14 km long. | The trail is 14 miles long. | unit: 14 km > 14 miles

    It has 8 GB of memory. | It has 8 MB of memory. | unit: 8 GB > 8 MB

    Rates rose 5%. | Rates rose 5 percentage points. | unit: 5% > 5 percentage points

    It cost £4 million. | It cost 4 million dollars. | currency: £4 million > 4 million dollars

    It cost 40 USD. | It cost 50 AUD. | currency: 40 USD > 50 AUD

    At least 80 homes flooded. | At most 80 homes flooded. | bound: At least 80 > At most 80

    It seats no more than 50. | It seats more than 50. | bound: no more than 50 > more than 50

    It sank before 1990. | It sank after 1990. | bound: before 1990 > after 1990

    Income was -$4 million. | Income was $4 million. | sign: -$4 million > $4 million

    The correlation was 0.62. | The correlation was −0.62. | sign: 0.62 > −0.62

    Ada ran 14 km. | Ada ran over 20 miles. | number: 14 km > over 20 miles

    It took 2 hours 5 minutes. | It took 3 hours 70 minutes. | number: 2 > 3; number: 5 > 70

    Ada ran 14 km. | Ada ran 15 km. | number: 14 > 15

    Ada paid €40. Tom paid $40. | Ada paid $40. | currency: €40 > $40

    Jan hired Tom. | Eve hired Tom. | name: Jan > Eve

    Ada ran 5 km. Tom ran 5 miles. | Ada ran 5 miles. | unit: 5 km > 5 miles

    At least 80 homes were built by Acme. | At most 80 homes were built by Zenith.
    | bound: At least 80 > At most 80; name: Acme > Zenith

    Only 14 percent replied. | Roughly half replied. | number: 14 percent > Roughly half

    It is 1.2 km long. | It is over a mile long. | number: 1.2 km > over a mile

    Two thirds of us agreed. | A third of us agreed. | number: Two thirds > A third

    She was born on 4 March 1984. | She was born in the 1990s. | date: 4 March 1984 > 1990s

    It leaves at 19:05. | It leaves at 7:05 am. | date: 19:05 > 7:05 am

    It was built in 44 BC. | It was built in 44 AD. | date: 44 BC > 44 AD

    Ada led from 1991 to 1999. | Ada led in 2005. | date: 1991 to 1999 > 2005
""")
def test_what_two_quantities_differ_in_is_named(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == marks(premise, hypothesis, "neutral") == expected


@cases("""
    Ada ran 14 km in 3 hours. | Ada ran about 8.7 miles. |

    The hall seats 480 people. | The hall seats more than 400 people. |

    It seats no more than 50. | It seats at most 50. |

    At least 80 homes were flooded. | At least 50 homes were flooded. |

    Ada led from 1991 to 1999. | Eve led in 1995. | name: Ada > Eve

    The gates open at 18:45. | The gates open at 6:45 pm. |

    It sank on 03/04/2021. | It sank on 3 April 2021. |

    One in five voters left. | 20% of voters left. |

    Ada paid $88.7 million. | Eve paid about $89 million. | name: Ada > Eve

    Ada ran for 90 minutes. | Ada ran for over an hour in Rome. | added: > Rome
""")
def test_a_quantity_that_follows_is_not_marked(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == marks(premise, hypothesis, "neutral") == expected


PIECES = """Ada Tom New York Mr. van the a old cook dogs paid hired was by to of and , . - ' 's
    that whom it not n't no one her she $ 40 3 2019 million % March Monday pm
    before after over km miles Jan 张三 😀 |"""
SENTENCES = st.lists(st.sampled_from(PIECES.split()), min_size=1, max_size=14).map(" ".join)
TEXTS = SENTENCES | st.text(min_size=1, max_size=30)


@settings(max_examples=400)
@given(TEXTS, TEXTS, st.sampled_from(["contradiction", "neutral"]))
def test_spans_slice_to_their_text_and_never_overlap(premise, hypothesis, label):
    found = find_mismatches(premise, hypothesis, label)
    assert all(one.kind in KINDS and (one.premise or one.hypothesis) for one in found)
    for side, text in (("premise", premise), ("hypothesis", hypothesis)):
        spans = sorted(filter(None, (getattr(one, side) for one in found)), key=lambda s: s.start)
        assert all(span.text == text[span.start : span.end] != "" for span in spans)
        assert all(first.end <= second.start for first, second in pairwise(spans))


@settings(max_examples=200)
@given(TEXTS)
def test_a_text_does_not_differ_from_itself(text):
    assert find_mismatches(text, text, "contradiction") == ()


@pytest.mark.parametrize(
    ("premise", "hypothesis"),
    [
        ("cat{0} ran, ", "dog{0} sat, "),
        ("Ada paid {0}. ", "Ada paid {0}1. "),
        ("Ada hired Tom and ", "Tom was hired by Ada or "),
        ("not A{0} of ", "no B{0} by "),
    ],
)
def test_the_work_grows_in_step_with_the_text(premise, hypothesis):
    def calls(repeats):
        pair = ["".join(map(text.format, range(repeats))) for text in (premise, hypothesis)]
        events = []
        sys.setprofile(lambda *_: events.append(None))
        try:
            find_mismatches(*pair, "neutral")
        finally:
            sys.setprofile(None)
        return len(events)

    calls(201)  # fills the caches of single words
    assert calls(200) < 5 * calls(50)


def test_it_imports_no_tagger():
    code = (
        "import sys; from lambda_nli.checking.mismatches import find_mismatches as find;"
        "assert find('Dogs ran.', 'Cats run.', 'neutral');"
        "assert not {'spacy', 'torch'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("sign", sorted(CURRENCY_SIGNS - {"$"}))
def test_every_currency_sign_belongs_to_its_amount(sign):
    assert marks(f"It cost {sign}40.", "It cost $40.") == f"currency: {sign}40 > $40"
    assert marks(f"It cost {sign}5m.", f"It cost {sign}5b.") == f"number: {sign}5m > {sign}5b"
    assert marks(f"It cost {sign}5m.", f"It cost {sign}5 million.", "neutral") == ""


@pytest.mark.parametrize(("short", "full"), TITLE_OF_ABBREVIATION.items())
def test_a_title_equals_its_abbreviation(short, full):
    short, full = f"{short.title()}. Baker", f"{full.title()} Baker"
    for one, other in ((short, full), (full, short)):
        assert marks(f"{one} paid Tom.", f"{other} paid Tom.", "neutral") == ""
    assert marks(f"{short} paid Tom.", f"Tom paid {short}.") == (
        f"role: {short} > Tom; role: Tom > {short}"
    )


@cases("""
    Sgt. Lund left. | Capt. Lund left. | name: Sgt. Lund > Capt. Lund

    Lund left. | Senator Lund left. | name: Lund > Senator Lund

    President Lund left. | The president left. |

    Google sued Ada. | Nokia sued Ada in Rome. | name: Google > Nokia
""")
def test_titles_and_firms_are_names(premise, hypothesis, expected):
    assert marks(premise, hypothesis) == expected


@pytest.mark.parametrize("verb", sorted(SYMMETRIC_TRANSITIVE_VERBS | RECIPROCAL_VERBS))
def test_a_swap_around_any_symmetric_verb_comes_last(verb):
    verb = inflected(verb, "VBD")
    assert marks(f"Ada {verb} Tom in 2019.", f"Tom {verb} Ada in 2020.") == "date: 2019 > 2020"
