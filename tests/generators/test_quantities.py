import json
import random
import re
from collections import Counter, defaultdict
from decimal import Decimal

import pytest

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.data.shortcuts import score_shortcuts
from lambda_nli.generators import named_sets
from lambda_nli.generators.kinds import Label
from lambda_nli.generators.quantities import generator, measures, totals
from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort, written_frames
from lambda_nli.generators.quantities.phrases import ENDLESS, exact, label_of, spanning
from lambda_nli.generators.quantities.real_frames import real_frames
from lambda_nli.generators.quantities.scales import about
from lambda_nli.generators.splits import Split
from lambda_nli.text.english.numbers import VALUE_OF_WORD
from lambda_nli.text.quantities.reading import read_quantities
from lambda_nli.text.quantities.relations import relation_between

SIZES = {Split.TRAIN: 60, Split.DEV: 4, Split.TEST: 4}


@pytest.fixture(scope="module")
def rows():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(generator, "CONTRASTS", SIZES)
        made = list(generator.quantity_rows(written_frames()))
        assert made == list(generator.quantity_rows(written_frames()))
    return made


def test_half_of_each_kind_is_entailed(rows):
    training = [row for row in rows if row.split == Split.TRAIN]
    counts = Counter(
        (row.kind.rpartition("_")[0], row.gold_label == "entailment") for row in training
    )
    wanted = [(kind, follows) for kind in generator.KINDS for follows in (True, False)]
    assert counts == dict.fromkeys(wanted, SIZES[Split.TRAIN])


def test_every_hypothesis_is_as_often_entailed_as_not(rows):
    balance = Counter()
    for row in rows:
        balance[row.sentence2] += 1 if row.gold_label == "entailment" else -1
    assert set(balance.values()) == {0}


def test_no_frame_is_in_two_splits(rows):
    splits = defaultdict(set)
    for row in rows:
        splits[row.template_id].add(row.split)
    assert {len(each) for each in splits.values()} == {1}


def test_no_sentence_shows_how_it_was_made(rows):
    trace = re.compile(r"[{}]|  |\.\.|\dE[+-]|\.\d{4}(?<!\.\d\d\.\d{4})|None|Infinity")
    assert [row for row in rows if trace.search(f"{row.sentence1} {row.sentence2}")] == []


def test_no_shortcut_solves_it(rows):
    pairs = (
        Pair(row.sentence1, row.sentence2, row.gold_label, fields={"template_id": row.template_id})
        for row in rows
    )
    assert max(score_shortcuts(pairs).balanced_accuracy.values()) < 0.58


@pytest.mark.parametrize(
    ("premise", "hypothesis", "label"),
    [
        (exact("45", 45), spanning("at least 40", 40, ENDLESS), Label.ENTAILMENT),
        (exact("35", 35), spanning("at least 40", 40, ENDLESS), Label.CONTRADICTION),
        (spanning("at least 40", 40, ENDLESS), exact("45", 45), Label.NEUTRAL),
        (spanning("30 to 40", 30, 40), spanning("40 to 50", 40, 50), None),
        (exact("41", 41), about("40", 40, random.Random(0)), Label.ENTAILMENT),
        (exact("46", 46), about("40", 40, random.Random(0)), None),
        (exact("60", 60), about("40", 40, random.Random(0)), Label.CONTRADICTION),
    ],
)
def test_a_label_follows_from_the_values(premise, hypothesis, label):
    assert label_of(premise, hypothesis) is label


def contrasts(draw, slots, count=300):
    rng = random.Random(0)
    drawn = [each for _ in range(count) if (each := draw(rng.choice(slots), rng))]
    assert len(drawn) > count / 10
    return drawn


@pytest.mark.parametrize(
    ("sort", "operation"),
    [
        (SlotSort.SUM, int.__add__),
        (SlotSort.REMAINDER, int.__sub__),
        (SlotSort.PRODUCT, int.__mul__),
    ],
)
def test_the_written_numbers_add_up(sort, operation):
    def value(text):
        return VALUE_OF_WORD.get(text) or int(text)

    for each in contrasts(totals.totals, [QuantitySlot(sort, Decimal(1))]):
        if " " not in each.hypothesis:
            right, wrong = (operation(*map(value, parts)) for parts in (each.entailing, each.other))
            assert right == value(each.hypothesis) != wrong


@pytest.mark.parametrize("draw", [measures.respelled_unit, measures.exact_conversion])
def test_the_reader_of_quantities_agrees_with_the_labels(draw):
    slots = [f.slot for f in written_frames() if f.slot.sort is SlotSort.MEASURE]
    for each in contrasts(draw, slots):
        [claimed], [right], [wrong] = map(read_quantities, (each.hypothesis, *each.entailing))
        assert relation_between(right, claimed).holds, each
        assert not relation_between(wrong, claimed).holds, each


@pytest.mark.parametrize(
    ("premise", "hypothesis", "frames"),
    [
        (
            "The old mill (now a museum) was sold for $40,000 in the spring.",
            "The mill was sold for about $40,000",
            [
                ("The old mill was sold for {0} in the spring.", "The mill was sold for {0}."),
                ("The old mill was sold for {0} in the spring.",) * 2,
            ],
        ),
        (
            "The lane is 14 km long, and the canal is 9 km long.",
            "It is quiet.",
            [("The lane is {0} long, and the canal is {1} long.", "The lane is {0} long.")],
        ),
        (
            "In 1921, Ada founded the choir.",
            "Ada sang.",
            [("{0}, Ada founded the choir.", "Ada founded the choir {0}.")],
        ),
        ("The mill was never sold for $40,000 at all.", "It was not sold for $40,000.", []),
        ("If the mill has 40 looms, it pays a tax.", "A mill with 40 looms pays a tax.", []),
        ("The mill sold the 40 looms to a dealer.", "The mill sold the 40 looms.", []),
        ("The mill stood empty in 1921 and was cold.", "The mill stood empty in 1921.", []),
    ],
)
def test_only_an_exact_and_asserted_quantity_becomes_a_slot(premise, hypothesis, frames):
    found = real_frames([Pair(premise, hypothesis, "entailment")], "test")
    assert [(frame.premise, frame.hypothesis) for frame in found] == frames


def test_the_named_set_reads_training_files_alone(monkeypatch, tmp_path):
    source = tmp_path / "train.jsonl"
    row = {"premise": "The old mill was sold for $40,000 in the spring.", "hypothesis": "It sold."}
    source.write_text(json.dumps(row | {"label": "entailment"}))
    asked, locate = [], named_sets.locate

    def locate_source(name, split):
        asked.append(split)
        return source

    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(named_sets, "locate", locate_source)
    monkeypatch.setattr(generator, "CONTRASTS", dict.fromkeys(Split, 30))
    pairs = [pair for split in Split for pair in PairFile(locate("quantities", split))]
    assert set(asked) == {"train"}
    assert any(pair.premise.startswith("The old mill") for pair in pairs)
