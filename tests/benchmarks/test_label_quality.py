import json

import label_quality
import numpy as np
import pytest

from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import LambdaNliError


@pytest.fixture
def pairs_file(tmp_path):
    path = tmp_path / "pairs.jsonl"
    rows = [
        {"sentence1": f"Box {n} fell.", "sentence2": "It fell.", "gold_label": label, "kind": kind}
        for kind, label, count in [("many", "entailment", 50), ("few", "contradiction", 2)]
        for n in range(count)
    ]
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def test_the_sample_is_seeded_and_capped_for_each_kind(pairs_file):
    first, again, other = (
        label_quality.sample_by_kind(PairFile(pairs_file), 5, seed) for seed in (0, 0, 1)
    )
    assert {kind: len(pairs) for kind, pairs in first.items()} == {"few": 2, "many": 5}
    assert first == again != other


def test_neutral_differs_from_contradiction_on_the_label_alone(pairs_file, capsys):
    class AlwaysNeutral:
        labels = ("entailment", "neutral", "contradiction")

        def probabilities(self, pairs):
            return np.array([[0, 1, 0] for _ in pairs])

    samples = label_quality.sample_by_kind(PairFile(pairs_file), 5, 0)
    label_quality.print_disagreement(samples, AlwaysNeutral())
    assert capsys.readouterr().out.endswith("| few | 2 | 100% | 0% |\n| many | 5 | 100% | 100% |\n")


def test_an_unknown_kind_is_named(pairs_file):
    with pytest.raises(LambdaNliError, match="no pair of the kind none"):
        label_quality.main([str(pairs_file), "--kind", "none"])
