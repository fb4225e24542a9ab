import re
from collections import Counter
from pathlib import Path

import pytest

from lambda_nli.data.pair_files import PairFile
from lambda_nli.evaluation.auditing.suite import FREE_FILE, GENERATED_FILE
from lambda_nli.generators.named_sets import locate

ROOT = Path(__file__).parents[2]


@pytest.fixture
def splits():
    return [list(PairFile(locate("written_pairs", split))) for split in ("train", "dev")]


@pytest.fixture
def pairs(splits):
    return [pair for split in splits for pair in split]


def words(text):
    return tuple(re.findall(r"\w+", text.lower()))


def test_the_splits_share_no_premise(splits):
    train, dev = ({words(pair.premise) for pair in split} for split in splits)
    assert len(train) > 5 * len(dev) and train.isdisjoint(dev)


def test_each_premise_has_three_hypotheses_of_which_one_or_two_follow(pairs):
    assert set(Counter(pair.premise for pair in pairs).values()) == {3}
    followed = {pair.premise for pair in pairs if pair.label == "entailment"}
    assert followed == {pair.premise for pair in pairs if pair.label != "entailment"}


def test_about_half_of_the_pairs_follow_and_each_has_a_kind(pairs):
    assert 0.45 < sum(pair.label == "entailment" for pair in pairs) / len(pairs) < 0.55
    assert all(pair.kind for pair in pairs)


def test_the_docs_give_the_number_of_pairs(pairs):
    page = (ROOT / "docs/named-sets.md").read_text(encoding="utf-8")
    assert f"| `written_pairs` | {len(pairs):,} " in page


@pytest.mark.parametrize("path", [GENERATED_FILE, FREE_FILE, ROOT / "benchmarks/free_dev.jsonl"])
def test_no_premise_is_one_that_models_are_measured_on(pairs, path):
    measured = {words(pair.premise) for pair in PairFile(path)}
    assert not [pair.premise for pair in pairs if words(pair.premise) in measured]
