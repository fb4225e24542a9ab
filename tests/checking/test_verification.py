import json
from dataclasses import replace
from pathlib import Path

import pytest
from verify_support import Literalist, filler, literal_model

import lambda_nli
from lambda_nli.checking.model import NliModel
from lambda_nli.documents import source as documents
from lambda_nli.errors import LambdaNliError


def labels(source, claims, **options):
    return [v.label for v in lambda_nli.verify(source, claims, model=literal_model(**options))]


def test_support_anywhere_outranks_a_contradiction_elsewhere():
    source = f"Tom paid Ada $40. {filler(100)} Later that week Ada gladly paid dear old Tom $40."
    [verdict] = lambda_nli.verify(source, "Ada paid Tom $40.", model=literal_model())
    assert verdict.label == "supported"
    assert [excerpt.text[:15] for excerpt in verdict.evidence] == ["Later that week"]


def test_an_unrelated_sentence_contradicts_nothing():
    [verdict] = lambda_nli.verify(filler(20), "Zoë plays the violin.", model=literal_model())
    assert (verdict.label, verdict.evidence, verdict.mismatches) == ("not_found", (), ())
    assert verdict.probabilities["contradiction"] > 0.9


def test_evidence_may_span_neighbours():
    source = f"{filler(20)} Ada designed the bridge.\nShe hired Tom. {filler(20)}"
    [verdict] = lambda_nli.verify(source, "Ada hired Tom.", model=literal_model())
    assert verdict.label == "supported"
    assert [(e.text, e.line) for e in verdict.evidence] == [
        ("Ada designed the bridge.", 1),
        ("She hired Tom.", 2),
    ]


def test_offsets_are_those_of_the_texts_as_given():
    source = "# Café 😀\r\n\r\nIt rained.  The work took a year and\r\ncost **$2.4 million**.\r\n"
    claims = "- It rained.\n- The **work** cost $4.2 million [1]."
    first, second = lambda_nli.verify(source, claims, model=literal_model())
    assert (first.label, second.label, second.claim.line) == ("supported", "contradicted", 2)
    [evidence], [mismatch] = second.evidence, second.mismatches
    assert evidence.line == 3
    assert "2.4" in mismatch.premise.text and "4.2" in mismatch.hypothesis.text
    spans = [(source, evidence), (source, mismatch.premise)]
    for text, span in [*spans, (claims, second.claim), (claims, mismatch.hypothesis)]:
        assert text[span.start : span.end] == span.text
    assert json.loads(json.dumps(second.to_json()))["evidence"][0]["line"] == 3


def test_a_mismatch_in_the_second_sentence_of_a_passage_keeps_its_place():
    class OnlyInContext(Literalist):
        def logits(self, pairs):
            logits = super().logits(pairs)
            logits[["Ada" not in p or "$40" not in p for p, _ in pairs], 2] = 20
            return logits

    source = "Ada came in.\n\n\nShe paid Tom $40 in cash."
    [verdict] = lambda_nli.verify(
        source, "Ada paid Tom $50 in cash.", model=NliModel(OnlyInContext())
    )
    [span] = [mismatch.premise for mismatch in verdict.mismatches if mismatch.kind == "number"]
    assert len(verdict.evidence) == 2 and source[span.start : span.end] == span.text == "$40"


@pytest.mark.parametrize("limit", [200, 10_000])
@pytest.mark.parametrize("before", [0, 25, 57, 3000])
def test_no_part_of_an_endless_sentence_is_lost(before, limit):
    source = "and so on " * before + "ada paid tom " + "and so forth " * (3000 - before)
    assert labels(source, "ada paid tom", limit=limit) == ["supported"]


def test_a_claim_that_the_model_cannot_read_is_refused():
    with pytest.raises(LambdaNliError, match='begins "Ada paid and paid.*too long'):
        labels("Ada paid Tom.", ["Ada paid" + " and paid" * 50], limit=200)


def test_the_model_reads_a_few_pairs_for_each_claim_however_long_the_source():
    engine = Literalist()
    claims = [f"Crate {n} left with cargo{n}." for n in range(0, 2000, 50)]
    verdicts = lambda_nli.verify(filler(2000), claims, model=NliModel(engine))
    assert [(v.claim.text, v.label) for v in verdicts] == [(c, "supported") for c in claims]
    assert len(engine.pairs) <= 6 * len(claims)


def test_a_listed_claim_is_taken_whole():
    assert labels("Ada left. Tom came.", ["Ada left. Tom came."]) == ["supported"]


def test_a_model_with_two_labels_never_contradicts():
    two = ("not_entailment", "entailment")
    assert labels("Ada paid $4.", "Ada paid $4. Ada paid $5.", labels=two) == [
        "supported",
        "not_found",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_gives_what_its_text_gives(tmp_path, encoding):
    text, model = "It rained.\nZoë paid Tom £40.\n", literal_model()
    (tmp_path / "a.txt").write_text(text, encoding=encoding, newline="\r\n")
    [from_file] = lambda_nli.verify(tmp_path / "a.txt", "Zoë paid Tom £50.", model=model)
    [from_text] = lambda_nli.verify(text, "Zoë paid Tom £50.", model=model)
    named = tuple(replace(each, source=str(tmp_path / "a.txt")) for each in from_text.evidence)
    assert from_file == replace(from_text, evidence=named)


@pytest.mark.parametrize(
    ("source", "claims", "message"),
    [
        (" \n", "Ada left.", "no text in the source"),
        ("Ada left.", "", "no text in the claims"),
        ("Ada left.", [], "no claim to check"),
        ("Ada left.", ["Ada left.", " "], r"claims\[1\]: the claim is empty"),
        ("Ada left.", 7, "not int"),
        ([7], "Ada left.", r"source\[0\] as text or a Path"),
        ("report.txt", "Ada left.", r"give Path\('report.txt'\)"),
        (Path("absent.txt"), "Ada left.", "absent.txt: no such file"),
        (Path("report.odt"), "Ada left.", "save it as plain text"),
        ("Ada \ud83d left.", "Ada left.", "surrogate"),
    ],
)
def test_bad_input_is_explained(source, claims, message):
    with pytest.raises(LambdaNliError, match=message):
        labels(source, claims)


def test_a_source_past_the_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "MAX_DOCUMENT_CHARS", 100)
    (tmp_path / "long.txt").write_text(filler(5))
    for source in (filler(5), tmp_path / "long.txt"):
        with pytest.raises(LambdaNliError, match="past the limit of 100 characters"):
            labels(source, "Ada left.")


def test_fast_checks_claims_among_sentences_about_someone_else(fixtures):
    claims = ["Omar Haddad gave $15,000.", "The work cost $4.2 million.", "Cats dislike violins."]
    verdicts = lambda_nli.verify(fixtures / "verify" / "report.md", claims, model="fast")
    assert [verdict.label for verdict in verdicts] == ["supported", "contradicted", "not_found"]
