import json
import subprocess
import sys

import lambda_nli
from lambda_nli.checking.loading import locate

WITHOUT_HEAVY_PACKAGES = """
import sys
blocked = "torch spacy allennlp transformers onnx safetensors sklearn scipy en_core_web_lg"
sys.modules.update(dict.fromkeys(blocked.split()))
from lambda_nli.cli.main import main
pair = ["A man is sleeping on a sofa.", "A man is sleeping."]
sys.exit(main(["check", *pair, "--json", "--model", "fast"]))
"""


def test_fast_answers_without_torch_spacy_or_allennlp():
    done = subprocess.run([sys.executable, "-c", WITHOUT_HEAVY_PACKAGES], capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert json.loads(done.stdout)["label"] == "entailment"


def test_fast_points_at_a_changed_number():
    premise, hypothesis = (
        "The museum hired 40 guides in Lyon.",
        "The museum hired 50 guides in Lyon.",
    )
    [result] = lambda_nli.load("fast").predict([(premise, hypothesis)])
    assert result.label == "contradiction"
    [mismatch] = result.mismatches
    assert (mismatch.premise.text, mismatch.hypothesis.text) == ("40", "50")


def test_fast_stays_within_its_size():
    files = (path for path in locate("fast").rglob("*") if path.is_file())
    assert sum(path.stat().st_size for path in files) <= 25_000_000
