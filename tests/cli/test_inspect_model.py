import json

import pytest
from allennlp.models import load_archive
from archive_support import write_archive

from lambda_nli.cli.main import main


def tables(capsys, archive, *options):
    assert main(["inspect", str(archive), "--json", *options]) == 0
    answer = json.loads(capsys.readouterr().out)
    return [
        [share for row in answer[f"{stage}_lambda"].values() for share in row.values()]
        for stage in ("initial", "learnt")
    ]


def test_the_category_gate_gives_its_own_table(capsys, trained_run):
    initial, learnt = tables(capsys, trained_run / "model.tar.gz")
    gate = load_archive(trained_run / "model.tar.gz").model.attention.gate
    assert learnt == pytest.approx(gate.table().flatten().tolist(), abs=1e-5)
    assert initial[:4] + initial[-1:] == pytest.approx([0.1, 0.5, 0.5, 0.5, 0.9])


def test_a_flat_start_is_reported_as_flat(capsys, tmp_path):
    model = "lib.decatt(lib.lambda(30, gate={ type: 'category', initial: 0.5 }))"
    initial, learnt = tables(capsys, write_archive(tmp_path, model))
    assert set(initial) == {0.5} and len(set(learnt)) > 1


def test_a_gate_with_no_tagger_still_reports_by_category(capsys, word_archive, tmp_path):
    initial, learnt = tables(capsys, word_archive)
    assert learnt[0] < 0.4 < learnt[-1]  # two names, against two other words
    assert initial[0] < 0.4 < initial[-1] and initial != learnt
    assert main(["inspect", str(word_archive), "--out", str(tmp_path / "maps.png")]) == 0
    assert f"{learnt[0]:.3f}" in capsys.readouterr().out
    assert (tmp_path / "maps.png").read_bytes().startswith(b"\x89PNG")


def test_only_a_model_is_drawn_and_only_as_a_png(capsys, word_archive, tmp_path):
    assert main(["inspect", "tiny:dev", "--out", str(tmp_path / "maps.png")]) == 1
    assert main(["inspect", str(word_archive), "--out", str(tmp_path / "maps.pdf")]) == 1
    assert not list(tmp_path.iterdir())
