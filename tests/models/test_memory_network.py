import copy
import json
import random
import shutil

import pytest
import torch
from allennlp.commands.train import train_model
from allennlp.common.checks import ConfigurationError
from allennlp.data import DataLoader
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from allennlp.training import GradientDescentTrainer
from memory_support import memory_config, same_weights, train
from plugin_support import allennlp, build, read_config, tensors, write_pairs

from lambda_nli.checking.exporting import export_archive
from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import LambdaNliError
from lambda_nli.text.words import split_words

GLOBAL = "memory.memnet({type: 'global', size: 4, exploration: 1, threshold: 1}, hops=2)"
VARIANTS = {
    "fixed": "memory.memnet({type: 'fixed', size: 6}, hops=2)",
    "global": GLOBAL,
    "nearest": "memory.memnet({type: 'nearest', size: 3}, hops=2)",
    "every part": "memory.memnet({type: 'fixed', size: 5000}, hops=2, temporal_filters=3, "
    "forget_gate=true, sparse=true)",
}


def spaced(text):
    return " ".join(split_words(text)[0])


@pytest.fixture(scope="module")
def training_pairs(fixtures):
    return list(PairFile(fixtures / "nli" / "train.jsonl"))


@pytest.fixture(scope="module")
def records(fixtures, training_pairs):
    pairs = [*PairFile(fixtures / "nli" / "dev.jsonl"), *training_pairs[:5]]
    unknown = {"premise": "Zorblat quuxed.", "hypothesis": "Xyzzy"}
    return [unknown, *({"premise": pair.premise, "hypothesis": pair.hypothesis} for pair in pairs)]


@pytest.fixture(scope="module", params=list(VARIANTS))
def run(request, tmp_path_factory, fixtures):
    """A trained model and its archive. Each pair was seen twice, and their file is gone."""
    folder = tmp_path_factory.mktemp("memnet")
    own = shutil.copy(fixtures / "nli" / "train.jsonl", folder / "own.jsonl")
    model = train(folder, VARIANTS[request.param], f"{{data: '{own}', weight: 2}}")
    own.unlink()
    return model.eval(), load_archive(folder / "run" / "model.tar.gz")


def assert_same_answer(first, second):
    assert first["probabilities"] == pytest.approx(second["probabilities"], abs=1e-5)
    for hop, other in zip(first["memories"], second["memories"], strict=True):
        weights = [
            {(each["premise"], each["hypothesis"]): each["weight"] for each in shown}
            for shown in (hop, other)
        ]
        for memory in weights[0].keys() | weights[1].keys():
            assert weights[0].get(memory, 0) == pytest.approx(weights[1].get(memory, 0), abs=1e-4)


def test_the_archive_answers_as_the_trained_model_without_its_data(run, records):
    model, archive = run
    before = type(Predictor.from_archive(archive))(model, archive.dataset_reader)
    after = Predictor.from_archive(archive)
    assert after.predict_batch_json(records) == before.predict_batch_json(records)


def test_a_pair_gets_one_answer_alone_in_any_batch_and_in_any_order(run, records):
    predictor = Predictor.from_archive(run[1])
    frozen = copy.deepcopy(run[1].model)
    alone = [predictor.predict_json(record) for record in records]
    order = random.Random(0).sample(range(len(records)), len(records))
    for places in (order, order[::-1], order[:3]):
        answers = predictor.predict_batch_json([records[place] for place in places])
        for place, answer in zip(places, answers, strict=True):
            assert_same_answer(answer, alone[place])
    assert same_weights(frozen, run[1].model)


def test_each_hop_shows_training_pairs_without_labels(run, records, training_pairs):
    known = {(spaced(pair.premise), spaced(pair.hypothesis)) for pair in training_pairs}
    assert set(run[1].model.bank.labels.tolist()) == {-1}
    for answer in Predictor.from_archive(run[1]).predict_batch_json(records):
        assert len(answer["memories"]) == 2
        for hop in answer["memories"]:
            weights = [memory["weight"] for memory in hop]
            assert weights == sorted(weights, reverse=True)
            assert sum(weights) == pytest.approx(1, abs=1e-4) or len(hop) == 10
            assert all(set(memory) == {"premise", "hypothesis", "weight"} for memory in hop)
            assert {(memory["premise"], memory["hypothesis"]) for memory in hop} <= known


def test_no_pair_reads_itself_in_training(run):
    model = copy.deepcopy(run[1].model).train()
    loader = DataLoader.by_name("pair_words")(run[1].dataset_reader, "tiny:train", batch_size=16)
    loader.index_with(model.vocab)
    in_the_bank = 0
    for batch in [*loader] * 3:
        output = model(**batch)
        sides = (batch[side]["tokens"]["tokens"].tolist() for side in ("premise", "hypothesis"))
        for place, sentences in enumerate(zip(*sides, strict=True)):
            own = tuple(tuple(word for word in words if word) for words in sentences)
            in_the_bank += any(pair[:2] == own for pair in model.bank.pairs)
            weights = output["memory_weights"][place]
            read = output["memory_rows"][place][weights.sum(dim=0) > 0].tolist()
            assert read
            assert own not in [model.bank.pairs[row][:2] for row in read]
    assert in_the_bank


def test_the_memory_bears_on_the_answer(run, records):
    model = copy.deepcopy(run[1].model)
    predictor = type(Predictor.from_archive(run[1]))(model, run[1].dataset_reader)
    before = predictor.predict_json(records[1])["probabilities"]
    model.bank.words.fill_(2)
    assert predictor.predict_json(records[1])["probabilities"] != pytest.approx(before, abs=1e-4)


def test_a_shut_gate_gives_the_network_with_an_empty_memory(tmp_path):
    gated = train(tmp_path / "a", "memory.memnet({type: 'fixed', size: 6}, 3, forget_gate=true)")
    empty = train(tmp_path / "b", "memory.memnet({type: 'empty'}, 3)")
    shared = {key: value for key, value in gated.state_dict().items() if "bank" not in key}
    empty.load_state_dict(shared, strict=False)
    batch = tensors(gated, build(read_config("sum_sick"))[2])
    expected = empty.eval()(**batch)["probabilities"]
    assert not gated.eval()(**batch)["probabilities"].allclose(expected, atol=1e-3)
    gated.gate.bias.data.fill_(-1e4)
    torch.testing.assert_close(gated(**batch)["probabilities"], expected)
    predictor = Predictor.from_path(tmp_path / "b" / "run" / "model.tar.gz")
    assert predictor.predict("A dog runs.", "It runs.")["memories"] == [[], [], []]


def test_memories_carry_their_labels_when_asked(tmp_path, training_pairs):
    train(tmp_path, "memory.memnet({type: 'nearest', size: 3}, hops=1, memory_labels=true)")
    gold = {(spaced(pair.premise), spaced(pair.hypothesis)): pair.label for pair in training_pairs}
    predictor = Predictor.from_path(tmp_path / "run" / "model.tar.gz")
    [hop] = predictor.predict("A dog runs.", "It runs.")["memories"]
    assert hop
    assert all(each["label"] == gold[each["premise"], each["hypothesis"]] for each in hop)


@pytest.mark.parametrize("memory", ["fixed", "global", "nearest"])
def test_a_single_training_pair_is_too_few_to_read_but_trains(tmp_path, memory):
    path = write_pairs(tmp_path / "one.jsonl", [("A dog runs.", "It runs.", "entailment")])
    train(tmp_path, f"memory.memnet({{type: '{memory}', size: 5}}, hops=1)", f"'{path}'")
    predictor = Predictor.from_path(tmp_path / "run" / "model.tar.gz")
    assert predictor.predict("A dog runs.", "It runs.")["memories"] == [[]]
    assert predictor.predict("A cat runs.", "It runs.")["memories"][0][0]["weight"] == 1


def test_a_recovered_run_ends_with_the_policy_and_cache_of_an_unbroken_one(tmp_path, monkeypatch):
    steady = {"model": {"dropout": 0}, "trainer": {"patience": None}}
    whole = train(tmp_path / "whole", GLOBAL, extra=steady)
    assert whole.memory.policy.std() > 0
    stock = GradientDescentTrainer._train_epoch
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(
            GradientDescentTrainer,
            "_train_epoch",
            lambda self, n: stock(self, n) if n < 1 else 1 / 0,
        )
        train(tmp_path / "broken", GLOBAL, extra=steady)
    assert same_weights(whole, train(tmp_path / "broken", GLOBAL, extra=steady, recover=True))


def test_two_processes_fill_one_memory_from_both_shares(tmp_path, training_pairs):
    two = {"distributed": {"cuda_devices": [-1, -1]}}
    allennlp("train", memory_config(tmp_path, GLOBAL, extra=two), "-s", tmp_path / "run")
    model = load_archive(tmp_path / "run" / "model.tar.gz").model
    assert len(model.bank) == len({(pair.premise, pair.hypothesis) for pair in training_pairs})


def test_the_encoder_starts_from_a_pair_lstm_that_the_archive_no_longer_needs(tmp_path):
    source = train(tmp_path / "lstm", "memory.pair_lstm()")
    path = tmp_path / "lstm" / "run" / "model.tar.gz"
    model = f"memory.memnet({{type: 'fixed', size: 4}}, hops=1, pair_lstm='{path}')"
    train(tmp_path / "a", model, extra={"trainer": {"no_grad": ["^encoder", "^embedder"]}})
    with pytest.raises(LambdaNliError, match="its encoder is .* and the config's"):
        train(tmp_path / "b", model, extra={"model": {"encoder": {"hidden_size": 5}}})
    shutil.rmtree(tmp_path / "lstm")
    loaded = load_archive(tmp_path / "a" / "run" / "model.tar.gz").model
    assert same_weights(source.encoder, loaded.encoder)
    assert same_weights(source.embedder, loaded.embedder)
    with pytest.raises(LambdaNliError, match="train the Pair-LSTM first"):
        train(tmp_path / "c", model)


def test_sharpness_multiplies_the_scores_and_must_be_positive(tmp_path):
    def first_hop(sharpness):
        path = tmp_path / "run" / "model.tar.gz"
        predictor = Predictor.from_path(path, overrides={"model.sharpness": sharpness})
        memories = predictor.predict("A dog runs.", "It runs.")["memories"][0]
        return torch.tensor([memory["weight"] for memory in memories])

    train(tmp_path, "memory.memnet({type: 'fixed', size: 4}, hops=1, sharpness=0.1)")
    blunt, sharp = first_hop(0.1), first_hop(0.3)
    assert sharp[0] > blunt[0]
    torch.testing.assert_close(sharp, (3 * blunt.log()).softmax(dim=0))
    with pytest.raises(ConfigurationError, match="sharpness must be above 0"):
        first_hop(0)


def test_fine_tuning_keeps_the_memory_and_export_refuses_clearly(tmp_path, monkeypatch):
    start = train(tmp_path, VARIANTS["nearest"])
    rows = [("Zed naps.", "Zed rests.", "entailment"), ("Zed naps.", "Zed runs.", "contradiction")]
    own = str(write_pairs(tmp_path / "own.jsonl", rows))
    archive = tmp_path / "run" / "model.tar.gz"
    for name, value in {"START": str(archive), "TRAIN": own, "DEV": own}.items():
        monkeypatch.setenv(f"LAMBDA_NLI_{name}", value)
    tuned = train_model(read_config("finetune"), tmp_path / "tuned")
    assert tuned.bank.pairs == start.bank.pairs
    with pytest.raises(LambdaNliError, match="allennlp predict"):
        export_archive(archive, tmp_path / "exported")


def test_a_config_without_the_callback_is_told_so(tmp_path):
    with pytest.raises(LambdaNliError, match="fill_memory"):
        train(tmp_path, VARIANTS["fixed"], extra={"trainer": {"callbacks": []}})


@pytest.mark.parametrize("profile", ["paper", "cpu"])
@pytest.mark.parametrize("data", ["sick", "snli"])
@pytest.mark.parametrize("model", ["sum", "pair_lstm", "memnet"])
def test_each_config_trains_in_the_larger_profiles(tmp_path, monkeypatch, model, data, profile):
    monkeypatch.setenv("LAMBDA_NLI_VECTORS", "hashed:16")
    config = read_config(f"{model}_{data}", profile)
    assert [part["data"] for part in config.params["train_data_path"]] == [f"{data}:train"]
    config["train_data_path"] = config["validation_data_path"] = "tiny:dev"
    config["trainer"]["num_epochs"] = 1
    train_model(config, tmp_path)
    assert json.loads((tmp_path / "metrics.json").read_text())["validation_weighted_f1"] > 0
