import json

import pytest
from allennlp.models import load_archive

from lambda_nli.cli.main import main


def mean_lambda(capsys, archive):
    assert main(["inspect", str(archive), "--json"]) == 0
    table = json.loads(capsys.readouterr().out)["mean_lambda"]
    return [share for row in table.values() for share in row.values()]


def test_the_category_gates_means_are_its_table(capsys, trained_run):
    means = mean_lambda(capsys, trained_run / "model.tar.gz")
    gate = load_archive(trained_run / "model.tar.gz").model.attention.gate
    assert means == pytest.approx(gate.table().flatten().tolist(), abs=1e-5)


def test_a_gate_with_no_tagger_still_reports_by_category(capsys, word_archive):
    means = mean_lambda(capsys, word_archive)
    assert means[0] < 0.4 < means[-1]  # two names, against two other words
    assert main(["inspect", str(word_archive)]) == 0
    assert f"{means[0]:.3f}" in capsys.readouterr().out
