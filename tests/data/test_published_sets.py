import zipfile

import pytest

from lambda_nli.data.published_sets import PUBLISHED_SETS, locate_published
from lambda_nli.errors import LambdaNliError


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    folder = tmp_path / "data"
    folder.mkdir()
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(folder))
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("LAMBDA_NLI_OFFLINE", "1")
    return folder


def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("content")
    return path


@pytest.mark.parametrize(
    ("name", "split", "place"),
    [
        ("snli", "train", "nli/snli/train.jsonl.gz"),
        ("snli", "train", "snli_1.0_train.jsonl"),
        ("snli", "dev", "snli_1.0/snli_1.0/snli_1.0_dev.txt"),
        ("mnli", "dev_matched", "MNLI/dev_matched.tsv"),
        ("mnli", "train", "multinli_1.0/multinli_1.0_train.jsonl"),
        ("sick", "dev", "sick_trial/SICK_trial.txt"),
        ("snli", "test", "../cache/nli/snli/test.jsonl"),
    ],
)
def test_a_set_is_found_as_people_keep_it(data, name, split, place):
    path = put((data / place).resolve())
    assert locate_published(name, split).resolve() == path


def test_the_data_folder_comes_before_the_cache(data):
    put(data.parent / "cache/nli/snli/dev.jsonl")
    own = put(data / "snli/dev.jsonl")
    assert locate_published("snli", "dev") == own


def test_a_zipped_download_is_read_anew_when_it_changes_and_its_folder_is_left_alone(data):
    for content in ("first", "second"):
        with zipfile.ZipFile(data / "snli_1.0.zip", "w") as archive:
            archive.writestr("__MACOSX/snli_1.0/._snli_1.0_dev.jsonl", "clutter")
            archive.writestr("snli_1.0/snli_1.0_dev.jsonl", content)
        assert locate_published("snli", "dev").read_text() == content
    assert [path.name for path in data.iterdir()] == ["snli_1.0.zip"]


def test_a_damaged_zip_is_named(data):
    put(data / "snli_1.0.zip")
    with pytest.raises(LambdaNliError, match="snli_1.0.zip: is damaged"):
        locate_published("snli", "dev")


def test_another_sets_file_is_never_taken_and_the_message_says_what_to_put_where(data):
    put(data / "train.jsonl")
    put(data / "mnli/train.jsonl")
    with pytest.raises(LambdaNliError) as caught:
        locate_published("snli", "train")
    for fact in ("https://nlp.stanford.edu", "snli_1.0.zip", "snli_1.0_train.jsonl", str(data)):
        assert fact in str(caught.value)


def test_the_shared_data_holds_everything(shared_data, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shared_data))
    for name, published in PUBLISHED_SETS.items():
        files = {locate_published(name, split) for split in published.splits}
        assert [file.parent for file in files] == [shared_data / "nli" / name] * 3
