import json
import logging
from pathlib import Path

import pytest
import torch
import transformers
from audit_support import SUITE, kept_rows, small_suite  # noqa: F401
from transformer_support import write_pretrained

import lambda_nli
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import AnswerReader, pair_id
from lambda_nli.evaluation.label_order import PLAIN_PAIRS
from lambda_nli.evaluation.subjects.networks import ExportedNetwork, NetworkSubject

CODES = ["LABEL_0", "LABEL_1", "LABEL_2"]


@pytest.mark.parametrize(
    ("family", "head", "order", "labels"),
    [
        (
            "bert",
            ["NEUTRAL", "Contradiction", "entailment"],
            None,
            "neutral contradiction entailment",
        ),
        ("roberta", ["non-entailment", "ENTAILMENT"], None, "not_entailment entailment"),
        ("bert", ["entails", "neutral"], None, "entailment neutral"),
        ("deberta-v2", CODES, "c,e,n", "contradiction entailment neutral"),
        ("bert", ["bad", "good"], "not_entailment,entailment", "not_entailment entailment"),
    ],
)
def test_the_answers_are_transformers_own_under_the_right_names(
    tmp_path, family, head, order, labels
):
    folder = write_pretrained(tmp_path / "model", family, head)
    lambda_nli.audit(folder, out=tmp_path / "out", labels=order)
    model = transformers.AutoModelForSequenceClassification.from_pretrained(folder)
    tokenizer = transformers.AutoTokenizer.from_pretrained(folder)
    for pair in SUITE.pairs[:4]:
        with torch.no_grad():
            logits = model(**tokenizer(pair.premise, pair.hypothesis, return_tensors="pt")).logits
        expected = dict(zip(labels.split(), logits.softmax(-1)[0].tolist(), strict=True))
        found = kept_rows(tmp_path / "out")[pair_id(pair)]["probabilities"]
        assert found == pytest.approx(expected, abs=1e-5)


@pytest.mark.parametrize(
    ("settings", "order", "cause"),
    [
        ({"head": CODES}, None, "LABEL_2, which does not say what they mean.*--labels"),
        ({"head": CODES}, "entailment,neutral", "does not give each its own label"),
        ({"head": ["score"]}, None, "has 1 output, not two or three"),
        ({"head": None}, "entailment,neutral", "not a trained classifier"),
        ({"max_position_embeddings": 12}, None, "cuts none short"),
    ],
)
def test_a_model_that_cannot_be_audited_stops_all_work(tmp_path, settings, order, cause):
    folder = write_pretrained(tmp_path / "model", "bert", **settings)
    with pytest.raises(LambdaNliError, match=cause):
        lambda_nli.audit(["fast", folder], out=tmp_path / "out", labels=order)
    assert not (tmp_path / "out").exists()


def test_damaged_weights_are_an_error(tmp_path):
    weights = Path(write_pretrained(tmp_path, "bert"), "model.safetensors")
    weights.write_bytes(weights.read_bytes()[:-100])
    with pytest.raises(LambdaNliError, match="cannot load"):
        lambda_nli.audit(tmp_path)


def test_code_that_comes_with_a_model_is_never_run(tmp_path):
    write_pretrained(tmp_path, "bert")
    (tmp_path / "own.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    classes = {"AutoConfig": "own.Config", "AutoModelForSequenceClassification": "own.Model"}
    config = json.loads((tmp_path / "config.json").read_text())
    config |= {"model_type": "own", "auto_map": classes}
    (tmp_path / "config.json").write_text(json.dumps(config))
    with pytest.raises(LambdaNliError, match="code of its own, which is never run"):
        lambda_nli.audit(tmp_path)
    assert not (tmp_path / "ran").exists()


def test_answers_are_reused_until_the_weights_change(tmp_path, caplog):
    caplog.set_level(logging.INFO, "lambda_nli")
    for seed, files in ((0, 1), (0, 1), (1, 2)):
        lambda_nli.audit(write_pretrained(tmp_path / "model", seed=seed), out=tmp_path / "out")
        assert len(list(tmp_path.glob("out/predictions/*.jsonl"))) == files
    assert caplog.text.count("160 of 160 answers kept") == 1


def test_a_hub_name_that_is_not_there_is_an_error():
    with pytest.raises(LambdaNliError, match="fsat is no file or folder.*OFFLINE"):
        lambda_nli.audit("fsat")


@pytest.mark.parametrize(
    ("outputs", "order"),
    [
        (CODES, "entailment,neutral,contradiction"),
        (["2", "0", "1"], "2=entailment,0=neutral,1=contradiction"),
    ],
)
def test_the_suggested_order_works_and_a_wrong_one_is_pointed_out(outputs, order, caplog):
    network = ExportedNetwork(lambda_nli.load("fast"))
    network.outputs = tuple(outputs)
    with pytest.raises(LambdaNliError, match=f"{len(PLAIN_PAIRS)} plain pairs.*--labels {order}$"):
        NetworkSubject("coded", network, AnswerReader())
    [answer] = NetworkSubject("coded", network, AnswerReader(order)).answer(SUITE.pairs[3:4])
    assert (answer.label, caplog.text) == ("entailment", "")
    NetworkSubject("coded", network, AnswerReader("contradiction,neutral,entailment"))
    assert f"with --labels {order} it gets" in caplog.text
