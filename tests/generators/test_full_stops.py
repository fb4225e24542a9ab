import pytest

from lambda_nli.generators.full_stops import with_full_stop, without_full_stop


@pytest.mark.parametrize(
    "clause", ["Ada sued Acme Inc.", "Ada left the U.S.", "Ada left", "It is Ada's", "Ada paid 5"]
)
def test_only_an_abbreviation_keeps_its_stop_in_mid_sentence(clause):
    sentence = with_full_stop(clause)
    assert sentence == f"{clause.rstrip('.')}."
    assert without_full_stop(sentence) == clause
