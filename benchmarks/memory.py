"""Peak memory of `allennlp train` on 900,000 pairs at the paper's size, through its first steps.

    python benchmarks/memory.py

SNLI and a sample of NER-changed pairs are repeated by weight to reach that number. Each repeat
is an instance of its own in memory, and only the tagging is saved.
"""

import json
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from records import ROOT, save

STEPS = 500
MIX = [
    {"data": "snli:train", "cap": 150_000, "weight": 3.6},
    {"data": "nc:train", "cap": 24_000, "weight": 15},
]


def main() -> None:
    overrides = {
        "train_data_path": MIX,
        "validation_data_path": "snli:dev",
        "trainer.checkpointer": {"type": "atomic", "save_every_num_batches": STEPS},
    }
    with tempfile.TemporaryDirectory() as folder:
        config = ROOT / "training_configs" / "l_esim_snli_nc.jsonnet"
        options = ["-s", folder, "-o", json.dumps(overrides), "--include-package", "lambda_nli"]
        process = subprocess.Popen(
            [Path(sys.executable).with_name("allennlp"), "train", config, *options],
            env=os.environ | {"LAMBDA_NLI_PROFILE": "paper"},
            stdout=subprocess.DEVNULL,
        )
        while not list(Path(folder).glob("model_state_*")):
            if process.poll() is not None:
                sys.exit("the run ended before its first checkpoint")
            time.sleep(1)
        process.kill()
        process.wait()
        counts = re.findall(r"Read (\d+) pairs of \w+:train", Path(folder, "out.log").read_text())
    peak_bytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss * 1024  # Linux counts KiB
    figures = {
        "pairs": sum(map(int, counts)),
        "steps": STEPS,
        "peak_gb": round(peak_bytes / 1e9, 2),
    }
    save("memory", figures)


if __name__ == "__main__":
    main()
