import json
import subprocess
import sys

from lambda_nli.checking.loading import locate

CASES = [
    ("The museum hired 1,200 guides in Lyon.", "The museum hired 1200 guides.", "entailment"),
    ("The museum hired 1,200 guides in Lyon.", "The museum hired 120 guides.", "contradiction"),
    ("Ingrid thanked Bashir.", "It was Ingrid who thanked Bashir.", "entailment"),
    ("Ingrid thanked Bashir.", "It was Bashir who thanked Ingrid.", "neutral"),  # both can hold
    ("A man is playing a guitar.", "A man is playing for his daughter.", "neutral"),
]
PROGRAM = """
import json, sys
sys.modules.update(dict.fromkeys(sys.argv[1].split()))
import lambda_nli
print(*(result.label for result in lambda_nli.load().predict(json.loads(sys.argv[2]))))
"""


def test_accurate_is_built_without_torch_and_then_runs_offline(merged_accurate):
    blocked = "allennlp torch transformers peft onnx huggingface_hub sklearn scipy matplotlib"
    command = [sys.executable, "-c", PROGRAM, blocked, json.dumps([case[:2] for case in CASES])]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.split() == [label for _, _, label in CASES]


def test_accurate_stays_within_its_size():
    files = (path for path in locate("accurate").rglob("*") if path.is_file())
    assert sum(path.stat().st_size for path in files) <= 15_000_000
