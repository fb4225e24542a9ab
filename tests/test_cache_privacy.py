"""Training, evaluating and predicting leave no word of a user's text in the cache."""

from pathlib import Path

import pytest
from allennlp.data import DatasetReader, Vocabulary
from allennlp.models import Model
from plugin_support import read_config, write_pairs

from lambda_nli.dataset_readers import sample_cache
from lambda_nli.dataset_readers.pair_reader import PairReader
from lambda_nli.predictors.pair_predictor import PairPredictor
from lambda_nli.text.tagger import Tagger

PREMISE, HYPOTHESIS = "Zenobia Quillfeather embezzled 48213 florins.", "Przemysław wasn't informed."
WORDS = ["Zenobia", "Quillfeather", "embezzled", "48213", "florins", "Przemysław", "informed"]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def files_in(cache):
    return [path for path in cache.rglob("*") if path.is_file()]


def words_in(cache):
    stored = b"".join(bytes(path) + path.read_bytes() for path in files_in(cache)).lower()
    encodings = ("utf-8", "utf-16-le", "unicode_escape")
    return [word for word in WORDS if any(word.lower().encode(e) in stored for e in encodings)]


@pytest.mark.parametrize("name", ["pairs.jsonl", "snli", "snli:train"])
def test_reading_a_users_file_stores_none_of_its_words(cache, name, monkeypatch):
    monkeypatch.setattr(sample_cache, "_MIN_CACHED_FILE_SIZE", 0)
    write_pairs(Path(name), [(PREMISE, HYPOTHESIS, "neutral")])
    [instance] = PairReader(roles=True).read({"data": name, "cap": 5})
    assert instance["premise"][0].text == "Zenobia"
    assert len(files_in(cache)) == 2  # categories and roles
    assert words_in(cache) == []


def test_predicting_stores_no_word_and_answers_alike_from_the_cache(cache):
    reader = DatasetReader.from_params(read_config("l_esim_snli")["dataset_reader"].duplicate())
    vocab = Vocabulary()
    vocab.add_token_to_namespace("neutral", "labels")
    model = Model.from_params(read_config("l_esim_snli")["model"], vocab=vocab).eval()
    predictor = PairPredictor(model, reader)
    assert predictor.predict(PREMISE, HYPOTHESIS) == predictor.predict(PREMISE, HYPOTHESIS)
    assert files_in(cache)
    assert words_in(cache) == []


@pytest.mark.parametrize("use", [Tagger, lambda: PairReader(categories="none")])
def test_text_that_an_earlier_release_cached_is_removed(cache, use):
    old = [
        "tags/en_core_web_sm-3.8.0.ner.v1.sqlite",
        "tags/en_core_web_sm-3.8.0.ner.v1.sqlite-journal",
        "tags/en_core_web_lg-3.7.1.parser.v1.sqlite",
        "samples/0123456789abcdef.json",
        "samples/.0123456789abcdef.json.partial",
    ]
    kept = ["samples/0123456789abcdef.v2.json", "samples/notes.json", "tags/other.ner.v2.sqlite"]
    for name in old + kept:
        (cache / name).parent.mkdir(parents=True, exist_ok=True)
        (cache / name).write_text(PREMISE)
    use()
    assert sorted(files_in(cache)) == [cache / name for name in kept]
