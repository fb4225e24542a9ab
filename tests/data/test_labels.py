import pytest

from lambda_nli.data.labels import LabelOrderError, LabelReader, UnknownLabelError


@pytest.mark.parametrize(
    ("label", "values"),
    [
        ("entailment", ["ENTAILMENT", " Entails.", "e", "SUPPORTS"]),
        ("neutral", ["Neutral", "n", "NOT ENOUGH INFO"]),
        ("contradiction", ["contradictory", "C"]),
        ("not_entailment", ["not_entailment", "non-entailment", "Not Entailed"]),
        (None, ["-", "", None, -1, "-1.0", float("nan"), "hidden", "N/A"]),
    ],
)
def test_spellings(label, values):
    assert {LabelReader().read(value) for value in values} == {label}


@pytest.mark.parametrize("value", [0, "2", 1.0, "LABEL_1", "no", True])
def test_a_code_is_never_guessed(value):
    with pytest.raises(LabelOrderError, match="--label-order"):
        LabelReader().read(value)


def test_an_order_names_the_integers():
    reader = LabelReader(["Contradiction", " e", "neutral"])
    values = [0, "1", "2.0", "２", -1, "entailment"]
    labels = ["contradiction", "entailment", "neutral", "neutral", None, "entailment"]
    assert [reader.read(value) for value in values] == labels


def test_an_order_can_state_other_codes():
    reader = LabelReader(["Yes=entailment", "-1=contradiction", "3=contradiction"])
    assert [reader.read(value) for value in ("yes", -1, 3)] == [
        "entailment",
        *["contradiction"] * 2,
    ]


@pytest.mark.parametrize("value", [3, 0.2, "0.1", True, "??", "entailmnet", ["neutral", "e"]])
def test_other_values_are_unknown(value):
    with pytest.raises(UnknownLabelError):
        LabelReader(["entailment", "neutral", "contradiction"]).read(value)


@pytest.mark.parametrize("order", [["e", "e"], ["e", "blue"], ["e", "5=n"], ["1=e", "1=n"], [""]])
def test_a_senseless_order_is_refused(order):
    with pytest.raises(LabelOrderError):
        LabelReader(order)
