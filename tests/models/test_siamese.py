import pytest
import torch
from allennlp.data import DataLoader
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from memory_support import same_weights, train
from plugin_support import PAIRS, build, read_config


@pytest.mark.parametrize(
    "model",
    ["memory.sum()", "memory.pair_lstm()", "memory.pair_lstm(compare=true, pooling='max')"],
)
def test_a_baseline_trains_loads_and_answers_alike_in_any_batch(tmp_path, model):
    trained = train(tmp_path, model)
    archive = load_archive(tmp_path / "run" / "model.tar.gz")
    assert same_weights(trained, archive.model)
    predictor = Predictor.from_archive(archive)
    records = [{"premise": premise, "hypothesis": claim} for premise, claim, _ in PAIRS]
    for record, answer in zip(records, predictor.predict_batch_json(records), strict=True):
        assert set(answer) == {"label", "probabilities", "tokens"}
        alone = predictor.predict_json(record)["probabilities"]
        assert answer["probabilities"] == pytest.approx(alone, abs=1e-6)


@pytest.mark.parametrize(("name", "sees_order"), [("sum_sick", False), ("pair_lstm_sick", True)])
def test_only_the_lstm_sees_the_order_of_words(name, sees_order):
    model, _, _ = build(read_config(name))
    [(forward, backward)] = model.encode(torch.tensor([[2, 3, 4], [4, 3, 2]]))
    assert torch.allclose(forward, backward, atol=1e-5) != sees_order


def test_the_word_loader_gives_the_batches_of_allennlps_collation():
    model, reader, _ = build(read_config("sum_sick"))
    loaders = [
        DataLoader.by_name(name)(reader, "tiny:dev", batch_size=7, shuffle=True, **settings)
        for name, settings in {"pair_words": {"by_length": True}, "pairs_by_length": {}}.items()
    ]
    for loader in loaders:
        loader.index_with(model.vocab)
    for ours, stock in zip(*loaders, strict=True):
        assert ours.pop("kind") == stock["kind"]
        assert set(ours) == {"premise", "hypothesis", "label"}
        torch.testing.assert_close(ours, {key: stock[key] for key in ours})


def test_without_by_length_the_word_loader_mixes_lengths_and_loses_no_pair():
    model, reader, _ = build(read_config("sum_sick"))

    def premise_lengths(**settings):
        loader = DataLoader.by_name("pair_words")(
            reader, "tiny:train", batch_size=7, shuffle=True, **settings
        )
        loader.index_with(model.vocab)
        return [(batch["premise"]["tokens"]["tokens"] != 0).sum(dim=1) for batch in loader]

    mixed, grouped = premise_lengths(), premise_lengths(by_length=True)
    assert sorted(torch.cat(mixed).tolist()) == sorted(torch.cat(grouped).tolist())
    assert sum(b.max() - b.min() for b in mixed) > sum(b.max() - b.min() for b in grouped)
