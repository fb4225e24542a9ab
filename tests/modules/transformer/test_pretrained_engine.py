import multiprocessing
import pickle
from pathlib import Path

import numpy as np
import pytest
import torch
import transformers
from hub_support import NAME, mock_hub  # noqa: F401
from tokenizers import Tokenizer, models, pre_tokenizers
from transformer_support import NLI_HEAD, POSITIONS, write_pretrained

import lambda_nli
from lambda_nli.errors import LambdaNliError
from lambda_nli.modules.transformer.checkpoints import load_tokenizer
from lambda_nli.training.export import opening

PAIRS = [
    ("Tom paid Ada.", "Ada paid Tom."),
    ("Ada paid Tom.", "Tom paid Ada."),
    ("A very old cat sleeps on the kitchen floor.", "No"),
]


@pytest.fixture
def folder(tmp_path):
    return write_pretrained(tmp_path / "model")


@pytest.mark.parametrize(
    ("family", "head", "columns"),
    [
        ("deberta-v2", NLI_HEAD, {"entailment": 1, "neutral": 2, "contradiction": 0}),
        ("roberta", ["NOT_ENTAILMENT", "Entailment"], {"entailment": 1, "not_entailment": 0}),
        ("bart", NLI_HEAD[::-1], {"entailment": 1, "neutral": 0, "contradiction": 2}),
        ("bert", ["neutral", "entails"], {"entailment": 1, "neutral": 0}),
    ],
)
def test_the_answers_are_transformers_own_whatever_the_batch(tmp_path, family, head, columns):
    folder = write_pretrained(tmp_path, family, head)
    stock = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    model = lambda_nli.load(folder)
    assert model.labels == tuple(columns) and not model.is_ready
    for pair, result in zip(PAIRS, model.predict(PAIRS), strict=True):
        with torch.no_grad():
            [row] = stock(**tokenizer(*pair, return_tensors="pt")).logits.softmax(-1).tolist()
        expected = {label: row[column] for label, column in columns.items()}
        assert result.probabilities == pytest.approx(expected, abs=1e-5)


def test_a_long_pair_is_refused_and_a_special_token_is_only_text(tmp_path):
    model = lambda_nli.load(write_pretrained(tmp_path, "bart"))
    longest = "a" * (POSITIONS - 5)
    assert model.probabilities([(longest, "a")]).shape == (1, 3)
    assert not model.fits(longest, "ab")
    assert not model.fits(longest, "[SEP]")
    with pytest.raises(LambdaNliError, match="longer than this model can read"):
        model.predict([(longest, "ab")])


@pytest.mark.parametrize(
    ("head", "cause"),
    [
        (["LABEL_0", "LABEL_1", "LABEL_2"], "LABEL_2, which does not say .* id2label"),
        (["negative", "neutral", "positive"], "does not say"),
        (["entailment", "entails"], "does not say"),
        (["entailment", "neutral", "not_entailment"], "does not say"),
        (["score"], "has 1 output, not two or three"),
    ],
)
def test_labels_are_never_guessed_nor_weights_fetched_in_vain(hub, tmp_path, head, cause):
    hub.publish(write_pretrained(tmp_path / "model", "bert", head))
    with pytest.raises(LambdaNliError, match=cause):
        lambda_nli.load(NAME)
    assert not [url for url in hub.requests if "safetensors" in url]


def test_a_hub_model_pickles_as_its_commit_and_then_works_offline(
    hub, folder, tmp_path, monkeypatch
):
    hub.publish(folder)
    model = lambda_nli.load(NAME)
    pickled, expected = pickle.dumps(model), model.predict(PAIRS)
    hub.publish(write_pretrained(tmp_path / "changed", seed=1))
    assert len(pickled) < 500 and pickle.loads(pickled).predict(PAIRS) == expected
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    hub.requests.clear()
    assert lambda_nli.load(NAME).predict(PAIRS) == expected
    assert not hub.requests


def test_offline_the_hub_is_not_asked_about_a_large_tokenizer(hub, folder, monkeypatch):
    """transformers looks up any model of over 100,000 pieces, despite `local_files_only`."""
    large = Tokenizer(models.WordLevel({str(row): row for row in range(100_001)}, "0"))
    large.pre_tokenizer = pre_tokenizers.Whitespace()
    large.save(f"{folder}/tokenizer.json")
    hub.publish(folder)
    load_tokenizer(NAME)
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    hub.requests.clear()
    assert load_tokenizer(NAME).encode("7 100000").ids == [7, 100_000]
    assert not hub.requests


def test_a_forked_process_answers_after_its_parent_used_threads(tmp_path):
    model = lambda_nli.load(write_pretrained(tmp_path, "bert", width=128), threads=2)
    threads = torch.get_num_threads()
    expected = model.probabilities(PAIRS * 20)
    assert torch.get_num_threads() == threads
    with multiprocessing.get_context("fork").Pool(1) as pool:
        found = pool.apply_async(model.probabilities, [PAIRS * 20]).get(timeout=60)
    assert np.allclose(found, expected, atol=1e-5)


def test_a_pickle_is_refused_once_its_folder_has_changed(folder):
    pickled = pickle.dumps(lambda_nli.load(folder))
    write_pretrained(folder, seed=1)
    with pytest.raises(LambdaNliError, match="has changed since it was loaded"):
        pickle.loads(pickled)


@pytest.mark.parametrize("typo", ["fsat", "runs/modle", "./a/b", "a/model.tar.gz", Path("a/b")])
def test_a_mistyped_path_does_not_reach_the_hub(hub, tmp_path, monkeypatch, typo):
    monkeypatch.chdir(tmp_path)
    Path("runs").mkdir()
    with pytest.raises(LambdaNliError, match="there is no model .* OWNER/NAME"):
        lambda_nli.load(typo)
    assert not hub.requests


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setattr(opening, "find_spec", lambda name: None)
    with pytest.raises(LambdaNliError, match=rf"{NAME}.* needs torch, transformers.*\[accurate\]"):
        lambda_nli.load(NAME)


def test_explain_gives_its_page_and_says_why_it_has_no_heat_maps(folder, tmp_path):
    lambda_nli.explain(*PAIRS[0], tmp_path / "page.html", model=folder)
    page = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert "only a model that lambda-nli trained shows its attention" in page
