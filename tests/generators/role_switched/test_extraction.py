import re

import pytest

from lambda_nli.generators.corpora.propositions import Argument, Proposition, propbank_function
from lambda_nli.generators.role_switched import verbs
from lambda_nli.generators.role_switched.clauses import Party
from lambda_nli.generators.role_switched.extraction import extract_clause


def clause_of(annotated):
    """From a sentence such as "[A0 She] [V hired] [A1 him] ."."""
    words, arguments = [], []
    for label, phrase, word in re.findall(r"\[(\S+) ([^\]]+)\]|(\S+)", annotated):
        start = len(words)
        words += (phrase or word).split()
        if label == "V":
            verb = start
        elif label:
            arguments.append(Argument(start, len(words), propbank_function(label)))
    lemma = verbs.listed_lemma(words[verb]) or "unlisted"
    return extract_clause(Proposition(tuple(words), verb, lemma, tuple(arguments)))


@pytest.mark.parametrize(
    ("annotated", "expected"),
    [
        ("[A0 They] have [V hired] [A1 two nurses] .", "X hired Y"),
        ("If [A0 I] [V thank] [A1 you] , stay .", "X thanked Y"),
        ("[A0 We] will [V phone] [A1 her] [AM-TMP tomorrow] .", "X will phone Y tomorrow"),
        ("[A1 He] was [V accused] [A2 of theft] [A0 by Nell] .", "X accused Y of theft"),
        ("[A0 She] [V lent] [A1 a saw] [A2 to him] .", "X lent a saw to Y"),
        ("[A0 She] [V smiled] at [A2 Otto] .", "X smiled at Y"),
        ("[AM-TMP On Monday] , [A0 he] [V sued] [A1 us] .", "X sued Y on Monday"),
        ("[A0 He] [V met] [A1 us] [AM-LOC at his house] .", "X met Y"),
    ],
)
def test_a_clause_is_rebuilt_around_two_parties(annotated, expected):
    assert clause_of(annotated).active(Party("X"), Party("Y")) == expected


@pytest.mark.parametrize(
    "annotated",
    [
        "[A0 She] [V thanked] [A1 him] [A2 for his help] .",
        "[A0 She] did n't [V pay] [A2 him] [A1 a penny] .",
        "[A0 She] [V followed] [A1 the recipe] .",
        "[A0 It] [V cost] [A2 him] [A1 a fortune] .",
        "[A0 She] [V kissed] [A1 him] .",
        "[A0 She] [V talked] [A2 to him] .",
        "[A0 She] [V worked] [A2 with him] .",
        "[A0 She] [V met] [A1 him] [AM-PRP to ask a favour] .",
        "[A1 the saw] that [A0 she] [V lent] [A2 him] .",
        "[A1 He] was [V reported] [A2 to the police] .",
        "[A0 She] [V pushed] [A1 him] aside .",
        "[A0 She] [V gave] [A2 him] .",
        "[A0 She] [V hired] [A1 them] [A2 as porters] .",
    ],
)
def test_a_clause_that_cannot_stand_alone_is_refused(annotated):
    assert clause_of(annotated) is None


@pytest.mark.parametrize(
    ("rest", "modifier"),
    [
        ("[AM-TMP on Monday]", "on Monday"),
        ("[A2 about the flood] [AM-TMP on Monday]", "on Monday"),
        ("[A2 to leave] [AM-TMP on Monday]", ""),
        ("[A2 against leaving] [AM-TMP on Monday]", ""),
        ("[A2 about only two risks] [AM-TMP on Monday]", ""),
    ],
)
def test_a_setting_is_movable_only_where_it_must_belong_to_the_verb(rest, modifier):
    assert clause_of(f"[A0 She] [V warned] [A1 him] {rest} .").modifier == modifier
