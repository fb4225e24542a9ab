from collections import Counter

import pytest
from plugin_support import write_pairs

from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.errors import LambdaNliError


@pytest.fixture
def lines(tmp_path):
    rows = [
        (
            f"Premise {number // 2}.",
            f"Claim {number}.",
            "neutral",
            "rare" if number < 5 else "usual",
        )
        for number in range(200)
    ]
    path = write_pairs(tmp_path / "pairs.jsonl", rows)

    def used(**settings):
        [part] = parse_mix({"data": path, **settings})
        return [pair.line for pair in part.pairs(path)]

    return used


def test_a_cap_is_a_seeded_sample_of_the_whole_file(lines):
    sample = lines(cap=20)
    assert len(set(sample)) == 20 and max(sample) > 100
    assert sample == lines(cap=20) != lines(cap=20, seed=1)
    assert lines(cap=500) == lines()


@pytest.mark.parametrize(("weight", "copies"), [(0.25, {1}), (2, {2}), (2.5, {2, 3})])
def test_a_weight_scales_the_number_of_pairs(lines, weight, copies):
    used = Counter(lines(weight=weight))
    assert used.total() == 200 * weight
    assert set(used.values()) == copies


def test_kinds_can_be_picked_and_balanced(lines):
    assert lines(kinds=["rare"]) == [1, 2, 3, 4, 5]
    balanced = lines(cap_per_kind=10)
    assert len(balanced) == 15 and balanced[:5] == [1, 2, 3, 4, 5]
    with pytest.raises(LambdaNliError, match="no pair of the kinds .*rear"):
        lines(kinds=["rare", "rear"])


def test_a_part_can_be_read_in_lower_case(tmp_path):
    path = write_pairs(tmp_path / "pairs.jsonl", [("Ada ran.", "Tom ran.", "neutral")])
    [pair] = parse_mix({"data": path, "lowercase": True})[0].pairs(path)
    assert (pair.premise, pair.hypothesis) == ("ada ran.", "tom ran.")


def test_slices_share_no_premise_and_lose_no_pair(lines):
    held_out, rest = lines(slice=[0, 0.3]), lines(slice=[0.3, 1])
    assert sorted(held_out + rest) == lines()
    assert not {(line - 1) // 2 for line in held_out} & {(line - 1) // 2 for line in rest}


@pytest.mark.parametrize(
    "settings",
    [
        {"cap": 0},
        {"cap_per_kind": "9"},
        {"kinds": "rare"},
        {"weight": -1},
        {"slice": [0.5, 0.2]},
        {"wieght": 2},
    ],
)
def test_a_bad_setting_is_named(lines, settings):
    with pytest.raises(LambdaNliError, match=next(iter(settings))):
        lines(**settings)


def test_an_empty_slice_is_reported_and_stops_nothing(lines, caplog):
    assert lines(slice=[0, 1e-9]) == []
    assert "too small" in caplog.text


def test_a_label_order_of_numbers_is_a_users_error(lines):
    with pytest.raises(LambdaNliError, match="label order holds '0'"):
        lines(label_order=[0, 1])


def test_an_entry_names_its_files_columns_and_encoding(tmp_path):
    path = tmp_path / "pairs.csv"
    path.write_text("b,a,c\nΗ Άννα έφυγε.,Η Άννα μένει.,contradiction\n", encoding="cp1253")
    columns = {"premise_column": "a", "hypothesis_column": "b", "label_column": "c"}
    [part] = parse_mix({"data": path, "encoding": "cp1253", **columns})
    [pair] = part.pairs(path)
    assert (pair.premise, pair.hypothesis) == ("Η Άννα μένει.", "Η Άννα έφυγε.")
    assert pair.label == "contradiction"


def test_a_column_given_as_a_number_is_a_users_error(lines):
    with pytest.raises(LambdaNliError, match="label_column must be a name"):
        lines(label_column=2)
