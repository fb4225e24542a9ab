import pytest

from lambda_nli.text.annotator import Annotator
from lambda_nli.text.roles import Role


@pytest.mark.parametrize(
    "sentence",
    [
        "The old lawyer sued the doctor.",
        "The doctor was sued by the old lawyer.",
        "It was the old lawyer who sued the doctor.",
        "We saw the doctor, whom the old lawyer sued.",
        "The judge and the old lawyer sued the doctor's well-known son and the doctor.",
    ],
)
def test_wording_leaves_the_roles_alone(sentence):
    [annotated] = Annotator(entities=False, roles=True).annotate([sentence])
    roles = dict(zip(annotated.words, annotated.roles, strict=True))
    assert roles["lawyer"] == roles["old"] == Role.AGENT
    assert roles["doctor"] == Role.PATIENT
