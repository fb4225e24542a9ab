import re

import pytest

from lambda_nli.data.checksums import SHA256
from lambda_nli.data.corpus_copies import find_corpora
from lambda_nli.data.named_corpora import CORPORA
from lambda_nli.errors import LambdaNliError

PARTS = [part for corpus in CORPORA.values() for part in corpus.parts]
FILES = [file for part in PARTS for file in (part.file, part.companion) if file]


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    (tmp_path / "data").mkdir()
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(tmp_path / "data"))
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    return tmp_path / "data"


def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("content")


@pytest.mark.parametrize(
    ("kind", "place", "source"),
    [
        ("babi", "tasks_1-20_v1-2.tar.gz", "tasks_1-20_v1-2.tar.gz"),
        ("babi", "corpora/babi/en/qa1_train.txt", "corpora/babi"),
        ("framenet", "corpora/fndata-1.7/frame/Giving.xml", "corpora/fndata-1.7"),
        ("verbnet", "verbnet/verbnet3.4/give.xml", "verbnet/verbnet3.4"),
        ("gmb", "../cache/corpora/gmb/ner_dataset.csv", "../cache/corpora/gmb/ner_dataset.csv"),
    ],
)
def test_a_corpus_is_found_as_people_keep_it(data, kind, place, source):
    put((data / place).resolve())
    assert [copy.path.resolve() for copy in find_corpora([kind])] == [(data / source).resolve()]


def test_parts_are_gathered_from_several_places_and_other_files_are_left(data):
    names = [part.file.name for part in CORPORA["conll"].parts]
    folders = ["corpora/ner", "corpora/conll/a/b", "ner", "corpora", ".", "../cache/corpora/ner"]
    paths = [(data / f / f"{name}.gz").resolve() for f, name in zip(folders, names, strict=True)]
    for path in [*paths, data / "corpora/ner/my-own.conll"]:
        put(path)
    assert [copy.path.resolve() for copy in find_corpora(["conll"])] == paths


def test_a_clone_of_the_gold_questions_is_found(data):
    for split in ("dev", "test"):
        put(data / f"qasrl-gs/data/gold/wikinews.{split}.gold.csv")
    assert len(find_corpora(["qasrl"], only_unseen=True)) == 2


@pytest.mark.parametrize(
    ("kind", "place"), [("verbnet", "verbnet/verbnet3.3/a.xml"), ("gmb", "gmb/gmb-2.2.0.zip")]
)
def test_another_release_does_not_stand_in(data, kind, place):
    put(data / place)
    with pytest.raises(LambdaNliError, match="could not be downloaded"):
        find_corpora([kind])


def test_every_file_on_github_is_at_a_commit_and_every_checksum_is_used():
    for file in FILES:
        assert "github" not in file.url or re.search(r"/[0-9a-f]{10}[/.]", file.url)
    used = {file.name for file in FILES if file.sha256}
    assert set(SHA256) - used == {"snli_1.0.zip", "multinli_1.0.zip"}


def test_the_shared_data_holds_every_part(shared_data, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shared_data))
    paths = {copy.path for copy in find_corpora(CORPORA)}
    assert len(paths) == len(PARTS) and all(path.is_relative_to(shared_data) for path in paths)
