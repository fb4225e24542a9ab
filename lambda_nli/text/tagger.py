"""Turns sentences into tokens with entity categories, or with roles, by spaCy."""

from __future__ import annotations

import gc
import multiprocessing
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from enum import StrEnum
from functools import cache, partial
from typing import TYPE_CHECKING

from more_itertools import chunked

from lambda_nli.environment import usable_cores
from lambda_nli.files.outdated_cache import remove_cached_text
from lambda_nli.locations import cache_dir
from lambda_nli.text.categories import category_of_entity
from lambda_nli.text.roles import parsed_roles
from lambda_nli.text.spacy_models import load_spacy, spacy_model_id
from lambda_nli.text.tag_cache import TagCache
from lambda_nli.text.tagged import TaggedSentence, normalise

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

# Part of the cache's file name: raise it when the same sentence would get other tokens or tags.
_TAGS_VERSION = 2
_SENTENCES_PER_JOB = 1024
_SENTENCES_PER_BATCH = 128
_MAX_WORKERS = 8
_UNUSED_COMPONENTS = ["tagger", "senter", "attribute_ruler", "lemmatizer"]


class Tags(StrEnum):
    """What to tag words with. The values are the spaCy components that do it."""

    CATEGORIES = "ner"
    ROLES = "parser"


@cache
def _pipeline(model: str, tags: Tags) -> Language:
    pipeline = load_spacy(model, exclude=[*_UNUSED_COMPONENTS, *set(Tags) - {tags}])
    # In spaCy's English models the entity recogniser has an encoder of its own.
    if "tok2vec" in pipeline.pipe_names and not pipeline.get_pipe("tok2vec").listeners:  # type: ignore[attr-defined]
        pipeline.remove_pipe("tok2vec")
    return pipeline


def _categories(doc: Doc) -> bytes:
    return bytes([category_of_entity(token.ent_type_) for token in doc])


def _run_spacy(model: str, tags: Tags, sentences: list[str]) -> dict[str, TaggedSentence]:
    docs = _pipeline(model, tags).pipe(sentences, batch_size=_SENTENCES_PER_BATCH)
    read = parsed_roles if tags is Tags.ROLES else _categories
    return {
        sentence: TaggedSentence([token.text for token in doc], read(doc))
        for sentence, doc in zip(sentences, docs, strict=True)
    }


def _worker_count(jobs: int) -> int:
    # Workers are forked so that they inherit the loaded model, which is safe on Linux alone.
    if sys.platform != "linux" or multiprocessing.current_process().daemon:
        return 1
    return min(jobs, usable_cores(), _MAX_WORKERS)


class Tagger:
    """Tags each distinct sentence once, in batches, on all cores where there are many."""

    def __init__(
        self, model: str = "en_core_web_sm", tags: Tags = Tags.CATEGORIES, *, use_cache: bool = True
    ) -> None:
        self._model = model
        self._tags = tags
        file_name = f"{spacy_model_id(model)}.{tags}.v{_TAGS_VERSION}.sqlite"
        self._cache = TagCache(cache_dir() / "tags" / file_name) if use_cache else None
        if use_cache:
            remove_cached_text()

    def tag(self, sentences: Sequence[str]) -> list[TaggedSentence]:
        texts = [normalise(sentence) for sentence in sentences]
        distinct = list(dict.fromkeys(texts))
        known = self._cache.get(distinct) if self._cache else {}
        for tagged in self._tag_in_jobs([text for text in distinct if text not in known]):
            known.update(tagged)
            if self._cache:
                self._cache.add(tagged)
        return [known[text] for text in texts]

    def tokenise(self, sentence: str) -> list[list[str]]:
        """The tokens of each whitespace-separated word."""
        words: list[list[str]] = [[]]
        for token in _pipeline(self._model, self._tags).tokenizer(normalise(sentence)):
            words[-1].append(token.text)
            if token.whitespace_:
                words.append([])
        return words

    def _tag_in_jobs(self, sentences: list[str]) -> Iterator[dict[str, TaggedSentence]]:
        jobs = list(chunked(sentences, _SENTENCES_PER_JOB))
        run = partial(_run_spacy, self._model, self._tags)
        workers = _worker_count(len(jobs))
        if workers < 2:
            yield from map(run, jobs)
            return
        _pipeline(self._model, self._tags)
        context = multiprocessing.get_context("fork")
        # Freezing keeps a worker's collector from touching, and so copying, the parent's heap.
        with ProcessPoolExecutor(workers, context, initializer=gc.freeze) as pool:
            yield from pool.map(run, jobs)
