import pickle
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
import torch
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from hub_support import NAME, mock_hub  # noqa: F401
from plugin_support import PAIRS
from safetensors.torch import load_file
from transformer_support import POSITIONS, answers, train, write_pretrained

import lambda_nli
from lambda_nli.checking.exporting import export_archive
from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.folders import read_settings, write_settings
from lambda_nli.training.export import opening
from lambda_nli.training.starting_points import describe_start

TEXTS = [pair[:2] for pair in PAIRS]
FAR = {"trainer.optimizer.lr": 0.02}


def exported(folder, model, overrides=FAR, **options):
    archive = train(folder, model, overrides)
    export_archive(archive, folder / "out", calibrate=False, **options)
    return archive, folder / "out"


@pytest.fixture(scope="module")
def adapters(tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapters")
    source = write_pretrained(folder / "pretrained")
    return exported(folder, f"lib.lambda_transformer('{source}')", adapters_only=True)


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.mark.parametrize(
    ("family", "model"),
    [("bert", "lambda_transformer"), ("roberta", "bert"), ("distilbert", "bert")],
)
def test_a_whole_export_answers_as_allennlp_does_with_its_base_gone(tmp_path, family, model):
    source = write_pretrained(tmp_path / "pretrained", family)
    archive, folder = exported(tmp_path, f"lib.{model}('{source}')", {})
    expected = answers(archive)
    shutil.rmtree(source)
    assert np.allclose(lambda_nli.load(folder).probabilities(TEXTS), expected, atol=2e-3)
    assert not any(str(tmp_path) in path.read_text() for path in folder.rglob("*.json"))


def test_a_wide_model_runs_in_int8_and_no_answer_depends_on_its_batch(tmp_path):
    source = write_pretrained(tmp_path / "pretrained", width=256, num_hidden_layers=2)
    archive, folder = exported(tmp_path, f"lib.lambda_transformer('{source}')", {})
    nodes = onnx.load(folder / "model.onnx").graph.node
    zero_points = [node.input[3] for node in nodes if node.op_type == "DynamicQuantizeMatMul"]
    assert len(set(zero_points)) == 8 and all(zero_points)
    model = lambda_nli.load(folder, threads=2)
    together = model.probabilities(TEXTS)
    assert np.allclose(together, answers(archive), atol=0.02)
    assert (np.concatenate([model.probabilities([pair]) for pair in TEXTS]) == together).all()


def test_adapters_are_merged_once(adapters, empty_cache, monkeypatch):
    archive, folder = adapters
    assert not (folder / "model.onnx").exists()
    found = lambda_nli.load(folder).probabilities(TEXTS)
    assert np.allclose(found, answers(archive), atol=5e-3)
    monkeypatch.setattr(opening, "_merge", pytest.fail)
    assert (pickle.loads(pickle.dumps(lambda_nli.load(folder))).probabilities(TEXTS) == found).all()
    [graph] = empty_cache.glob("merged/*/model.onnx")
    graph.write_bytes(b"")
    with pytest.raises(LambdaNliError, match="damaged; delete it"):
        lambda_nli.load(folder)


def test_a_base_with_pickled_weights_is_read_by_torch(empty_cache, tmp_path, monkeypatch):
    source = Path(write_pretrained(tmp_path / "pretrained", "bert", head=None))
    torch.save(load_file(source / "model.safetensors"), source / "pytorch_model.bin")
    (source / "model.safetensors").unlink()
    archive, folder = exported(tmp_path, f"lib.lambda_transformer('{source}')", adapters_only=True)
    assert np.allclose(lambda_nli.load(folder).probabilities(TEXTS), answers(archive), atol=5e-3)
    shutil.rmtree(empty_cache / "merged")
    monkeypatch.setattr(opening, "find_spec", lambda name: None)
    with pytest.raises(LambdaNliError, match=r"needs torch.*\[accurate\]"):
        lambda_nli.load(folder)


def on_the_hub(adapters, hub, tmp_path):
    """The adapters, with their base as the first commit of a hub model."""
    folder = shutil.copytree(adapters[1], tmp_path / "exported")
    settings = read_settings(folder)
    settings["base"] |= {"name": NAME, "revision": hub.publish(settings["base"]["name"])}
    write_settings(folder, settings)
    return folder


def test_the_pinned_commit_is_merged_and_the_main_branch_never_fetched(
    adapters, empty_cache, hub, tmp_path
):
    folder = on_the_hub(adapters, hub, tmp_path)
    later = hub.publish(write_pretrained(tmp_path / "changed", seed=1))
    found = lambda_nli.load(folder).probabilities(TEXTS)
    assert np.allclose(found, answers(adapters[0]), atol=5e-3)
    assert not [url for url in hub.requests if later in url or url.endswith("/main")]


def test_without_its_commit_a_base_must_have_the_same_weights(adapters, empty_cache, hub, tmp_path):
    folder = on_the_hub(adapters, hub, tmp_path)
    [same_weights] = hub.commits.values()
    hub.commits.clear()
    hub.publish(write_pretrained(tmp_path / "changed", seed=1))
    with pytest.raises(LambdaNliError, match="not those that these adapters were trained on"):
        lambda_nli.load(folder)
    assert not list(empty_cache.glob("merged/*/"))
    hub.publish(same_weights)
    found = lambda_nli.load(folder).probabilities(TEXTS)
    assert np.allclose(found, answers(adapters[0]), atol=5e-3)


def test_an_archive_and_its_export_keep_the_commit_that_a_name_stood_for(
    empty_cache, hub, tmp_path, monkeypatch
):
    commit = hub.publish(write_pretrained(tmp_path / "first"))
    archive = train(tmp_path, f"lib.lambda_transformer('{NAME}')")
    before = answers(archive)
    hub.publish(write_pretrained(tmp_path / "changed", seed=1))
    assert (answers(archive) == before).all()
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    hub.requests.clear()
    base = export_archive(archive, tmp_path / "out", calibrate=False, adapters_only=True)["base"]
    assert (base["name"], base["revision"]) == (NAME, commit)
    for start in (archive, tmp_path / "out"):
        parts = describe_start(str(start))
        assert parts["model"]["pretrained"] == parts["reader"]["pretrained"] == f"{NAME}@{commit}"
    assert not hub.requests


def test_attention_is_by_words_and_a_long_pair_is_refused(adapters):
    model = lambda_nli.load(adapters[1])
    maps = model.attention("Tom paid 1,200", "1200 left")
    assert (maps.premise_words, maps.hypothesis_words) == (
        ("Tom", "paid", "1,200"),
        ("1200", "left"),
    )
    assert np.allclose(maps.symbolic, [[0, 0], [0, 0], [10, 0]])
    assert maps.vector.shape == maps.mixed.shape == maps.share.shape == (3, 2)
    assert model.probabilities([("Tom " * (POSITIONS - 4), "Tom")]).shape == (1, 3)
    with pytest.raises(LambdaNliError, match="long"):
        model.predict([("Tom " * (POSITIONS - 3), "Tom")])


@pytest.mark.parametrize("adapters_only", [False, True])
def test_relations_are_turned_on_in_fine_tuning_and_served(
    adapters, tmp_path, monkeypatch, adapters_only
):
    monkeypatch.setenv("LAMBDA_NLI_ENCODER", str(adapters[1].parent / "pretrained"))
    start = adapters[adapters_only]  # the archive, or its export
    model = f"lib.trained('{start}', relations=true)"
    archive, folder = exported(tmp_path, model, adapters_only=adapters_only)
    assert [read_settings(each)["format_version"] for each in (adapters[1], folder)] == [1, 2]
    predictor = Predictor.from_archive(load_archive(archive))
    assert predictor._model.network.fates["relation"].weight.any()
    pair = "Tom ran 14 km in 1995.", "Tom ran over 8 miles in 1996."
    expected = list(predictor.predict(*pair)["probabilities"].values())
    assert np.allclose(lambda_nli.load(folder).probabilities([pair])[0], expected, atol=5e-3)
