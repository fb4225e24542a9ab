import json
import shutil

import pytest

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


def test_the_log_and_manifest_say_which_corpora_were_used_and_missing(corpora, caplog):
    write_conll(corpora / "ner" / "own.conll")
    caplog.set_level("INFO", "lambda_nli")
    manifest = manifest_of(locate("nc", "train"))
    assert [source["kind"] for source in manifest["sources"]] == ["conll"]
    assert {file.split("/")[0] for file in manifest["missing_corpora"]} == {"babi", "amr", "gmb"}
    assert f"conll={corpora / 'ner'}" in caplog.text
    assert "gmb/gmb-2.2.0.zip" in caplog.text


def test_a_set_is_built_once_and_survives_a_move_of_the_data(corpora, tmp_path, monkeypatch):
    write_conll(corpora / "ner" / "own.conll")
    train = locate("nc", "train")
    monkeypatch.setattr(corpus_sets, "generate", None)
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shutil.move(corpora.parent, tmp_path / "moved")))
    assert locate("nc", "dev") == train.with_name("dev.jsonl")


def test_other_settings_sources_or_rules_give_another_set(corpora, monkeypatch):
    write_conll(corpora / "ner" / "own.conll")
    files = [locate("nc", "train"), locate("nc_controls", "train")]
    write_conll(corpora / "ner" / "own.conll", verbs=["rented"])
    files.append(locate("nc", "train"))
    monkeypatch.setattr(corpus_sets, "RULES_VERSION", -1)
    files.append(locate("nc", "train"))
    assert len(set(files)) == 4
    assert [manifest_of(file)["controls"] for file in files] == [False, True, False, False]


def test_an_unseen_set_reads_only_the_unseen_corpus(corpora):
    write_conll(corpora / "ner" / "own.conll")
    write_conll(corpora / "ner" / "wikigold.conll.txt", verbs=["rented"])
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
