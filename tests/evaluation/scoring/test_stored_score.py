"""fixtures/stored/score holds version 1 of score.json. It must never be written again."""

import shutil

import pytest

from lambda_nli.errors import InputError
from lambda_nli.evaluation.scoring.page import score_page
from lambda_nli.evaluation.scoring.report import ScoreReport
from lambda_nli.evaluation.scoring.run import score


def test_the_stored_report_opens_whole(fixtures):
    report = ScoreReport.load(fixtures / "stored" / "score" / "score.json")
    [file] = report.files
    overlap = file.models["overlap"]
    assert (file.rows, overlap.confusion["unsupported"]["supported"]) == (12, 1)
    assert overlap.errors["misses"][0].claim in score_page(report)
    assert "balanced accuracy" in str(report)


@pytest.mark.parametrize(
    ("sound", "changed", "cause"),
    [
        ('"format_version": 1', '"format_version": 2', "format version 2; upgrade"),
        ('"rows": 12', '"rows": "12"', "not a whole report"),
    ],
)
def test_a_later_or_damaged_report_is_not_replaced(fixtures, tmp_path, sound, changed, cause):
    path = shutil.copytree(fixtures / "stored" / "score", tmp_path / "out") / "score.json"
    path.write_text(text := path.read_text().replace(sound, changed, 1))
    with pytest.raises(InputError, match=cause):
        score(fixtures / "score" / "claims.jsonl", "overlap", out=path.parent)
    assert path.read_text() == text
