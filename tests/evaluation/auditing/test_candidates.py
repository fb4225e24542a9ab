import random

import pytest

from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.auditing.candidates import AuditFillers, has_a_fault
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.name_lists import names_for
from lambda_nli.generators.splits import Split
from lambda_nli.generators.templates import GeneratedPair


@pytest.mark.parametrize(
    ("kind", "faulty", "sound"),
    [
        ("number_spelled", "The seventy-two th unit left.", "The seventy-two thieves left."),
        ("year_changed", "It shut in 2041.", "It shut in 2030."),
        ("date_format", "It shut on 5 May 1990 until Friday.", "It shut on 5 May 1990."),
        ("modifier_dropped", "She treated 40 cats alone.", "She treated 40 cats."),
        ("symmetric_swapped", "Bo met Ana, according to Cy.", "Bo met Ana."),
        ("roles_switched", "Jonas paid Jonáš.", "Jonas paid Jonas's aunt and Éric."),
    ],
)
def test_faults_are_screened(kind, faulty, sound):
    found = [
        has_a_fault(GeneratedPair("It is so.", text, Kind(kind, Label.ENTAILMENT)), "Due in 2030.")
        for text in (faulty, sound)
    ]
    assert found == [True, False]


def test_banned_names_are_never_drawn_and_a_ban_on_all_is_an_error():
    spared, *banned = names_for(Split.TEST).cities
    fillers = AuditFillers(random.Random(0), {city.lower() for city in banned})
    assert fillers.city() == spared
    with pytest.raises(LambdaNliError, match="is banned"):
        fillers.city(avoid=spared)
