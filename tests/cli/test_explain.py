import json

import pytest

import lambda_nli
from lambda_nli.cli.main import main

PAIR = "Ada paid Tom $40 on Monday.", "Tom was paid $50 by Ada."


@pytest.mark.parametrize(("name", "opening"), [("a.html", b"<!DOCTYPE"), ("a.png", b"\x89PNG")])
def test_it_writes_the_file_and_prints_the_answer(exported_model, tmp_path, capsys, name, opening):
    out = tmp_path / "new" / name
    assert main(["explain", *PAIR, f"--out={out}", f"--model={exported_model}", "--json"]) == 0
    [result] = lambda_nli.load(exported_model).predict([PAIR])
    assert json.loads(capsys.readouterr().out) == result.to_json()
    assert out.read_bytes().startswith(opening)
    assert list(out.parent.iterdir()) == [out]


def test_python_takes_a_folder_too(exported_model, tmp_path):
    result = lambda_nli.explain(*PAIR, tmp_path / "a.html", model=exported_model)
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert f"<h1>{result.label.capitalize()}</h1>" in page
    assert page.count("<figure") == 3


@pytest.mark.parametrize(
    ("premise", "name", "message"),
    [
        ("Ada left.", "a.pdf", "end it in .html or .png"),
        (" ", "a.html", "the premise is empty"),
        ("a" * 5001, "a.html", "the limit is 5,000"),
    ],
)
def test_bad_input_is_refused_before_a_model_is_sought(tmp_path, capsys, premise, name, message):
    out = tmp_path / name
    out.write_text("earlier")
    assert main(["explain", premise, "Ada left.", f"--out={out}", "--model=absent"]) == 1
    assert message in capsys.readouterr().err
    assert out.read_text() == "earlier"
