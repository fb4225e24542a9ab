import json
import shutil

import numpy as np
import pytest
from allennlp.common import Params
from allennlp.data import Vocabulary
from allennlp.models import Model, load_archive
from allennlp.predictors import Predictor
from archive_support import fixture_pairs, write_archive
from plugin_support import write_pairs
from safetensors.torch import load_file

import lambda_nli
from lambda_nli.checking import exporting
from lambda_nli.checking.exporting import export_archive
from lambda_nli.cli.main import main
from lambda_nli.data.gold_labels import two_way
from lambda_nli.errors import LambdaNliError
from lambda_nli.runtime.folders import write_settings
from lambda_nli.runtime.word_table import WordTable
from lambda_nli.training.export import word_table

PAIRS = [
    *(pair[:2] for pair in fixture_pairs("test")),
    ("Yes", "No"),
    ("A man ran 14km on 03/04/2021.", "A man ran over 8 miles in 2020."),
    ("“Zoë” paid  THREE men 🎉", "Zoe\u0308 paid 3 Men."),
    (" ".join(pair[0] for pair in fixture_pairs("dev")[:12]), "The man sold a Boat."),
]
MODELS = {
    "plain DecAtt": "lib.decatt(intra_attention=true) { reader+: { categories: 'none' } }",
    "DecAtt with quantities": "lib.decatt(lib.lambda(30, match='quantity'), clues=['quantity'])",
    "parsed DecAtt": "lib.decatt(lib.lambda(30), clues=['parsed_role', 'order'])",
}


def assert_same_answers(archive, folder, within=0.03):
    """By default there is room for the word vectors' rounding to int8."""
    records = [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis in PAIRS]
    answers = Predictor.from_path(archive).predict_batch_json(records)
    expected = np.array([list(answer["probabilities"].values()) for answer in answers])
    assert expected.std(axis=0).max() > 0.05
    temperature = json.loads((folder / "model.json").read_text())["temperature"]
    expected **= 1 / temperature
    model = lambda_nli.load(folder)
    assert model.labels == tuple(answers[0]["probabilities"])
    exported = model.probabilities(PAIRS)
    expected /= expected.sum(axis=1, keepdims=True)
    np.testing.assert_allclose(exported, expected, atol=within)


@pytest.fixture(scope="module")
def glove_archive(tmp_path_factory):
    """Two-way, with vectors from a file that training goes on to change."""
    folder = tmp_path_factory.mktemp("glove_run")
    words = ["the", "zebra", "Boat", "boat", "okapi", "man", "men", "a"]
    rows = np.random.default_rng(0).normal(size=(len(words), 16))
    lines = (" ".join([word, *map(str, row)]) for word, row in zip(words, rows, strict=True))
    (folder / "glove.txt").write_text("\n".join(lines))
    code = (
        f"lib.esim(vectors='{folder}/glove.txt', size={{ train_vectors: true }})"
        " { reader+: { categories: 'none' } }"
    )
    pairs = [(*pair[:2], two_way(pair[2])) for pair in fixture_pairs("train")[:48]]
    return write_archive(folder, code, pairs)


def test_a_model_with_no_tagger_answers_as_allennlp_does(word_archive, exported_model):
    assert_same_answers(word_archive, exported_model)
    assert json.loads((exported_model / "model.json").read_text())["needs"] == []


@pytest.mark.parametrize("name", MODELS)
def test_but_for_rounding_other_models_answer_as_allennlp_does(name, tmp_path, monkeypatch):
    monkeypatch.setattr(word_table, "_quantised", lambda rows: (rows, np.ones_like(rows[:, 0])))
    archive = write_archive(tmp_path, MODELS[name])
    export_archive(archive, tmp_path / "out", calibrate=False)
    assert_same_answers(archive, tmp_path / "out", within=1e-3)


def test_the_command_exports_a_real_run_and_says_what_it_needs(trained_run, tmp_path, capsys):
    assert main(["export", str(trained_run / "model.tar.gz"), str(tmp_path / "out")]) == 0
    out = capsys.readouterr().out
    assert "needs spacy and en_core_web_sm" in out and "temperature" in out
    assert_same_answers(trained_run / "model.tar.gz", tmp_path / "out")


def test_a_two_way_model_takes_its_trained_vectors_and_no_path_along(glove_archive, tmp_path):
    export_archive(glove_archive, tmp_path / "out", calibrate=False)
    assert lambda_nli.load(tmp_path / "out").labels == ("entailment", "not_entailment")
    assert_same_answers(glove_archive, tmp_path / "out")
    for path in filter(lambda path: path.is_file(), tmp_path.rglob("*")):
        for private in (tmp_path.parent, lambda_nli.__path__[0], "site-packages"):
            assert str(private).encode() not in path.read_bytes(), path


def test_max_words_keeps_the_commonest_and_those_seen_in_training(glove_archive, tmp_path):
    export_archive(glove_archive, tmp_path, calibrate=False, max_words=2)
    kept = json.loads((tmp_path / "words.json").read_text())["pretrained"]
    assert kept[:2] == ["the", "zebra"] and "a" in kept and "okapi" not in kept
    assert WordTable(tmp_path).row("ZEBRA") == 1


def test_the_folder_rebuilds_the_model_for_fine_tuning(word_archive, exported_model):
    config = Params.from_file(exported_model / "config.json")
    vocab = Vocabulary.from_files(exported_model / "vocabulary")
    model = Model.from_params(config["model"], vocab=vocab)
    model.load_state_dict(load_file(exported_model / "weights.safetensors"))
    for name, trained in load_archive(word_archive).model.state_dict().items():
        np.testing.assert_allclose(model.state_dict()[name], trained, rtol=1e-3, atol=1e-6)


def test_an_archive_is_exported_into_the_cache_once(word_archive, exported_model, monkeypatch):
    expected = lambda_nli.load(exported_model).predict(PAIRS)
    assert lambda_nli.load(word_archive).predict(PAIRS) == expected
    monkeypatch.setattr(exporting, "open_archive", None)
    assert lambda_nli.load(word_archive).predict(PAIRS) == expected


def test_calibration_takes_the_users_pairs_if_there_are_enough(word_archive, tmp_path):
    wrong = [(*pair[:2], "neutral") for pair in fixture_pairs("train") if pair[2] != "neutral"]
    data = write_pairs(tmp_path / "dev.jsonl", wrong)
    settings = export_archive(word_archive, tmp_path / "out", calibrate=str(data))
    assert (settings["temperature"], settings["calibration_pairs"]) == (8, len(wrong))
    write_pairs(data, wrong[:5])
    with pytest.raises(LambdaNliError, match="has 5 labelled pairs"):
        export_archive(word_archive, tmp_path / "out", calibrate=str(data))


def test_an_export_that_disagrees_leaves_the_earlier_one(
    word_archive, exported_model, tmp_path, monkeypatch
):
    folder = shutil.copytree(exported_model, tmp_path / "out")
    monkeypatch.setattr(WordTable, "_row", lambda self, word: 0)
    with pytest.raises(LambdaNliError, match="differ from AllenNLP's"):
        export_archive(word_archive, folder)
    assert sorted(path.name for path in folder.iterdir()) == sorted(
        path.name for path in exported_model.iterdir()
    )
    assert (folder / "model.json").read_text() == (exported_model / "model.json").read_text()


def test_exporting_again_replaces_our_files_and_keeps_the_users(word_archive, tmp_path):
    (tmp_path / "old.bin").write_text("of an earlier export")
    write_settings(tmp_path, {})
    (tmp_path / "README.md").write_text("a model card")
    export_archive(word_archive, tmp_path, calibrate=False)
    assert not (tmp_path / "old.bin").exists() and (tmp_path / "README.md").exists()
    assert lambda_nli.load(tmp_path).predict(PAIRS)


def test_a_folder_that_is_not_ours_is_left_alone(word_archive, tmp_path):
    (tmp_path / "model.json").write_text('{"mine": true}')
    with pytest.raises(LambdaNliError, match="choose a new or empty folder"):
        export_archive(word_archive, tmp_path)
    assert (tmp_path / "model.json").read_text() == '{"mine": true}'


def test_a_broken_archive_is_refused(word_archive, tmp_path):
    (tmp_path / "cut.tar.gz").write_bytes(word_archive.read_bytes()[:5000])
    with pytest.raises(LambdaNliError, match="not a whole model archive"):
        export_archive(tmp_path / "cut.tar.gz", tmp_path / "out")
    with pytest.raises(LambdaNliError, match="not a model archive"):
        export_archive(word_archive.with_name("config.json"), tmp_path / "out")
    assert not (tmp_path / "out").exists()
