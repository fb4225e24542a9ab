import json
import math

import pytest
import torch
from allennlp.data import Vocabulary
from plugin_support import write_pairs

import lambda_nli
import lambda_nli.evaluation.teacher
from lambda_nli.dataset_readers.distillation import Teacher
from lambda_nli.dataset_readers.length_loader import LengthLoader
from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.dataset_readers.pair_reader import PairReader
from lambda_nli.dataset_readers.word_loader import WordLoader
from lambda_nli.errors import LambdaNliError
from lambda_nli.models.pair_classifier import PairClassifier

ROWS = [
    ("Ada paid Tom in Lisbon.", "Ada paid Tom.", "entailment"),
    ("The kiln is hot.", "The kiln is cold.", "contradiction"),
    ("Seals rest on ice.", "Seals rest at noon.", "neutral"),
    ("Tom sold a kiln.", "Tom sold something.", "entailment"),
]
DOUBTER = {"type": "test_doubter"}


@Teacher.register("test_doubter")
class Doubter(Teacher):
    asked = []

    def __init__(self, version: str = "1"):
        self.version = version

    def fingerprint(self):
        return self.version

    def fits(self, premise, hypothesis):
        return len(premise) < 100

    def probabilities(self, pairs):
        self.asked.extend(pairs)
        return [{"entailment": 0.2, "neutral": 0.7, "contradiction": 0.1} for _ in pairs]


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    Doubter.asked.clear()
    return write_pairs(tmp_path / "pairs.jsonl", ROWS)


def read(path, **settings):
    [part] = parse_mix({"data": path, **settings})
    return list(part.pairs(path))


def test_a_target_mixes_the_label_and_the_teacher(path):
    pair = read(path, teacher=DOUBTER, teacher_weight=0.25)[0]
    assert pair.label == "entailment"
    assert pair.target == pytest.approx((0.8, 0.175, 0.025, 0))


def test_the_teacher_alone_labels_unlabelled_and_reversed_pairs(path):
    unlabelled = path.with_name("unlabelled.jsonl")
    unlabelled.write_text(json.dumps({"premise": "It hails.", "hypothesis": "It is cold."}))
    [pair] = read(unlabelled, teacher=DOUBTER, labelled=False)
    turned = read(path, teacher=DOUBTER, edit="reversed")[0]
    assert (turned.hypothesis, turned.premise) == ROWS[0][:2]
    assert pair.label == turned.label == "neutral"
    assert pair.target == turned.target == pytest.approx((0.2, 0.7, 0.1, 0))


def test_unrelated_pairs_are_neutral_and_share_no_term(path):
    assert [
        (pair.premise, pair.hypothesis, pair.label) for pair in read(path, edit="unrelated")
    ] == [
        ("Ada paid Tom in Lisbon.", "Seals rest at noon.", "neutral"),
        ("The kiln is hot.", "Tom sold something.", "neutral"),
        ("Seals rest on ice.", "Ada paid Tom.", "neutral"),
    ]


def test_a_teacher_is_asked_once_and_no_text_is_stored(path):
    assert read(path, teacher=DOUBTER) == read(path, teacher=DOUBTER)
    assert len(Doubter.asked) == len(ROWS)
    read(path, teacher=DOUBTER | {"version": "2"})
    assert len(Doubter.asked) == 2 * len(ROWS)
    stored = [file.read_bytes() for file in (path.parent / "cache" / "teachers").iterdir()]
    assert len(stored) == 2 and not any(b"kiln" in each for each in stored)


def test_a_model_teaches_what_it_would_answer(path):
    answers = lambda_nli.load("fast").probabilities(row[:2] for row in ROWS)
    taught = read(path, teacher="fast", teacher_weight=1)
    assert [pair.target[:3] for pair in taught] == [pytest.approx(row) for row in answers]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"labelled": False}, "name a teacher"),
        ({"edit": "reversed"}, "name a teacher"),
        ({"edit": "shuffled"}, "edit must be one of reversed, unrelated"),
        ({"teacher": "fast", "teacher_weight": 2}, "teacher_weight must be within"),
        ({"teacher": 3}, "teacher must be a model's name"),
        ({"teacher": "fsat"}, 'there is no model "fsat"'),
    ],
)
def test_a_mistake_is_named(path, settings, message):
    with pytest.raises(LambdaNliError, match=message):
        read(path, **settings)


def test_a_pair_that_the_teacher_cannot_read_is_named(path):
    write_pairs(path, [*ROWS, ("word " * 50, "A word.", "neutral")])
    with pytest.raises(LambdaNliError, match="line 5: .*longer than the teacher can read"):
        read(path, teacher=DOUBTER)


@pytest.mark.parametrize("loader_class", [LengthLoader, WordLoader])
def test_taught_and_untaught_pairs_share_a_batch(path, loader_class):
    mix = [{"data": path}, {"data": path, "teacher": DOUBTER}]
    loader = loader_class(PairReader(categories="none"), mix, batch_size=8)
    loader.index_with(Vocabulary.from_instances(loader.iter_instances()))
    [batch] = loader
    assert batch["label"].sum(dim=1).tolist() == pytest.approx([1] * 8)
    assert (batch["label"] == 1).sum() == len(ROWS)


def test_the_loss_is_cross_entropy_against_the_target():
    model = PairClassifier(Vocabulary())
    logits = torch.tensor([[0.5, 0.3, 0.2]] * 2).log()
    soft = model.losses(logits, torch.tensor([[0.6, 0.4, 0, 0], [0, 0, 0.5, 0.5]]))
    expected = [0.6 * math.log(0.5) + 0.4 * math.log(0.3), (math.log(0.2) + math.log(0.5)) / 2]
    assert (-soft).tolist() == pytest.approx(expected)
    hard = model.losses(logits, torch.tensor([1, 3]))
    assert hard.tolist() == pytest.approx(model.losses(logits, torch.eye(4)[[1, 3]]).tolist())
