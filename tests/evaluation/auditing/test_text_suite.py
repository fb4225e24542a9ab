import sys
from collections import Counter

import pytest

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.evaluation.auditing.text_suite import suite_from_text
from lambda_nli.generators.splits import split_of_sentence, stable_hash

SENTENCES = [
    "Dr. Priya Raman referred Mr. Okafor to a cardiologist on Friday.",
    "Microsoft acquired Nokia for $7 billion in 2014.",
    "Judge Helen Park ordered Greg Dunn to pay the full sum.",
    "Jake texted Mia about the party on Saturday.",
    "We bought 3 pizzas and 12 sodas.",
    "Sara met Ben at the station.",
    "The museum welcomed 4,200 guests in June.",
]
UNUSABLE = "Spring notes\n\nIf prices rise, we may change supplier. Did you see that?\n\n"
TEXT = UNUSABLE + " ".join(SENTENCES) + "\n"


@pytest.fixture(scope="module")
def notes(tmp_path_factory):
    path = tmp_path_factory.mktemp("text") / "notes.txt"
    path.write_text(TEXT)
    return path


@pytest.fixture(scope="module")
def suite(notes):
    return suite_from_text(notes)


def texts_of(suite):
    return [(pair.premise, pair.hypothesis) for pair in suite.pairs]


def test_every_usable_sentence_is_used_whatever_its_split(suite):
    assert len(set(map(split_of_sentence, SENTENCES))) > 1
    used = {pair.fields["template_id"] for pair in suite.pairs}
    assert used == {stable_hash(sentence).hex() for sentence in SENTENCES}


def test_it_is_balanced_and_has_kinds_of_both_generators(suite):
    labels = Counter(pair.label for pair in suite.pairs)
    assert labels["entailment"] == labels["contradiction"] == len(suite.pairs) / 2
    assert {
        *("name_changed", "number_changed", "date_changed", "counts_reordered", "digits_grouped"),
        *("roles_switched", "passive", "symmetric_swapped", "organisations_roles_switched"),
    } <= set(suite.kinds)
    assert suite.name == "notes.txt"


def test_a_role_pair_keeps_the_sentences_own_words_and_tense(suite):
    switched = [pair.premise for pair in suite.pairs if pair.kind == "roles_switched"]
    assert sum("to a cardiologist on Friday" in premise for premise in switched) >= 1
    assert all(" referred " in premise for premise in switched if "cardiologist" in premise)


def test_a_folder_of_files_as_windows_saves_them_gives_the_same_pairs(suite, tmp_path):
    (tmp_path / "notes.txt").write_text(TEXT, encoding="utf-16", newline="\r\n")
    (tmp_path / "same again.txt").write_text(TEXT, encoding="utf-8-sig")
    assert texts_of(suite_from_text(tmp_path)) == texts_of(suite)


def test_another_seed_gives_other_pairs_and_the_limits_are_told(suite, notes, caplog):
    assert set(texts_of(suite_from_text(notes, seed=1))) != set(texts_of(suite))
    assert "only 7 sentences gave pairs" in caplog.text
    assert "no pairs of these kinds: place_changed, places_traded" in caplog.text


def test_too_little_text_is_refused_with_the_counts(tmp_path):
    (tmp_path / "few.txt").write_text(UNUSABLE + SENTENCES[3])
    with pytest.raises(InputError, match=r"few.txt: too little to audit: 1 of its 4 sentence"):
        suite_from_text(tmp_path / "few.txt")


def test_a_missing_file_and_a_missing_spacy_are_named(notes, monkeypatch):
    monkeypatch.setitem(sys.modules, "spacy", None)
    with pytest.raises(InputError, match="no such file"):
        suite_from_text(notes.with_name("absent.txt"))
    with pytest.raises(LambdaNliError, match="needs spaCy; run: lambda-nli setup"):
        suite_from_text(notes)
