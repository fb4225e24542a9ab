import csv
import io
import json

import numpy as np
import pytest
from allennlp.predictors import Predictor
from plugin_support import PAIRS, write_pairs

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.predictors.predict_command import PredictCommand


@pytest.fixture(scope="module")
def predictor(trained_run):
    return Predictor.from_path(trained_run / "model.tar.gz")


def test_an_answer_explains_itself(predictor):
    answer = predictor.predict("Barack Obama left on Monday.", "Obama left.")
    assert answer == predictor.predict_json(
        {"sentence1": "Barack Obama left on Monday.", "sentence2": "Obama left."}
    )
    assert list(answer["probabilities"]) == ["entailment", "neutral", "contradiction"]
    assert answer["label"] == max(answer["probabilities"], key=answer["probabilities"].get)
    assert answer["tokens"]["hypothesis"] == ["Obama", "left", "."]
    assert answer["categories"]["premise"] == ["Name", "Name", "Other", "Other", "Date", "Other"]
    attention = answer["attention"]
    assert np.shape(answer["lambda"]) == np.shape(attention["premise_to_hypothesis"]) == (6, 3)
    assert np.sum(attention["hypothesis_to_premise"], axis=1) == pytest.approx([1] * 3, abs=1e-5)
    assert np.argmax(attention["hypothesis_to_premise"], axis=1).tolist() == [1, 2, 5]


def test_a_batch_keeps_its_order_and_its_answers(predictor):
    records = [{"premise": premise, "hypothesis": hypothesis} for premise, hypothesis, _ in PAIRS]
    for record, answer in zip(records, predictor.predict_batch_json(records), strict=True):
        alone = predictor.predict_json(record)
        assert answer["tokens"] == alone["tokens"]
        assert answer["probabilities"] == pytest.approx(alone["probabilities"], abs=1e-5)
        assert np.allclose(answer["lambda"], alone["lambda"])


def test_a_record_without_sentences_is_refused(predictor):
    with pytest.raises(LambdaNliError, match="premise"):
        predictor.predict_json({"text": "A dog runs."})


def test_a_bad_row_leaves_the_earlier_output_as_it_was(predictor, tmp_path):
    path = write_pairs(tmp_path / "pairs.jsonl", [*PAIRS, ("A dog runs.", "")])
    output = tmp_path / "answers.jsonl"
    output.write_text("earlier")
    with pytest.raises(InputError, match="line 5: the hypothesis is empty"):
        PredictCommand(predictor, str(path), str(output), 1, False).run()
    assert output.read_text() == "earlier"


def test_standard_input_is_answered_up_to_a_broken_line(predictor, monkeypatch, capsys):
    good = json.dumps({"premise": "A dog runs.", "hypothesis": "It moves."})
    monkeypatch.setattr("sys.stdin", io.StringIO(f"{good}\n\n{{broken\n"))
    with pytest.raises(InputError, match="standard input, line 3"):
        PredictCommand(predictor, "-", None, 1, True).run()
    assert capsys.readouterr().out.count("prediction:") == 1


def test_with_skip_bad_each_answer_names_its_line(predictor, tmp_path, caplog):
    path = write_pairs(tmp_path / "pairs.jsonl", [PAIRS[0], ("A dog runs.", ""), PAIRS[1]])
    data, output = json.dumps({"data": str(path), "skip_bad": True}), tmp_path / "answers.jsonl"
    PredictCommand(predictor, data, str(output), 1, False).run()
    assert [json.loads(line)["line"] for line in output.read_text().splitlines()] == [1, 3]
    assert "1 for empty sentence (line 2)" in caplog.text


def test_the_input_is_never_overwritten(predictor, tmp_path):
    path = write_pairs(tmp_path / "pairs.jsonl", PAIRS)
    before = path.read_text()
    (tmp_path / "link").symlink_to(path)
    with pytest.raises(InputError, match="it is the input"):
        PredictCommand(predictor, str(path), str(tmp_path / "link"), 1, False).run()
    assert path.read_text() == before


def test_a_redirected_input_is_never_overwritten(predictor, tmp_path, monkeypatch):
    path = write_pairs(tmp_path / "pairs.jsonl", PAIRS)
    with path.open() as redirected, pytest.raises(InputError, match="it is the input"):
        monkeypatch.setattr("sys.stdin", redirected)
        PredictCommand(predictor, "-", str(path), 1, False).run()


def test_stated_columns_are_answered_as_a_table(predictor, tmp_path):
    (tmp_path / "in.csv").write_text("x,y\nA dog runs.,It moves.\n")
    data = {"data": str(tmp_path / "in.csv"), "premise_column": "x", "hypothesis_column": "y"}
    PredictCommand(predictor, json.dumps(data), str(tmp_path / "out.csv"), 1, False).run()
    [row] = csv.DictReader((tmp_path / "out.csv").read_text().splitlines())
    assert (row["line"], json.loads(row["tokens.hypothesis"])) == ("2", ["It", "moves", "."])


@pytest.mark.parametrize("is_piped", [False, True])
def test_a_row_keeps_its_own_columns(predictor, tmp_path, monkeypatch, is_piped):
    own = {"id": 7, "premise": "A dog  runs.", "hypothesis": "It moves."}
    source, output = tmp_path / "in.jsonl", tmp_path / "out.jsonl"
    source.write_text(json.dumps(own | {"label": "neutral", "line": "B"}))
    monkeypatch.setattr("sys.stdin", io.StringIO(source.read_text()))
    PredictCommand(predictor, "-" if is_piped else str(source), str(output), 1, False).run()
    answer = predictor.predict_json(own)
    kept = own | {"gold_label": "neutral", "input_line": "B"}
    assert json.loads(output.read_text()) == kept | answer | {"line": 1}
