"""The real `allennlp` command, from config to answers."""

import json
import re
import subprocess
import time

from plugin_support import CONFIGS, PAIRS, allennlp, start_allennlp, write_pairs

from lambda_nli.data.pair_files import PairFile
from lambda_nli.generators.named_sets import locate


def test_training_logs_its_profile_and_builds_no_vocabulary_from_dev(trained_run):
    assert "tiny profile" in (trained_run / "out.log").read_text()
    known = set((trained_run / "vocabulary" / "tokens.txt").read_text().splitlines())
    dev_words = {word for pair in PairFile(locate("tiny", "dev")) for word in pair.premise.split()}
    assert {word for word in dev_words if word.isalpha()} - known


def test_evaluate_scores_unseen_templates_and_names_by_kind(trained_run):
    printed = allennlp("evaluate", trained_run / "model.tar.gz", "tiny_nc:test", "--batch-size", 7)
    metrics = json.loads(re.search(r"^{.*^}", printed, re.DOTALL | re.MULTILINE)[0])
    assert "Warning" not in printed and "ERROR" not in printed
    kinds = {pair.fields["kind"] for pair in PairFile(locate("tiny_nc", "test"))}
    assert {f"accuracy_{kind}" for kind in kinds} | {"macro_f1", "weighted_f1"} < set(metrics)
    assert metrics["accuracy"] > 0.85
    assert metrics["precision_entailment"] > 0.5 < metrics["recall_entailment"]


def test_predict_answers_a_spreadsheet_with_no_labels(trained_run, fixtures, tmp_path):
    pairs = list(PairFile(fixtures / "unseen_names.jsonl"))
    rows = ["Premise;Hypothesis", *(f"{pair.premise};{pair.hypothesis}" for pair in pairs)]
    (tmp_path / "pairs.csv").write_bytes("\r\n".join(rows).encode("utf-16"))
    output = tmp_path / "answers.jsonl"
    allennlp(
        "predict", trained_run / "model.tar.gz", tmp_path / "pairs.csv", "--output-file", output
    )
    answers = [json.loads(line) for line in output.read_text().splitlines()]
    assert [answer["label"] for answer in answers] == [pair.label for pair in pairs]


def test_bad_input_gets_its_line_and_no_traceback(trained_run, tmp_path):
    path = write_pairs(tmp_path / "pairs.jsonl", [*PAIRS, ("A dog runs.", "It moves.", "perhaps")])
    printed = allennlp("evaluate", trained_run / "model.tar.gz", path, status=1)
    assert f"error: {path}, line 5: unknown label 'perhaps'" in printed
    assert "Traceback" not in printed


def test_a_killed_run_recovers(tmp_path):
    command = ["train", CONFIGS / "l_decatt_snli.jsonnet", "-s", tmp_path]
    command += ["--overrides", '{"trainer.num_epochs": 40}']
    process = start_allennlp(*command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None and not (tmp_path / "metrics_epoch_2.json").exists():
        time.sleep(0.01)
    process.kill()
    process.wait()
    assert not (tmp_path / "model.tar.gz").exists()
    first_epoch = (tmp_path / "metrics_epoch_0.json").read_text()
    allennlp(*command, "--recover")
    assert (tmp_path / "metrics_epoch_0.json").read_text() == first_epoch
    assert json.loads((tmp_path / "metrics.json").read_text())["epoch"] == 39
    assert (tmp_path / "model.tar.gz").exists()


def test_two_processes_each_read_their_share_and_pool_their_metrics(tmp_path):
    # Rows alternate, so each worker meets a kind that the other does not.
    rows = [(f"A dog runs {n} laps.", "It runs.", "entailment", "ab"[n % 2]) for n in range(101)]
    path = str(write_pairs(tmp_path / "pairs.jsonl", rows))
    overrides = {
        "distributed": {"cuda_devices": [-1, -1]},
        "train_data_path": path,
        "validation_data_path": path,
    }
    body = f"(import '{CONFIGS}/l_esim_snli.jsonnet') + {json.dumps(overrides)}"
    (tmp_path / "two.jsonnet").write_text(body)
    run = tmp_path / "run"
    allennlp("train", tmp_path / "two.jsonnet", "-s", run)
    logs = [(run / f"out_worker{rank}.log").read_text() for rank in (0, 1)]
    assert [re.findall(r"Read (\d+) pairs", log)[0] for log in logs] == ["51", "50"]
    metrics = json.loads((run / "metrics.json").read_text())
    assert metrics["validation_accuracy_a"] == metrics["validation_accuracy_b"] == 1
    assert (run / "model.tar.gz").exists()
