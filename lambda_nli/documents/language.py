"""Tells text that is not English from English with foreign names and quotations in it."""

import re
from collections.abc import Sequence

from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.inflections import lemmas

_QUOTED = re.compile(r'"[^"]{1,120}"|“[^”]{1,120}”|«[^»]{1,120}»|「[^」]{1,60}」|\([^()]{1,120}\)')
_WORD = re.compile(r"[^\W\d_]{2,}")
_OTHER_SCRIPT = re.compile(r"[^\W\d_\x00-\u024f\u1e00-\u1eff]")
_ENDS_A_SENTENCE = re.compile(r"[.!?。！？।]\W*$")
# How much likelier than English another language must be, in nats. Short English reaches 15.
_MARGIN = 18
_SAMPLED_SENTENCES = 40


def foreign_language(sentence: str) -> str | None:
    """The code of its language, unless it may be English."""
    own = _QUOTED.sub(" ", sentence)
    if not _WORD.search(own):
        own = sentence
    words = _WORD.findall(own)
    # A capital may be a name's, and says nothing. A script without capitals has names too.
    common = [word for word in words if not word[0].isupper()]
    english = sum(map(_is_english, common))
    if _OTHER_SCRIPT.search(own):
        english += any(word.isascii() and _is_english(word.lower()) for word in words[:1])
        is_name = len(words) < 4 and len(own) < 16 and not _ENDS_A_SENTENCE.search(own)
        if is_name or english >= max(1, len(common) / 4):
            return None
    elif english > len(common) / 2 or len(common) < 2 or _is_english_opening(words):
        return None
    import py3langid

    ranked = py3langid.rank(own)
    language, likelihood = ranked[0]
    return language if likelihood - dict(ranked)["en"] > _MARGIN else None


def main_foreign_language(sentences: Sequence[str]) -> str | None:
    """A language other than English, if most of the text is in one."""
    sample = sentences[:: len(sentences) // _SAMPLED_SENTENCES + 1]
    found = [(language, len(text)) for text in sample if (language := foreign_language(text))]
    is_most = sum(length for _, length in found) > sum(map(len, sample)) / 2
    return max(found, key=lambda item: item[1])[0] if is_most else None


def _is_english(word: str) -> bool:
    return word in FUNCTION_WORDS or len(word) > 2 and bool(lemmas(word))


def _is_english_opening(words: Sequence[str]) -> bool:
    """As in "Serve penne all'arrabbiata": a list of foreign dishes is still English."""
    first = words[0].lower()
    return len(first) > 3 and "verb" in lemmas(first) or "and" in words or "the" in words
