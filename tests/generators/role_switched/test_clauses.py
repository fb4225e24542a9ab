import pytest

from lambda_nli.generators.role_switched import verb_lists, verbs
from lambda_nli.generators.role_switched.clauses import Clause, Party, Tense

ONE, MANY = Party("the cook"), Party("the guests", plural=True)


@pytest.mark.parametrize(
    ("tense", "x", "y", "active", "passive"),
    [
        (Tense.PAST, ONE, MANY, "the cook bit the guests", "the guests were bitten by the cook"),
        (
            Tense.PRESENT,
            ONE,
            MANY,
            "the cook bites the guests",
            "the guests are bitten by the cook",
        ),
        (Tense.PRESENT, MANY, ONE, "the guests bite the cook", "the cook is bitten by the guests"),
        (
            Tense.FUTURE,
            ONE,
            ONE,
            "the cook will bite the cook",
            "the cook will be bitten by the cook",
        ),
    ],
)
def test_verbs_agree_with_their_subject(tense, x, y, active, passive):
    clause = Clause("bite", tense=tense)
    assert (clause.active(x, y), clause.passive(x, y)) == (active, passive)


def test_the_agent_of_a_passive_stays_out_of_the_complement():
    assert Clause("praise", tail="for the soup").passive(MANY, ONE).endswith("guests for the soup")
    assert Clause("give", tail="a tip").passive(MANY, ONE).endswith("given a tip by the guests")


@pytest.mark.parametrize(
    "clause",
    [
        Clause("resemble"),
        Clause("smile", link="at"),
        Clause("promise", tail="to stay"),
        Clause("help", tail="move"),
        Clause("pay", tail="by cheque"),
    ],
)
def test_some_clauses_have_no_passive(clause):
    assert not clause.has_passive


def test_no_verb_is_both_directed_and_symmetric_in_one_pattern():
    for pattern, symmetric in verb_lists.SYMMETRIC.items():
        assert symmetric.isdisjoint(verb_lists.DIRECTED[pattern].split())
    assert not any(verbs.is_symmetric(verb, "with") for verb in verb_lists.DIRECTED["Y"].split())


@pytest.mark.parametrize(
    ("verb", "past", "participle"),
    [
        ("chitchat", "chitchatted", "chitchatted"),
        ("lie", "lied", "lied"),
        ("wake", "woke", "woken"),
    ],
)
def test_forms_that_the_inflector_gets_wrong_are_overridden(verb, past, participle):
    assert (verbs.forms(verb).past, verbs.forms(verb).participle) == (past, participle)
