"""Recognises the two corpora that are kept for testing, by their content and never by a name."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum
from itertools import islice

from lambda_nli.generators.corpora.sentences import AnnotatedSentence

_WIKIGOLD_SENTENCES = 1696
_WIKIGOLD_DIGEST = "59c7e774e56f642e3dcac9ecb6ef46bf68b4323369761d8c0fa401e2ed6d65c1"
_WIKINEWS_ID_PREFIX = "Wiki1k:wikinews:"


class UnseenCorpus(StrEnum):
    """Stands as the origin of a sentence from one of them."""

    WIKIGOLD = "WikiGold"
    WIKINEWS = "Wikinews"


def mark_wikigold(sentences: Iterator[AnnotatedSentence]) -> Iterator[AnnotatedSentence]:
    """A file's sentences, with WikiGold as their origin where the file opens with that corpus."""
    head = list(islice(sentences, _WIKIGOLD_SENTENCES))
    if digest_of(head) == _WIKIGOLD_DIGEST:
        head = [replace(sentence, origin=UnseenCorpus.WIKIGOLD) for sentence in head]
    yield from head
    yield from sentences


def digest_of(sentences: Sequence[AnnotatedSentence]) -> str:
    """Of the ASCII in the words, so that a copy with other tags or another encoding is the same."""
    text = "\n".join(" ".join(sentence.words) for sentence in sentences)
    return hashlib.sha256(text.encode("ascii", "ignore")).hexdigest()


def qasrl_origin(sentence_id: str) -> str:
    return UnseenCorpus.WIKINEWS if sentence_id.startswith(_WIKINEWS_ID_PREFIX) else sentence_id
