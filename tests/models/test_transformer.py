import shutil

import pytest
import torch
from allennlp.common.checks import ConfigurationError
from allennlp.data import Vocabulary
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from plugin_support import PAIRS, tensors, write_pairs
from transformer_support import POSITIONS, answers, disturb, train, write_pretrained

from lambda_nli.data.pairs import Pair
from lambda_nli.dataset_readers.length_loader import LengthLoader
from lambda_nli.dataset_readers.piece_reader import PieceReader
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.models.transformer import TransformerClassifier


@pytest.fixture
def source(tmp_path):
    return write_pretrained(tmp_path / "pretrained")


def test_a_wholly_trained_archive_needs_no_pretrained_model(tmp_path):
    source = write_pretrained(tmp_path / "pretrained", "roberta", head=None)
    archive = train(tmp_path, f"lib.bert('{source}')")
    before = answers(archive)
    shutil.rmtree(source)
    assert (answers(archive) == before).all()


def test_adapters_train_answer_in_words_and_refuse_another_base(tmp_path, source):
    archive = train(tmp_path, f"lib.lambda_transformer('{source}')")
    predictor = Predictor.from_archive(load_archive(archive))
    answer = predictor.predict("Tom paid Ada.", "Ada paid")
    assert list(answer["probabilities"]) == ["entailment", "neutral", "contradiction"]
    assert answer["tokens"] == {
        "premise": ["Tom", "paid", "Ada", "."],
        "hypothesis": ["Ada", "paid"],
    }
    shares = torch.tensor(answer["lambda"])
    assert shares.shape == (4, 2) and (shares != 1).any()
    back = torch.tensor(answer["attention"]["hypothesis_to_premise"])
    assert back.shape == (2, 4) and torch.allclose(back.sum(dim=1), torch.ones(2))
    write_pretrained(tmp_path / "pretrained", seed=1)
    with pytest.raises(LambdaNliError, match="not those that these adapters were trained on"):
        load_archive(archive)


def test_rehearsal_holds_pairs_without_a_kind_to_the_base_and_not_to_their_labels(source):
    model = TransformerClassifier(
        Vocabulary(), source, adapter_rank=2, rehearsal_weight=1, dropout=0
    )

    def loss(kind):
        pairs = [Pair(*pair, fields={"kind": kind}) for pair in PAIRS]
        return model(**tensors(model, PieceReader(source).instances(pairs)))["loss"].item()

    assert loss("") == pytest.approx(0, abs=1e-5)
    assert loss("generated") > 0.1
    disturb(model)
    assert loss("") > 1e-4
    with pytest.raises(ConfigurationError, match="rehearsal needs"):
        TransformerClassifier(Vocabulary(), source, rehearsal_weight=1)


def test_a_large_batch_is_answered_in_parts_and_in_order(source):
    model = TransformerClassifier(Vocabulary(), source, match_weight=10).eval()
    instances = PieceReader(source).instances([Pair(*pair[:2]) for pair in PAIRS])
    few, sizes = model(**tensors(model, instances)), []
    model.network.register_forward_pre_hook(lambda _, inputs: sizes.append(len(inputs[0])))
    many = model(**tensors(model, instances * 20))
    assert len(sizes) > 1
    assert all(torch.allclose(many[key][-4:], few[key], atol=1e-4) for key in few)


def test_a_pair_that_is_too_long_is_refused_with_its_line(tmp_path, source):
    path = write_pairs(tmp_path / "long.jsonl", [PAIRS[0], ("Tom " * POSITIONS, "No", "neutral")])
    with pytest.raises(InputError, match=f"long.jsonl, line 2: .* limit is {POSITIONS}"):
        list(PieceReader(source).read(path))


def test_batches_are_by_the_length_of_the_whole_pair(tmp_path, source):
    rows = [
        ("Tom " * first, "Tom " * second, "neutral")
        for first, second in [(1, 9), (2, 2), (3, 1), (9, 1)]
    ]
    loader = LengthLoader(PieceReader(source), write_pairs(tmp_path / "pairs.jsonl", rows), 2)
    loader.index_with(Vocabulary())
    assert all(batch["pieces"].any(dim=2).all() for batch in loader)
