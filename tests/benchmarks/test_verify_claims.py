import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

FOLDER = Path(__file__).parents[2] / "benchmarks/verify_claims/test"
CHECKSUM = "38146d7182529976680bb4c30340608511693bc1519837b1c723df55a29582b1"
CHANGES = {
    "supported": {"none"},
    "contradicted": {"name", "number", "date", "role", "negation", "word"},
    "not_found": {"added", "unrelated"},
}


@pytest.fixture(scope="module")
def documents():
    return {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.txt")}


@pytest.fixture(scope="module")
def claims():
    lines = (FOLDER / "claims.jsonl").read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


def test_the_set_is_frozen():
    digest = hashlib.sha256()
    for path in sorted(FOLDER.iterdir()):
        digest.update(f"{path.name}\n{path.read_text(encoding='utf-8')}".encode())
    assert digest.hexdigest() == CHECKSUM, "published figures rest on this set: add a new one"


def test_the_set_has_the_stated_size(documents, claims):
    assert len(documents) == 10
    assert all(450 <= len(text.split()) <= 700 for text in documents.values())
    assert Counter((row["document"], row["label"]) for row in claims) == {
        (name, label): count
        for name in documents
        for label, count in [("supported", 14), ("contradicted", 12), ("not_found", 4)]
    }
    assert len({row["claim"] for row in claims}) == 300


def test_each_row_has_a_change_that_fits_its_label(claims):
    for row in claims:
        assert list(row) == ["document", "claim", "label", "change", "evidence"]
        assert row["change"] in CHANGES[row["label"]], row


def test_evidence_is_quoted_from_the_document_and_claims_are_not(documents, claims):
    for row in claims:
        text = documents[row["document"]]
        assert bool(row["evidence"]) == (row["change"] != "unrelated"), row
        assert all(text.count(sentence) == 1 for sentence in row["evidence"]), row
        assert row["evidence"] == sorted(row["evidence"], key=text.index), row
        assert row["claim"].rstrip(".").casefold() not in text.casefold(), row
