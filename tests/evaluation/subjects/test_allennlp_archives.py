import pytest
import torch
from allennlp.common import Params
from allennlp.common.util import import_module_and_submodules
from allennlp.data import DatasetReader, Vocabulary
from allennlp.models import Model
from allennlp.models.archival import archive_model
from audit_support import SUITE, kept_rows, small_suite  # noqa: F401
from transformer_support import write_pretrained

import lambda_nli
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.answers import pair_id
from lambda_nli.evaluation.subjects.allennlp_archives import ArchiveNetwork

import_module_and_submodules("allennlp_models.pair_classification")

READER = {"type": "snli", "tokenizer": {"type": "whitespace"}}
WORDS = {"token_embedders": {"tokens": {"type": "embedding", "embedding_dim": 4}}}


def layer(inputs, outputs):
    return {"input_dim": inputs, "num_layers": 1, "hidden_dims": outputs, "activations": "tanh"}


def lstm():
    return {"type": "lstm", "input_size": 4, "hidden_size": 4}


ESIM = {
    "type": "esim",
    "text_field_embedder": WORDS,
    "encoder": lstm(),
    "matrix_attention": {"type": "dot_product"},
    "projection_feedforward": layer(16, 4),
    "inference_encoder": lstm(),
    "output_feedforward": layer(16, 4),
    "output_logit": layer(4, 3),
}
DECATT = {
    "type": "decomposable_attention",
    "text_field_embedder": WORDS,
    "attend_feedforward": layer(4, 4),
    "matrix_attention": {"type": "dot_product"},
    "compare_feedforward": layer(8, 4),
    "aggregate_feedforward": layer(8, 3),
}
BASIC = {"type": "basic_classifier", "text_field_embedder": WORDS, "seq2vec_encoder": lstm()}
ORDER = ["neutral", "entailment", "contradiction"]


def write_archive(folder, model, reader=READER, labels=ORDER):
    """Gives the untrained model and its reader."""
    config = Params({"dataset_reader": reader, "model": model})
    vocab = Vocabulary(tokens_to_add={"labels": labels, "tokens": ["Tom", "hired", "May.", "in"]})
    torch.manual_seed(0)
    built = Model.from_params(config["model"].duplicate(), vocab=vocab).eval()
    folder.mkdir()
    config.to_file(str(folder / "config.json"))
    vocab.save_to_files(str(folder / "vocabulary"))
    torch.save(built.state_dict(), folder / "best.th")
    archive_model(str(folder), "best.th")
    return built, DatasetReader.from_params(config["dataset_reader"].duplicate())


@pytest.mark.parametrize(
    ("model", "reader", "labels"),
    [
        (ESIM, READER, ORDER),
        (DECATT, READER, ORDER),
        (BASIC, READER | {"combine_input_fields": True}, ["non-entailment", "entailment"]),
    ],
)
def test_allennlp_models_archives_answer_as_in_allennlp(tmp_path, model, reader, labels):
    built, reader = write_archive(tmp_path / "run", model, reader, labels)
    report = lambda_nli.audit(tmp_path / "run" / "model.tar.gz", out=tmp_path / "out")
    assert report.models[0].name == "run"
    for pair in SUITE.pairs[:4]:
        instance = reader.text_to_instance(pair.premise, pair.hypothesis)
        reader.apply_token_indexers(instance)
        output = built.forward_on_instance(instance)
        found = kept_rows(tmp_path / "out")[pair_id(pair)]
        assert found["label"] == output["label"].replace("non-", "not_")
        expected = output.get("label_probs", output.get("probs"))[1]
        assert found["probabilities"]["entailment"] == pytest.approx(expected, abs=1e-5)


def test_our_archive_its_run_folder_and_its_export_agree(word_archive, exported_model):
    sources = {"archive": word_archive, "run": word_archive.parent, "export": exported_model}
    archive, run, export = (model.score.value for model in lambda_nli.audit(sources).models)
    assert archive == run == pytest.approx(export, abs=0.02)


def test_a_tokenizer_that_would_truncate_is_refused(tmp_path):
    pretrained = write_pretrained(tmp_path / "bert", "bert")
    tokenizer = {"type": "pretrained_transformer", "model_name": pretrained}
    tokenizer |= {"add_special_tokens": False, "max_length": 8}
    write_archive(tmp_path / "run", BASIC, READER | {"tokenizer": tokenizer})
    with pytest.raises(LambdaNliError, match="cuts none short"):
        lambda_nli.audit(tmp_path / "run")


def test_a_reader_that_would_truncate_is_found_out(tmp_path, monkeypatch):
    write_archive(tmp_path / "run", DECATT)
    network = ArchiveNetwork(tmp_path / "run" / "model.tar.gz")
    tokenize = network._reader._tokenizer.tokenize
    monkeypatch.setattr(network._reader._tokenizer, "tokenize", lambda text: tokenize(text)[:4])
    pairs = [("a b", "c d"), ("a b", "c d e f g")]
    assert set(network.too_long(pairs)) == {pairs[1]}


def test_a_classifier_of_single_texts_is_refused(tmp_path):
    reader = {"type": "text_classification_json", "tokenizer": {"type": "whitespace"}}
    write_archive(tmp_path / "run", BASIC, reader)
    with pytest.raises(LambdaNliError, match="does not read a premise and a hypothesis"):
        lambda_nli.audit(tmp_path / "run")
