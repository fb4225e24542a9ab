"""A word's lemmas and inflections. This is the only module that imports lemminflect."""

import sys
import threading
from functools import cache, lru_cache
from types import ModuleType

from lambda_nli.text.english.function_words import FUNCTION_WORDS

_CACHED_WORDS = 1 << 16
_NO_CONTENT_VERBS = FUNCTION_WORDS - {"be", "been", "being", "have", "had", "do"}


class _SpacyHider:
    """An import finder under which the thread that made it cannot start to import spaCy."""

    def __init__(self) -> None:
        self._thread = threading.get_ident()

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name == "spacy" and threading.get_ident() == self._thread:
            raise ModuleNotFoundError(name=name)


@cache
def _lemminflect() -> ModuleType:
    # It would import spaCy, and so torch, only to add token extensions that we do not use.
    hider = _SpacyHider()
    sys.meta_path.insert(0, hider)
    try:
        import lemminflect
    finally:
        sys.meta_path.remove(hider)
    return lemminflect


@lru_cache(maxsize=_CACHED_WORDS)
def lemmas(word: str) -> dict[str, str]:
    """The likeliest lemma for each of "noun", "verb", "adj", "adv" and "aux" that the word can be.

    A word with a capital is looked up among the proper nouns. The result is shared: only read it.
    """
    found = _lemminflect().getAllLemmas(word, None if word == word.lower() else "PROPN")
    return {part.lower(): spellings[0] for part, spellings in found.items()}


@lru_cache(maxsize=_CACHED_WORDS)
def stem(word: str) -> str:
    """One spelling for all forms of a noun or verb. Comparatives stay apart."""
    # Twice, so that "founded" ends where "found" does.
    for _ in range(2):
        known = lemmas(word)
        word = next((known[use] for use in ("verb", "noun") if known.get(use, word) != word), word)
    return word


@lru_cache(maxsize=_CACHED_WORDS)
def verb_tags(word: str) -> frozenset[str]:
    """The Penn Treebank tags of the verb forms that the word can be."""
    if not word.islower() or word in _NO_CONTENT_VERBS:
        return frozenset()
    tags = set()
    for lemma in _lemminflect().getAllLemmas(word, "VERB").get("VERB", ()):
        forms = _lemminflect().getAllInflections(lemma, "VERB")
        forms.setdefault("VBN", forms.get("VBD", ()))
        tags |= {tag for tag, spellings in forms.items() if word in spellings}
    return frozenset(tags)


def has_part_of_speech(word: str, part: str) -> bool:
    """`part` is a universal tag, such as "NOUN"."""
    return word.islower() and part.lower() in lemmas(word)


@lru_cache(maxsize=_CACHED_WORDS)
def verb_lemma(verb: str) -> str:
    """Guessed from the spelling, if the dictionary lacks the verb."""
    return _lemminflect().getLemma(verb, "VERB")[0]


@lru_cache(maxsize=_CACHED_WORDS)
def inflected(lemma: str, tag: str) -> str:
    """The form that has this Penn Treebank tag."""
    return next(iter(_lemminflect().getInflection(lemma, tag)), lemma)
