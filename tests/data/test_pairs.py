import pytest

from lambda_nli.data.labels import LabelReader
from lambda_nli.data.pairs import MAX_SENTENCE_CHARS, Pair, pair_from_record
from lambda_nli.errors import LambdaNliError


def test_other_columns_become_fields():
    record = {"Sentence 1": "A", "SENTENCE_2": "B", "Gold Label": "e", "Template ID": 7, "x": []}
    pair = pair_from_record(record, line=3, labels=LabelReader())
    assert pair == Pair("A", "B", "entailment", 3, {"template_id": 7, "x": []})


def test_the_label_is_ignored_unless_asked_for():
    assert pair_from_record({"premise": "A", "hypothesis": "B", "label": 9}) == Pair("A", "B")


def test_a_label_name_is_preferred_to_its_code():
    record = {"text1": "A", "text2": "B", "label": 0, "label_text": "neutral"}
    assert pair_from_record(record, labels=LabelReader()).label == "neutral"


def test_in_qnli_the_sentence_is_the_premise():
    assert pair_from_record({"question": "Who?", "sentence": "Ana."}) == Pair("Ana.", "Who?")


def test_text_that_looks_the_same_is_the_same():
    record = {"premise": " Zoe\u0308\u00a0sat\n\tdown.\u200b", "hypothesis": "Zoë sat down."}
    pair = pair_from_record(record)
    assert pair.premise == pair.hypothesis == "Zoë sat down."


def test_a_sentence_at_the_limit_is_kept_whole():
    text = "a" * MAX_SENTENCE_CHARS
    assert pair_from_record({"premise": text, "hypothesis": "B"}).premise == text


@pytest.mark.parametrize(
    ("hypothesis", "cause"),
    [
        (" ", "is empty"),
        (None, "is empty"),
        (["a", "b"], "is not text"),
        ("cut \ud83d", "holds half"),
        ("a" * (MAX_SENTENCE_CHARS + 1), "has 5,001 characters; the limit is 5,000"),
    ],
    ids=["blank", "null", "list", "surrogate", "long"],
)
def test_a_bad_sentence_is_refused(hypothesis, cause):
    with pytest.raises(LambdaNliError, match=f"the hypothesis {cause}"):
        pair_from_record({"premise": "A", "hypothesis": hypothesis})


def test_unknown_keys_are_listed():
    with pytest.raises(LambdaNliError, match="expected premise and hypothesis.*'left', 'right'"):
        pair_from_record({"left": "A", "right": "B"})
