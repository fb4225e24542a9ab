import json
from itertools import permutations

import pytest

from lambda_nli.cli.main import main
from lambda_nli.generators.generate import GENERATORS, load_generator
from lambda_nli.generators.name_lists import names_for
from lambda_nli.generators.splits import Split

PLACES = ("farm", "school", "office", "garden")


def run(source, out, *options):
    return main(["generate", "ner-changed", "--source", source, "--out", str(out), *options])


def test_reports_pairs_and_skipped_files(fixtures, tmp_path, capsys):
    (tmp_path / "good.txt").write_bytes((fixtures / "corpora/babi/stories.txt").read_bytes())
    (tmp_path / "bad.txt").write_text("no story\n")
    assert run(f"babi={tmp_path}", tmp_path / "out", "--max-pairs", "50") == 0
    assert "1 file(s) skipped" in capsys.readouterr().out
    (source,) = json.loads((tmp_path / "out/manifest.json").read_text())["sources"]
    assert "bad.txt, line 1" in source["skipped_files"][0]


@pytest.mark.parametrize(
    ("options", "controls"), [([], True), (["--controls"], True), (["--no-controls"], False)]
)
def test_controls_are_the_default(fixtures, tmp_path, options, controls):
    assert run(f"conll={fixtures / 'corpora/conll'}", tmp_path, *options) == 0
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    assert manifest["controls"] is controls
    assert ("neutral" in manifest["splits"]["train"]["labels"]) is controls


def test_a_stated_encoding_reaches_the_files_of_a_folder(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in/a.txt").write_text("1 Mary went to the café.\n", encoding="cp437")
    assert run(f"babi={tmp_path / 'in'}", tmp_path / "out", "--encoding", "cp437") == 0
    assert "café" in "".join(file.read_text("utf-8") for file in tmp_path.glob("out/*.jsonl"))


def test_makes_pairs_of_plain_text(fixtures, tmp_path):
    assert run(f"text={fixtures / 'corpora/text'}", tmp_path) == 0
    kinds = json.loads((tmp_path / "manifest.json").read_text())["splits"]["train"]["kinds"]
    assert {"person_changed", "phrase_fronted", "counts_reordered"} <= kinds.keys()


@pytest.mark.parametrize("generator", ["ner-changed", "role-switched"])
def test_says_how_much_text_was_read_and_warns_of_empty_splits(tmp_path, capsys, caplog, generator):
    (tmp_path / "a.txt").write_text("Maria Lopez hired John Brown.\nIs it raining?\n")
    arguments = ["--source", f"text={tmp_path / 'a.txt'}", "--out", str(tmp_path / "out")]
    with caplog.at_level("INFO"):
        assert main(["generate", generator, *arguments]) == 0
    assert "templates from 2 sentences" in caplog.text
    assert "warning: no pairs in" in capsys.readouterr().err


def test_mentions_pairs_left_out_for_held_out_names(tmp_path, caplog):
    name = names_for(Split.TEST).surnames[0][0]
    lines = (f"{n} Mary went to the {name} {place}.\n" for n, place in enumerate(PLACES, start=1))
    (tmp_path / "a.txt").write_text("1 Mary went home.\n" + "".join(lines))
    with caplog.at_level("INFO"):
        assert run(f"babi={tmp_path / 'a.txt'}", tmp_path / "out") == 0
    assert "pairs left out for holding a name" in caplog.text


@pytest.mark.parametrize(("kind", "actual"), list(permutations(["babi", "amr", "conll", "gmb"], 2)))
def test_a_corpus_of_another_kind_is_named(fixtures, tmp_path, capsys, kind, actual):
    (path,) = (fixtures / "corpora" / actual).iterdir()
    assert run(f"{kind}={path}", tmp_path / "out") == 1
    assert f"error: {path}, line " in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("source", "message"),
    [("verbnet=.", "choose from babi, amr"), ("gmb=absent.csv", "absent.csv: no such file")],
)
def test_a_bad_source_is_refused(tmp_path, capsys, source, message):
    assert run(source, tmp_path / "out") == 1
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(
    ("source", "options", "message"),
    [("corpus.txt", [], "is not KIND=PATH"), ("gmb=.", ["--max-pairs", "0"], "above 0")],
)
def test_a_bad_argument_is_a_usage_error(tmp_path, capsys, source, options, message):
    with pytest.raises(SystemExit):
        run(source, tmp_path, *options)
    assert message in capsys.readouterr().err


def test_the_help_names_every_generator_and_source(capsys, monkeypatch):
    """It spells them out, so that no other command waits for the generators to import."""
    monkeypatch.setenv("COLUMNS", "1000")
    with pytest.raises(SystemExit):
        main(["generate", "--help"])
    printed = capsys.readouterr().out
    for name in GENERATORS:
        *kinds, last = load_generator(name).SOURCE_KINDS
        assert f"{name} reads {', '.join(kinds)} and {last}" in printed
