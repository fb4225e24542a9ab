import json

import pytest
from verify_support import filler

from lambda_nli.data.claim_files import ClaimFile
from lambda_nli.dataset_readers.mixes import MixPart
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.named_sets import locate

DOCUMENT = f"{filler(80)} Ada built the bridge. {filler(80)} It cost $4 million."


def pairs(tmp_path, *rows, **options):
    path = tmp_path / "claims.jsonl"
    path.write_text("".join(json.dumps({"document": DOCUMENT, **row}) + "\n" for row in rows))
    return list(MixPart(str(path), **options).pairs(path))


def test_each_statement_of_a_supported_answer_gets_its_own_evidence(tmp_path):
    answer = "Sure! Ada built the bridge [1]. The cost was $4 million."
    first, second = pairs(tmp_path, {"claim": answer, "supported": True})
    assert (first.hypothesis, first.label) == ("Ada built the bridge.", "entailment")
    assert "Ada built the bridge." in first.premise and "$4 million" in second.premise
    assert len(first.premise) < len(DOCUMENT) / 5


def test_only_spans_tell_which_statement_is_wrong(tmp_path):
    row = {"claim": "Ada built the bridge. Tom paid for it.", "supported": False}
    [whole] = pairs(tmp_path, row)
    assert (whole.hypothesis, whole.label) == (row["claim"], "not_entailment")
    marked = pairs(tmp_path, row | {"spans": [[22, 25]]})
    assert [pair.label for pair in marked] == ["entailment", "not_entailment"]


def test_a_third_label_is_kept_unless_the_mix_drops_it(tmp_path):
    row = {"claim": "The bridge cost $5 million.", "label": "contradiction"}
    assert [pair.label for pair in pairs(tmp_path, row)] == ["contradiction"]
    assert [pair.label for pair in pairs(tmp_path, row, two_way=True)] == ["not_entailment"]


def test_an_empty_document_is_named_by_its_line(tmp_path):
    row = {"claim": "Ada built the bridge.", "supported": True}
    with pytest.raises(InputError, match="line 2: there is no text in the source"):
        pairs(tmp_path, row, row | {"document": " "})


def test_the_written_claims_share_no_document_between_splits():
    train, dev = (list(ClaimFile(locate("written_claims", split))) for split in ("train", "dev"))
    assert len(train) > 3000 and len(dev) > 300
    assert {row.document for row in train}.isdisjoint(row.document for row in dev)


def test_wikipedia_pairs_are_mended_for_training_alone(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(tmp_path))
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    with pytest.raises(LambdaNliError, match="not downloaded for you.*nli/fever/train.jsonl"):
        locate("fever", "train")
    (tmp_path / "nli/fever").mkdir(parents=True)
    rows = [
        {"premise": premise, "hypothesis": "Ada Okafor sang .", "label": "entailment"}
        for premise in ("She sang in Lima .", "Okafor sang in Lima ( Peru ) .")
    ]
    for split in ("train", "dev"):
        text = "".join(json.dumps(row) + "\n" for row in rows)
        (tmp_path / f"nli/fever/{split}.jsonl").write_text(text)
    [kept] = map(json.loads, locate("fever", "train").read_text().splitlines())
    assert kept["premise"] == "Okafor sang in Lima (Peru)."
    assert locate("fever", "dev").read_text() == text


def test_a_reviewed_claim_is_worded_by_its_whole_answer(tmp_path):
    answer = "It is warm. The pool opens in:\n\n- June"
    row = {"claim": "June", "supported": False, "spans": [[0, 4]], "whole_answer": answer}
    [pair] = pairs(tmp_path, row | {"document": "The pool opens in May."}, row | {"document": []})
    assert (pair.hypothesis.rstrip("."), pair.label) == ("The pool opens in June", "not_entailment")
