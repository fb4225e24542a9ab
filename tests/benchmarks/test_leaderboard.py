import json

import leaderboard
import pytest
from records import RESULTS

from lambda_nli.evaluation.auditing.scoring import summarise
from lambda_nli.evaluation.auditing.suite import built_in_suite

FOLDER = RESULTS / "leaderboard"


def test_the_tables_are_those_of_the_saved_rows():
    for name, table in leaderboard.tables().items():
        assert (FOLDER / f"{name}.md").read_text(encoding="utf-8") == table


@pytest.mark.parametrize("half", leaderboard.HALVES)
def test_every_row_was_measured_on_the_built_in_pairs(half):
    records = (json.loads(path.read_text()) for path in FOLDER.glob(f"*-{half}.json"))
    digests = {record["suite"]["digest"] for record in records}
    assert digests == {summarise(built_in_suite().half(half)).digest}
