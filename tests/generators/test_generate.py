import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from itertools import combinations, pairwise

import pytest
from corpus_support import take_for_wikigold
from disk_support import contents

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.corpora.conll import read_conll
from lambda_nli.generators.generate import Source, generate, load_generator
from lambda_nli.generators.name_lists import held_out_words
from lambda_nli.generators.splits import Split, is_unseen_corpus

FILES = ["dev.jsonl", "manifest.json", "test.jsonl", "train.jsonl"]


def rows_of(folder, split):
    return [json.loads(line) for line in (folder / f"{split}.jsonl").read_bytes().splitlines()]


@pytest.fixture(scope="module")
def sources(fixtures):
    return [Source(kind, fixtures / "corpora" / kind) for kind in ("babi", "amr", "conll", "gmb")]


@pytest.fixture(scope="module")
def plain(sources, tmp_path_factory):
    out = tmp_path_factory.mktemp("plain")
    generate("ner-changed", sources, out, controls=False)
    return out


@pytest.fixture(scope="module")
def controlled(sources, tmp_path_factory):
    out = tmp_path_factory.mktemp("controlled")
    generate("ner-changed", sources, out, seed=5)
    return out


def test_the_manifest_describes_the_files(plain):
    manifest = json.loads((plain / "manifest.json").read_text())
    assert sorted(contents(plain)) == FILES and manifest["format_version"] == 1
    for split, summary in manifest["splits"].items():
        rows = rows_of(plain, split)
        assert summary["pairs"] == len(rows) > 0
        assert summary["kinds"] == Counter(row["kind"] for row in rows)
        assert summary["labels"] == Counter(row["gold_label"] for row in rows)
        assert summary["sha256"] == hashlib.sha256(contents(plain)[f"{split}.jsonl"]).hexdigest()
        assert {row["source"] for row in rows} == {"babi", "amr", "conll", "gmb"}
        assert " ".join(rows[0]) == "sentence1 sentence2 gold_label kind source template_id"


def test_pairs_are_distinct_balanced_and_in_no_order(plain):
    rows = rows_of(plain, "train")
    assert len({(row["sentence1"], row["sentence2"]) for row in rows}) == len(rows)
    entailed = [row["gold_label"] == "entailment" for row in rows]
    assert sum(entailed) / len(rows) == pytest.approx(0.5, abs=0.02)
    assert sum(a == b for a, b in pairwise(entailed)) / len(rows) == pytest.approx(0.5, abs=0.03)


def test_splits_agree_across_modes_and_seeds(plain, controlled):
    rows = {split: rows_of(plain, split) + rows_of(controlled, split) for split in Split}
    for one, other in combinations(Split, 2):
        assert {r["template_id"] for r in rows[one]}.isdisjoint(
            r["template_id"] for r in rows[other]
        )
    training_text = " ".join(f"{r['sentence1']} {r['sentence2']}" for r in rows[Split.TRAIN])
    assert held_out_words(Split.TRAIN).isdisjoint(re.findall(r"\w+", training_text))


def test_controls_give_every_kind_and_few_copies(controlled):
    rows = [row for split in Split for row in rows_of(controlled, split)]
    declared = {(kind.name, kind.label) for kind in load_generator("ner-changed").KINDS}
    assert {(row["kind"], row["gold_label"]) for row in rows} == declared
    copies = [row for row in rows if row["sentence1"] == row["sentence2"]]
    assert {row["kind"] for row in copies} == {"copy"}
    assert len(copies) < 0.1 * sum(row["gold_label"] == "entailment" for row in rows)


def test_another_process_gives_the_same_bytes(sources, controlled, tmp_path):
    options = [f"--source={source.kind}={source.path}" for source in sources]
    command = ["generate", "ner-changed", *options, "--seed=5", f"--out={tmp_path}"]
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    subprocess.run([sys.executable, "-m", "lambda_nli", *command], check=True, env=environment)
    assert contents(tmp_path) == contents(controlled)


def test_another_seed_gives_other_pairs(sources, plain, tmp_path):
    generate("ner-changed", sources, tmp_path, seed=1, controls=False)
    assert contents(tmp_path)["train.jsonl"] != contents(plain)["train.jsonl"]


def test_max_pairs_samples_all_splits_and_sources(sources, plain, tmp_path):
    manifest = generate("ner-changed", sources, tmp_path, max_pairs=300, controls=False)
    assert sum(summary.pairs for summary in manifest.splits.values()) == 300
    for split in Split:
        rows = rows_of(tmp_path, split)
        assert rows and rows == rows_of(plain, split)[: len(rows)]
    assert len({row["source"] for row in rows_of(tmp_path, "train")}) == 4


def test_a_source_given_twice_adds_nothing(sources, plain, tmp_path):
    generate("ner-changed", sources * 2, tmp_path, controls=False)
    assert contents(tmp_path)["train.jsonl"] == contents(plain)["train.jsonl"]


def test_wikigold_goes_to_test_alone_under_any_name(fixtures, tmp_path, monkeypatch):
    original = fixtures / "corpora/conll/sentences.conll"
    take_for_wikigold(original, monkeypatch)
    path = tmp_path / "renamed.txt"
    path.write_text(original.read_text(encoding="utf-8"), encoding="utf-16", newline="\r\n")
    splits = generate("ner-changed", [Source("conll", path)], tmp_path / "out").splits
    assert [name for name, summary in splits.items() if summary.pairs] == ["test"]


@pytest.mark.parametrize("name", ["wikigold.conll.txt", "my_wikinews_2024.conll"])
def test_a_files_name_does_not_move_its_pairs(fixtures, tmp_path, name):
    original = fixtures / "corpora/conll/sentences.conll"
    first, second = (
        generate("ner-changed", [Source("conll", path)], tmp_path / "out").splits
        for path in (original, shutil.copy(original, tmp_path / name))
    )
    assert first == second and first["train"].pairs


def test_the_published_wikigold_is_recognised(shared_data):
    sentences = read_conll(shared_data / "corpora/ner/wikigold.conll.txt.gz")
    assert all(is_unseen_corpus(sentence.origin) for sentence in sentences)


def test_a_rerun_replaces_its_own_files_only(sources, tmp_path):
    (tmp_path / "notes.txt").write_text("mine")
    generate("ner-changed", sources[:1], tmp_path)
    generate("ner-changed", sources[1:2], tmp_path)
    assert sorted(contents(tmp_path)) == sorted([*FILES, "notes.txt"])
    assert {row["source"] for row in rows_of(tmp_path, "train")} == {"amr"}


def test_someone_elses_train_file_is_not_overwritten(sources, tmp_path):
    (tmp_path / "train.jsonl").write_text("mine")
    with pytest.raises(LambdaNliError, match="train.jsonl was not written by"):
        generate("ner-changed", sources, tmp_path)
    assert contents(tmp_path) == {"train.jsonl": b"mine"}


def test_a_failed_run_leaves_everything_as_it_was(sources, plain, fixtures, tmp_path):
    failing = [sources[0], Source("gmb", fixtures / "corpora/amr/graphs.txt")]
    earlier = shutil.copytree(plain, tmp_path / "earlier")
    for out in (earlier, tmp_path / "new" / "deep"):
        with pytest.raises(InputError, match="graphs.txt, line 1: is not a GMB file"):
            generate("ner-changed", failing, out)
    assert list(tmp_path.iterdir()) == [earlier] and contents(earlier) == contents(plain)


def test_a_corpus_without_a_usable_sentence_is_an_error(tmp_path):
    (tmp_path / "a.conll").write_text("It O\nrained O\ntoday O\n. O\n")
    with pytest.raises(LambdaNliError, match="no sentence in .*a.conll"):
        generate("ner-changed", [Source("conll", tmp_path / "a.conll")], tmp_path / "out")
