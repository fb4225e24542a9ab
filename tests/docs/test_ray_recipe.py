import json
import os
import subprocess
import sys
from importlib.util import find_spec

import pytest
from docs_support import blocks
from records import ROOT

import lambda_nli

LOG = "fixtures/verify/log.jsonl"
DRIVER = """
import sys, ray
ray.init(address="local", num_cpus=3, include_dashboard=False, object_store_memory=10**8)
for recipe in sys.argv[1:]:
    exec(recipe)
"""


@pytest.mark.skipif(not find_spec("ray"), reason="Ray is not installed")
def test_the_recipe_agrees_with_verify_log_on_one_worker_and_on_two(tmp_path):
    [recipe] = [block.code for block in blocks(ROOT / "docs/logs.md") if "import ray" in block.code]
    sound = list(map(json.loads, (ROOT / LOG).read_text().splitlines()))
    rows = [row | {"id": n} for n, row in enumerate([*sound * 26, sound[0] | {"response": ""}])]
    (tmp_path / LOG).parent.mkdir(parents=True)
    (tmp_path / LOG).write_text("".join(json.dumps(row) + "\n" for row in rows))
    # Without this file in its home, Ray asks the clouds' metadata servers where it is running.
    (tmp_path / "ray_bootstrap_config.yaml").write_text("{}")
    on_loopback_alone = {
        "HOME": str(tmp_path),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0",
    }
    recipes = [
        recipe.replace("WORKERS = 2", f"WORKERS = {n}").replace("runs/checked", f"runs/{n}")
        for n in (1, 2)
    ]
    command = [sys.executable, "-c", DRIVER, *recipes]
    subprocess.run(command, cwd=tmp_path, env=os.environ | on_loopback_alone, check=True)

    def gist(row, verdicts):
        return row["id"], row["label"], row.get("skipped"), [each["claim"] for each in verdicts]

    records = lambda_nli.verify_log(rows, model="fast", workers=1, skip_bad=True)
    expected = [gist(row, row["verdicts"]) for row in (record.to_json() for record in records)]
    for folder in ("runs/1", "runs/2"):
        text = "\n".join(path.read_text() for path in (tmp_path / folder).iterdir())
        found = map(json.loads, filter(None, text.splitlines()))
        assert sorted(gist(row, json.loads(row["verdicts"])) for row in found) == expected
