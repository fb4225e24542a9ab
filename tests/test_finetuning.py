import json
import shutil

import numpy as np
import pytest
from allennlp.commands.train import train_model
from allennlp.models import load_archive
from allennlp.predictors import Predictor
from plugin_support import PAIRS, read_config, write_pairs
from transformer_support import answers, train, write_pretrained

from lambda_nli.checking.exporting import export_archive
from lambda_nli.errors import LambdaNliError

OWN = [("A quokka naps.", "A quokka is awake.", "contradiction"), ("Yes", "Yes", "entailment")]
STANDING_STILL = {"trainer.optimizer.lr": 0, "trainer.num_epochs": 1}


@pytest.fixture
def finetune(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))

    def run(start, overrides=STANDING_STILL, **options):
        files = [
            write_pairs(tmp_path / f"own{number}.jsonl", [row]) for number, row in enumerate(OWN)
        ]
        monkeypatch.setenv("LAMBDA_NLI_START", str(start))
        monkeypatch.setenv("LAMBDA_NLI_TRAIN", ",".join(map(str, files)))
        monkeypatch.setenv("LAMBDA_NLI_DEV", str(files[0]))
        train_model(read_config("finetune", overrides=overrides), tmp_path / "tuned", **options)
        return tmp_path / "tuned" / "model.tar.gz"

    return run


@pytest.mark.parametrize(
    ("model", "exported"),
    [
        ("lib.esim(attention=lib.lambda(200, gate='word'), size={train_vectors: true})", False),
        ("lib.decatt(attention=lib.lambda(30, gate='word'))", True),
        ("lib.bert()", False),
        ("lib.bert()", True),
        ("lib.lambda_transformer()", True),
    ],
)
def test_it_goes_on_from_the_start_and_then_does_without_it(tmp_path, finetune, model, exported):
    start = train(tmp_path / "start", model)
    expected = answers(start)
    if exported:
        export_archive(start, start := tmp_path / "start" / "out", calibrate=False)
    tuned = finetune(start)
    shutil.rmtree(tmp_path / "start")
    shutil.rmtree(tmp_path / "cache", ignore_errors=True)
    assert np.allclose(answers(tuned), expected, atol=2e-3)


@pytest.mark.parametrize(
    "model", ["lib.esim(lib.lambda(200, gate='word', match='value'))", "lib.lambda_transformer()"]
)
def test_relations_that_the_start_lacks_begin_with_no_effect(tmp_path, model):
    start = train(tmp_path / "start", model)
    tuned = train(tmp_path / "tuned", f"lib.trained('{start}', relations=true)", STANDING_STILL)
    records = [{"premise": "Tom ran 14 km in 1995.", "hypothesis": "Tom ran 14 miles in 1996."}]
    before, after = (Predictor.from_path(path) for path in (start, tuned))
    assert len(after._model.state_dict()) == len(before._model.state_dict()) + 1
    [expected], [found] = (each.predict_batch_json(records) for each in (before, after))
    assert found["probabilities"] == pytest.approx(expected["probabilities"], abs=1e-4)


def test_new_words_are_added_and_learnt(tmp_path, finetune):
    model = "lib.esim(attention=lib.lambda(200, gate='word'), size={train_vectors: true})"
    start = train(tmp_path / "start", model)
    before, after = (load_archive(path).model for path in (start, finetune(start, {})))
    old_words = before.vocab.get_token_to_index_vocabulary()
    words = after.vocab.get_token_to_index_vocabulary()
    assert "quokka" in words.keys() - old_words.keys() and old_words.items() <= words.items()
    before.vocab.extend_from_vocab(after.vocab)
    before.extend_embedder_vocab()
    started, learnt = (each.embedder.token_embedder_tokens.weight for each in (before, after))
    assert 0 < (learnt - started)[words["quokka"]].abs().max() < 0.01


def test_it_takes_a_reviewers_labels_and_ends_on_before_and_after(
    fixtures, tmp_path, monkeypatch, word_archive
):
    monkeypatch.setenv("LAMBDA_NLI_START", str(word_archive))
    monkeypatch.setenv("LAMBDA_NLI_TRAIN", str(fixtures / "review" / "labels.jsonl"))

    def last_metrics(name, rate):
        overrides = {"trainer.optimizer.lr": rate, "trainer.num_epochs": 1}
        train_model(read_config("finetune", overrides=overrides), tmp_path / name)
        *_, pairs, before, after = json.loads(
            (tmp_path / name / "metrics.json").read_text()
        ).items()
        assert (before[0], after[0]) == ("dev_accuracy_before", "dev_accuracy_after")
        assert f"{pairs[1]} dev pairs are too few" in (tmp_path / name / "out.log").read_text()
        return before[1], after[1]

    before, unchanged = last_metrics("still", 0)
    same_start, after = last_metrics("moved", 0.02)
    assert before == unchanged == same_start != after


def test_a_recovered_run_keeps_what_it_had_learnt(tmp_path, finetune):
    start = train(tmp_path / "start", "lib.bert()")
    fast = {"trainer.optimizer.lr": 0.01, "trainer.num_epochs": 2}
    tuned = finetune(start, fast)
    learnt = answers(tuned)
    tuned.unlink()
    before = json.loads(tuned.with_name("metrics.json").read_text())["dev_accuracy_before"]
    assert (answers(finetune(start, fast, recover=True)) == learnt).all()
    assert json.loads(tuned.with_name("metrics.json").read_text())["dev_accuracy_before"] == before
    assert not np.allclose(learnt, answers(start), atol=1e-3)


@pytest.mark.parametrize(("family", "has_gates"), [("deberta-v2", True), ("distilbert", False)])
def test_a_pretrained_model_gets_lambda_where_it_can(tmp_path, finetune, family, has_gates):
    tuned = finetune(write_pretrained(tmp_path / "pretrained", family))
    assert bool(load_archive(tuned).model.network.gates) == has_gates


def test_a_two_way_start_refuses_finer_labels(tmp_path, finetune):
    two_way = write_pairs(tmp_path / "two.jsonl", [(*PAIRS[0][:2], "not_entailment"), OWN[1]])
    model = "lib.decatt(attention=lib.lambda(30, gate='word'))"
    start = train(tmp_path / "start", model, {"train_data_path": str(two_way)})
    with pytest.raises(LambdaNliError, match="knows only entailment and not_entailment"):
        finetune(start)


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("absent/model.tar.gz", "^absent/model.tar.gz: no such file"),
        (__file__, "not a whole model archive"),
        ("nobody/nothing", "^cannot load the pretrained model nobody/nothing"),
    ],
)
def test_a_bad_start_is_a_clear_error(finetune, start, message):
    with pytest.raises(LambdaNliError, match=message):
        finetune(start)


def test_it_asks_for_pair_files():
    with pytest.raises(LambdaNliError, match="name your pair files in LAMBDA_NLI_TRAIN"):
        read_config("finetune")
