from collections import Counter

from lambda_nli.generators.corpora.unseen_corpora import UnseenCorpus
from lambda_nli.generators.splits import Split, split_of, split_of_sentence, split_of_word

SENTENCES = [f"Ana saw big red boats sail past {'x' * length}." for length in range(1, 60)]


def test_shares_are_eight_one_one():
    counts = Counter(split_of(str(key)) for key in range(10_000))
    assert [round(counts[split], -3) for split in Split] == [8000, 1000, 1000]


def test_case_and_accents_do_not_move_a_word():
    assert all(split_of_word(f"José{n}") is split_of_word(f"jose{n}") for n in range(50))


def test_names_numbers_and_tokenising_do_not_move_a_sentence():
    for sentence in SENTENCES:
        one = split_of_sentence(f"Omar's two sons didn't say {sentence}")
        assert split_of_sentence(f"PERSON_1 's 14 sons did n't say {sentence}") is one


def test_unseen_corpora_reach_only_the_test_split():
    assert {split_of_sentence(s, "WikiGold") for s in SENTENCES} == set(Split)
    assert {split_of_sentence(s, UnseenCorpus.WIKIGOLD) for s in SENTENCES} == {Split.TEST}
    short = (f"Ana {'x' * length}." for length in range(1, 60))
    assert {split_of_sentence(s, UnseenCorpus.WIKINEWS) for s in short} == {Split.TEST, None}
