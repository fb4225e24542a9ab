import json
import re
from itertools import product

import pytest
from allennlp.commands.train import train_model
from allennlp.models import load_archive
from plugin_support import CONFIGS, PAIRS, build, read_config, tensors, write_config, write_pairs
from transformer_support import write_pretrained

from lambda_nli.checking.loading import locate
from lambda_nli.modules.lambda_attention import LambdaMatrixAttention

MODELS = ["decatt", "esim", "l_decatt", "l_esim"]
NAMES = [
    f"{model}_{base}{extra}"
    for model, base, extra in product(MODELS, ["snli", "mnli"], ["", "_nc", "_rs", "_rs_nc"])
]
BERT_NAMES = [name.replace("esim", "bert") for name in NAMES if name.startswith("esim")]
MEMORY_NAMES = [
    f"{model}_{data}" for model, data in product(["sum", "pair_lstm", "memnet"], ["sick", "snli"])
]
ABLATION = sorted((CONFIGS / "ablation").glob("*.jsonnet"))


def parts(config, key):
    return json.loads(json.dumps(config.as_dict(quiet=True)[key]))


def test_every_config_is_covered():
    single = [
        *("fast_base", "fast", "fast_real", "fast_distilled"),
        *("accurate_claims", "accurate_wording", "accurate", "finetune", "memnet_babi"),
    ]
    covered = [*NAMES, *BERT_NAMES, *MEMORY_NAMES, *single]
    assert sorted(path.stem for path in CONFIGS.glob("*.jsonnet")) == sorted(covered)


@pytest.mark.parametrize("name", MEMORY_NAMES)
def test_a_memory_papers_config_trains_and_names_its_data(name, tmp_path):
    data = name.rpartition("_")[2]
    assert parts(read_config(name, "cpu"), "train_data_path") == [{"data": f"{data}:train"}]
    train_model(read_config(name, overrides={"trainer.num_epochs": 1}), tmp_path)
    assert json.loads((tmp_path / "metrics.json").read_text())["validation_loss"] > 0


@pytest.mark.parametrize("name", BERT_NAMES)
def test_a_bert_config_has_its_profiles_encoder_and_the_data_of_its_name(name):
    encoders = {"paper": "bert-large-uncased", "cpu": "all-MiniLM-L6-v2"}
    for profile, encoder in encoders.items():
        config = read_config(name, profile)
        assert re.search(f"/{encoder}@[0-9a-f]{{40}}$", config["model"]["pretrained"])
        sets = [part["data"].removesuffix(":train") for part in parts(config, "train_data_path")]
        assert name == "_".join(["bert", *sets])


def test_the_encoder_can_be_a_folder(tmp_path, monkeypatch):
    write_pretrained(tmp_path / "mine", "roberta", head=None)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LAMBDA_NLI_ENCODER", "mine")
    model, _, _ = build(read_config("bert_snli", "paper"))
    assert model.source == str(tmp_path / "mine")


@pytest.mark.parametrize(
    "path",
    [*CONFIGS.glob("**/fast*.jsonnet"), CONFIGS / "accurate_claims.jsonnet", *ABLATION],
    ids=lambda path: path.stem,
)
def test_the_ready_models_and_the_ablations_rows_build_and_run(path, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs").mkdir()
    for stage in ("fast_base", "fast", "fast_real"):
        (tmp_path / "runs" / stage).symlink_to(locate("fast"))
    monkeypatch.setenv("LAMBDA_NLI_VECTORS", "hashed:32")
    assert "sick" not in json.dumps(parts(read_config(path, "cpu"), "train_data_path"))
    model, _, instances = build(read_config(path))
    assert model(**tensors(model, instances))["loss"].isfinite()
    # The fixtures lack some kinds, and a part that asks for one of those is refused.
    assert not any("kinds" in part for part in read_config(path)["train_data_path"])


def test_the_two_transformer_rows_differ_only_in_lambda():
    plain, gated = (
        read_config(CONFIGS / "ablation" / f"{name}.jsonnet", "cpu").as_flat_dict()
        for name in ("transformer", "lambda_transformer")
    )
    differing = {key for key in gated if plain.get(key) != gated[key]}
    assert differing == {"model.match_weight", "model.fates", "trainer.optimizer.parameter_groups"}


@pytest.mark.parametrize("name", NAMES)
def test_a_config_builds_what_its_name_says(name):
    config = read_config(name, "cpu")
    model, _, _ = build(config)
    assert isinstance(model.attention, LambdaMatrixAttention) == name.startswith("l_")
    sets = [part["data"].removesuffix(":train") for part in parts(config, "train_data_path")]
    assert name.removeprefix("l_") == "_".join([type(model).__name__.lower(), *sets])


@pytest.mark.parametrize(("profile", "capped"), [("paper", False), ("cpu", True)])
def test_only_the_smaller_profile_samples_and_only_generated_pairs(profile, capped):
    snli, generated = parts(read_config("l_esim_snli_nc", profile), "train_data_path")
    assert snli.get("cap") is None
    assert (generated["cap"] is not None) == capped


def test_mnli_is_validated_on_a_slice_that_training_lacks():
    config = read_config("esim_mnli", "cpu")
    assert parts(config, "train_data_path") == [{"data": "mnli:train", "slice": [0.05, 1]}]
    assert parts(config, "validation_data_path") == [{"data": "mnli:train", "slice": [0, 0.05]}]


@pytest.mark.parametrize("profile", ["paper", "cpu"])
@pytest.mark.parametrize("model", ["esim", "decatt"])
def test_each_profile_trains_saves_and_loads_on_a_users_files(tmp_path, model, profile):
    rows = [
        (premise, hypothesis, number % 2) for number, (premise, hypothesis, _) in enumerate(PAIRS)
    ]
    pairs = write_pairs(tmp_path / "own.jsonl", rows)
    own = f"{{data: '{pairs}', label_order: ['e', 'c'], weight: 2}}"
    (tmp_path / "glove.txt").write_text("dog 1 2 3\ncat 3 2 1\n")
    network = f"lib.{model}(attention=lib.lambda(30), vectors='{tmp_path}/glove.txt')"
    path = write_config(tmp_path, f"lib.experiment(model={network}, train=[{own}], dev=['tiny'])")
    trained = train_model(read_config(path, profile, {"trainer.num_epochs": 2}), tmp_path / "run")
    loaded = load_archive(tmp_path / "run" / "model.tar.gz").model
    assert trained.attention.gate.weight[3, 3].item() != pytest.approx(0.9, abs=1e-7)
    assert all(loaded.state_dict()[key].equal(value) for key, value in trained.state_dict().items())


@pytest.mark.parametrize(
    ("data", "train", "dev"),
    [
        ("train='nc:train'", {"data": "nc:train", "cap": 24000}, {"data": "nc:dev", "cap": 2000}),
        ("train='a.csv', dev='mnli'", {"data": "a.csv"}, {"data": "mnli:dev_matched"}),
        (
            "train=[{data: 'a.csv', weight: 2}]",
            {"data": "a.csv", "weight": 2, "slice": [0.05, 1]},
            {"data": "a.csv", "slice": [0, 0.05]},
        ),
    ],
)
def test_the_ways_to_name_data(tmp_path, data, train, dev):
    config = read_config(write_config(tmp_path, f"lib.experiment(lib.esim(), {data})"), "cpu")
    assert parts(config, "train_data_path") == [train]
    assert parts(config, "validation_data_path") == [dev]
