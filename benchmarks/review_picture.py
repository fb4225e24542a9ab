"""Photographs the review page of fixtures/review/log.jsonl, for the README. It needs Chromium."""

import argparse
import sys
import tempfile
from pathlib import Path

from records import ROOT

from lambda_nli.cli.main import main as command

sys.path.append(str(ROOT / "tests"))
from browser_support import chromium, show  # noqa: E402

LOG = ROOT / "fixtures" / "review" / "log.jsonl"
SCREEN = {"width": 1180, "height": 690, "deviceScaleFactor": 1.5, "mobile": False}
# The log's first answer has a claim of each kind, wherever a model ranks it.
FIRST_ANSWER = "//nav/button[contains(., 'take my dog')]"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default="accurate")
    parser.add_argument("--out", type=Path, default=ROOT / "docs" / "images" / "review.png")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "review.html")
        files = [f"--input={LOG}", f"--output={folder}/verdicts.jsonl", f"--page={page}"]
        if status := command(["verify", *files, f"--model={args.model}"]):
            raise SystemExit(status)
        with chromium(Path(folder, "profile")) as browser:
            show(browser, page)
            browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", SCREEN)
            browser.find_element("xpath", FIRST_ANSWER).click()
            args.out.write_bytes(browser.get_screenshot_as_png())


if __name__ == "__main__":
    main()
