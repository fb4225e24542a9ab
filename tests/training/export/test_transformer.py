import pickle
import shutil

import numpy as np
import onnx
import pytest
from plugin_support import PAIRS
from transformer_support import POSITIONS, answers, train, write_pretrained

import lambda_nli
from lambda_nli.checking.exporting import export_archive
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer import checkpoints
from lambda_nli.runtime.folders import read_settings, write_settings
from lambda_nli.training.export import opening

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
    operations = [node.op_type for node in onnx.load(folder / "model.onnx").graph.node]
    assert operations.count("DynamicQuantizeMatMul") == 8
    model = lambda_nli.load(folder, threads=2)
    together = model.probabilities(TEXTS)
    assert np.allclose(together, answers(archive), atol=0.02)
    assert (np.concatenate([model.probabilities([pair]) for pair in TEXTS]) == together).all()


def test_adapters_are_merged_once_and_then_need_no_torch(adapters, empty_cache, monkeypatch):
    archive, folder = adapters
    assert not (folder / "model.onnx").exists()
    real = opening.find_spec
    with monkeypatch.context() as patch:
        patch.setattr(opening, "find_spec", lambda name: None if name == "torch" else real(name))
        with pytest.raises(LambdaNliError, match=r"needs torch.*\[accurate\]"):
            lambda_nli.load(folder)
    found = lambda_nli.load(folder).probabilities(TEXTS)
    assert np.allclose(found, answers(archive), atol=5e-3)
    monkeypatch.setattr(opening, "_NEEDED_TO_MERGE", ("an_absent_package",))
    assert (pickle.loads(pickle.dumps(lambda_nli.load(folder))).probabilities(TEXTS) == found).all()
    [graph] = empty_cache.glob("merged/*/model.onnx")
    graph.write_bytes(b"")
    with pytest.raises(LambdaNliError, match="damaged; delete it"):
        lambda_nli.load(folder)


def test_a_changed_base_is_refused_unless_its_old_revision_can_be_had(
    adapters, empty_cache, tmp_path, monkeypatch
):
    archive, original = adapters
    folder = shutil.copytree(original, tmp_path / "exported")
    settings = read_settings(folder)
    old_base = settings["base"]["name"]
    settings["base"]["name"] = write_pretrained(tmp_path / "changed", seed=1)
    write_settings(folder, settings)
    with pytest.raises(LambdaNliError, match="not those that these adapters were trained on"):
        lambda_nli.load(folder)
    assert not list(empty_cache.glob("merged/*/"))
    settings["base"]["revision"] = "old"
    write_settings(folder, settings)
    monkeypatch.setattr(
        checkpoints, "snapshot_download", lambda _, revision, **options: {"old": old_base}[revision]
    )
    assert np.allclose(lambda_nli.load(folder).probabilities(TEXTS), answers(archive), atol=5e-3)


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
