import io
import json

import pytest
from verify_support import literal_model

import lambda_nli
from lambda_nli.checking import evidence
from lambda_nli.cli.main import main


@pytest.fixture
def run(capsys, monkeypatch, fixtures):
    monkeypatch.setattr(evidence, "load_model", lambda name: literal_model())
    monkeypatch.chdir(fixtures / "verify")
    return lambda *arguments: (main(arguments), *capsys.readouterr())


@pytest.mark.parametrize(
    ("claims", "status"),
    [
        ("Omar Haddad gave $15,000.", 0),
        ("Omar Haddad gave $16,000. Cats like milk.", 3),
        ("Omar Haddad gave $15,000. Cats like milk.", 4),
        ("absent.txt", 1),
        ("my summary.txt", 1),
        ("summary", 1),
        ("", 1),
    ],
)
def test_the_exit_status_tells_a_verdict_from_an_error(run, claims, status):
    actual, out, err = run("verify", "report.md", claims)
    assert actual == status
    assert (out == "") == err.startswith("error: ") == (status == 1)


def test_the_report_shows_the_evidence_and_what_differs(run):
    assert run("verify", "report.md", "Omar Haddad gave $16,000.")[1] == (
        "contradicted: Omar Haddad gave $16,000.\n"
        "  line 12: Omar Haddad gave $15,000.\n"
        '  number: "$16,000" in the claim, "$15,000" in the source\n\n'
        "0 supported, 1 contradicted, 0 not found\n"
    )


def test_claims_can_be_piped_in(run, monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.TextIOWrapper(io.BytesIO(b"Ada Okafor designed the bridge."))
    )
    assert run("verify", "report.md", "-")[0] == 0
    assert "only one argument" in run("verify", "-", "-")[2]


def test_json_is_a_line_for_each_claim_with_a_real_model(exported_model, fixtures, capsys):
    files = fixtures / "verify" / "report.md", fixtures / "verify" / "summary.txt"
    main(["verify", *map(str, files), "--json", "--model", str(exported_model)])
    printed = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert len(printed) == 4
    assert printed == [v.to_json() for v in lambda_nli.verify(*files, model=exported_model)]


def test_rank_prints_the_best_answer_first(run):
    question = "How much did Omar Haddad give?"
    out = run("rank", "report.md", "$40,000", "$15,000", "--question", question)[1]
    assert out.splitlines()[0] == "0.995  $15,000  (Omar Haddad gave $15,000.)"


def test_in_a_consensus_the_first_argument_is_a_summary_too(run):
    out = run(
        "rank", "Omar Haddad gave $15,000.", "summary.txt", "report.md", "--consensus", "--json"
    )
    assert [json.loads(line)["index"] for line in out[1].splitlines()][0] == 0
    assert "absent.txt: no such file" in run("rank", "report.md", "absent.txt", "Ada")[2]


def test_a_threshold_may_stand_between_the_texts(run):
    assert run("verify", "report.md", "--threshold", "0.999", "Omar Haddad gave $15,000.")[0] == 4


def test_the_report_names_the_words_that_the_source_lacks(run, monkeypatch):
    model = literal_model(labels=("neutral", "entailment"))
    monkeypatch.setattr(evidence, "load_model", lambda name: model)
    out = run("verify", "report.md", "The old bridge was painted by a choir in 2019.")[1]
    assert '  unsupported: "painted by a choir"\n' in out
