import json
import shutil
import tarfile

import pytest
from corpus_support import put_stand_in_corpora, take_for_wikigold

from lambda_nli.data.pair_files import PairFile
from lambda_nli.errors import LambdaNliError
from lambda_nli.generators import corpus_sets, named_sets
from lambda_nli.generators.named_sets import is_named_set, locate, splits_of
from lambda_nli.generators.passages import generator as passages
from lambda_nli.generators.relations import generator as relations
from lambda_nli.generators.splits import Split


@pytest.fixture(autouse=True)
def corpora(tmp_path, monkeypatch):
    folder = tmp_path / "data" / "corpora"
    folder.mkdir(parents=True)
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(folder.parent))
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    return folder


@pytest.fixture
def stand_ins(fixtures, corpora):
    put_stand_in_corpora(fixtures, corpora)
    return corpora


def write_conll(path, verbs=("bought", "sold", "painted", "repaired", "borrowed", "washed")):
    path.parent.mkdir(exist_ok=True)
    tags = {"Maria": "B-PER", "Lisbon": "B-LOC"}
    sentences = (f"Maria {verb} an old wooden fishing boat in Lisbon ." for verb in verbs)
    blocks = ("".join(f"{w} {tags.get(w, 'O')}\n" for w in text.split()) for text in sentences)
    path.write_text("\n".join(blocks))


def manifest_of(file):
    return json.loads(file.with_name("manifest.json").read_text())


@pytest.mark.parametrize("name", ["tiny", "tiny_nc", "tiny_rs"])
def test_the_tiny_sets_need_no_data(name):
    for split in splits_of(name):
        labels = {pair.label for pair in PairFile(locate(name, split))}
        assert labels >= {"entailment", "contradiction"}


def test_unknown_names_and_splits_list_the_known_ones():
    assert is_named_set("rs_controls") and not is_named_set("pairs.csv")
    with pytest.raises(LambdaNliError, match="choose from snli, mnli"):
        locate("snil", "train")
    with pytest.raises(LambdaNliError, match="choose from train, dev_matched"):
        locate("mnli", "dev")
    with pytest.raises(LambdaNliError, match="choose from test$"):
        locate("nc_unseen", "train")


@pytest.mark.parametrize(
    ("name", "checksums"),
    [
        ("tiny_nc", ["4b33e60e92b8", "a642c9afc154", "f8b87a061f35"]),
        ("tiny_rs", ["c682b4bc87ba", "fd553dab9834", "42256ae8bd94"]),
    ],
)
def test_the_thesis_sets_keep_their_bytes(name, checksums):
    splits = manifest_of(locate(name, "train"))["splits"]
    assert [summary["sha256"][:12] for summary in splits.values()] == checksums


def test_a_set_is_built_once_and_survives_a_move_of_the_data(stand_ins, tmp_path, monkeypatch):
    train = locate("nc", "train")
    monkeypatch.setattr(corpus_sets, "generate", pytest.fail)
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shutil.move(stand_ins.parent, tmp_path / "moved")))
    assert locate("nc", "dev") == train.with_name("dev.jsonl")


def test_other_settings_sources_or_rules_give_another_set(stand_ins, monkeypatch):
    files = [locate("nc", "train"), locate("nc_controls", "train")]
    write_conll(stand_ins / "ner/wnut17train.conll/sentences.conll", verbs=["rented"])
    files.append(locate("nc", "train"))
    monkeypatch.setattr(corpus_sets, "RULES_VERSION", -1)
    files.append(locate("nc", "train"))
    assert len(set(files)) == 4
    assert [manifest_of(file)["controls"] for file in files] == [False, True, False, False]


def test_a_file_that_is_not_on_the_list_changes_nothing(stand_ins):
    train = locate("nc", "train")
    write_conll(stand_ins / "ner" / "own.conll")
    assert locate("nc", "train") == train


def test_one_missing_file_is_an_error_that_names_it_alone(stand_ins):
    shutil.rmtree(stand_ins / "ner/wnut17train.conll")
    with pytest.raises(LambdaNliError, match=r":\n  ner/wnut17train.conll \(https://\S+$"):
        locate("nc", "train")


def test_a_damaged_corpus_is_not_passed_over(stand_ins):
    shutil.rmtree(stand_ins / "babi/tasks_1-20_v1-2.tar.gz")
    (stand_ins / "babi/tasks_1-20_v1-2.tar.gz").write_bytes(b"\x1f\x8b cut short")
    with pytest.raises(LambdaNliError, match="damaged"):
        locate("nc", "train")


@pytest.mark.parametrize("is_packed", [True, False])
def test_only_one_folder_of_a_full_download_is_read(stand_ins, fixtures, tmp_path, is_packed):
    releases = {
        "verbnet/verbnet.tar.gz": ("verbnet/judge-1.xml", "verbnet3.4", "verbnet3.3", "vn-gl"),
        "qasrl/qasrl-v2.tar": ("qasrl/bank.jsonl", "orig", "expanded", "dense"),
    }
    for name, (sample, *folders) in releases.items():
        path, release = stand_ins / name, tmp_path / name / "top"
        for folder in folders:
            (release / folder).mkdir(parents=True)
            shutil.copy(fixtures / "corpora" / sample, release / folder)
        shutil.rmtree(path)
        if is_packed:
            with tarfile.open(path, "w") as archive:
                archive.add(release, "top")
        else:
            release.rename(path)
    files = {each["path"]: each["files"] for each in manifest_of(locate("rs", "train"))["sources"]}
    assert [files[str(stand_ins / name)] for name in releases] == [1, 1]


def test_an_unseen_set_needs_and_reads_only_the_unseen_corpus(corpora, monkeypatch):
    write_conll(corpora / "ner" / "wnut17train.conll")
    write_conll(corpora / "ner" / "wikigold.conll.txt", verbs=["rented"])
    take_for_wikigold(corpora / "ner" / "wikigold.conll.txt", monkeypatch)
    test = locate("nc_unseen", "test")
    assert all("rented" in pair.premise for pair in PairFile(test))
    assert manifest_of(test)["splits"]["train"]["pairs"] == 0


@pytest.mark.parametrize(
    ("name", "file"), [("rs", "verbnet/verbnet.tar.gz"), ("nc_unseen", "ner/wikigold.conll.txt")]
)
def test_with_no_corpora_the_message_says_what_to_put_where(corpora, name, file):
    with pytest.raises(LambdaNliError) as caught:
        locate(name, "test")
    assert f"under {corpora}" in str(caught.value)
    assert f"{file} (https://" in str(caught.value)


@pytest.mark.parametrize("name", ["passages", "paraphrases", "relations"])
def test_a_set_made_of_other_sets_fills_only_its_own_splits(name, monkeypatch):
    tiny = locate("tiny", "train")
    monkeypatch.setattr(named_sets, "generated_folder", lambda _: tiny.parent)
    monkeypatch.setattr(named_sets, "locate_published", lambda *_: tiny)
    for split in Split:
        monkeypatch.setitem(passages.SIZES, split, 20)
    for split in relations.SPLITS:
        monkeypatch.setitem(relations._DRAWS, split, 20)
    manifest = manifest_of(locate(name, "train"))
    assert manifest["generator"] == name
    filled = [split for split, summary in manifest["splits"].items() if summary["pairs"]]
    assert set(filled) <= set(splits_of(name)) and "train" in filled
