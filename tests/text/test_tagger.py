import multiprocessing
from concurrent.futures import ProcessPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.errors import LambdaNliError
from lambda_nli.text import tagger as tagger_module
from lambda_nli.text.categories import Category
from lambda_nli.text.features import match_ids
from lambda_nli.text.tag_cache import TagCache
from lambda_nli.text.tagged import TaggedSentence, normalise
from lambda_nli.text.tagger import Tagger

SENTENCE = "Barack Obama bought 12 apples on Monday."


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path))
    return tmp_path


@pytest.fixture
def sent_to_spacy(monkeypatch):
    sent, run = [], tagger_module._run_spacy
    monkeypatch.setattr(
        tagger_module, "_run_spacy", lambda *given: sent.extend(given[-1]) or run(*given)
    )
    return sent


def test_each_word_gets_its_category(cache):
    [tagged] = Tagger().tag([SENTENCE])
    found = dict(zip(tagged.words, tagged.tags, strict=True))
    expected = [Category.NAME, Category.DATE, Category.NUMERIC, Category.OTHER]
    assert [found[word] for word in ("Obama", "Monday", "12", "bought")] == expected


def test_a_sentence_is_tagged_once_within_and_across_runs(cache, sent_to_spacy):
    first = Tagger().tag([SENTENCE, "A dog runs.", f" {SENTENCE}\n"])
    assert Tagger().tag([SENTENCE]) == [first[0]] == [first[2]]
    assert sent_to_spacy == [SENTENCE, "A dog runs."]


def test_without_the_cache_nothing_is_written(cache):
    Tagger(use_cache=False).tag([SENTENCE])
    assert not list(cache.iterdir())


def test_a_damaged_cache_is_reported_and_changes_no_tag(cache, caplog):
    expected = Tagger().tag([SENTENCE])
    [path] = cache.glob("tags/*")
    path.write_bytes(b"not a database" * 100)
    assert Tagger().tag([SENTENCE]) == expected
    assert str(path) in caplog.text


def test_worker_processes_give_the_same_tags_in_the_same_order(monkeypatch):
    sentences = [f"Maria sold {count} boats in Oslo." for count in range(12)]
    alone = Tagger(use_cache=False).tag(sentences)
    monkeypatch.setattr(tagger_module, "_SENTENCES_PER_JOB", 5)
    assert Tagger(use_cache=False).tag(sentences) == alone


def _fill(path, writer):
    for number in range(30):
        TagCache(path).add({f"{writer} {number}": TaggedSentence([writer, str(number)], b"\3\3")})


def test_processes_share_a_cache_without_losing_entries(tmp_path):
    path = tmp_path / "tags.sqlite"
    context = multiprocessing.get_context("fork")
    with ProcessPoolExecutor(3, context) as pool:
        list(pool.map(_fill, [path] * 3, "abc"))
    keys = [f"{writer} {number}" for writer in "abc" for number in range(30)]
    assert set(TagCache(path).get(keys)) == set(keys)


def test_a_missing_model_names_the_install_line():
    with pytest.raises(LambdaNliError, match="lambda-nli setup"):
        Tagger("en_core_web_absent")


@given(st.text(max_size=40).filter(normalise))
def test_any_text_keeps_its_characters_and_survives_the_cache(text):
    [fresh], [cached] = Tagger().tag([text]), Tagger().tag([text])
    assert fresh == cached
    assert len(fresh.words) == len(fresh.tags)
    assert "".join(fresh.words) == normalise(text).replace(" ", "")


@given(*[st.lists(st.sampled_from(["Ada", "ada", "Tom", "the"]))] * 2)
def test_match_ids_are_equal_exactly_where_strings_are(premise, hypothesis):
    premise_ids, hypothesis_ids = match_ids(premise, hypothesis)
    assert 0 not in premise_ids + hypothesis_ids
    by_id = [first == second for first in premise_ids for second in hypothesis_ids]
    assert by_id == [first == second for first in premise for second in hypothesis]
