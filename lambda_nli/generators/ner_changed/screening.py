"""Which sentences are clean enough to use, and plain enough for a change to contradict them."""

import re

from lambda_nli.generators.corpora.sentences import AnnotatedSentence
from lambda_nli.generators.name_lists import ordinary_words
from lambda_nli.generators.ner_changed import lexicon
from lambda_nli.generators.ner_changed.implausible_slots import has_an_implausible_slot
from lambda_nli.generators.ner_changed.slots import slotted_words
from lambda_nli.generators.ner_changed.statements import is_a_plain_statement
from lambda_nli.generators.ner_changed.typos import has_a_typo
from lambda_nli.generators.ner_changed.words import Words, slots_of
from lambda_nli.text.english.verbs import IRREGULAR_PAST

MIN_WORDS, MAX_WORDS = 3, 45

_UNTIDY = re.compile(
    r"""[^\w\s.,;:'’"“”()%$£€&/–—-] | _ | \.\s?\. | :\s?[-()/] | www\. | \s['’]\s | ,\s?[,.]
    | \d,\d\d,\d | \d-[A-Z][a-z]{2}\b | \b[A-Z][a-z]{2}-\d | \w{30}
    | \d[\s-](?:st|nd|rd|th|s)\b  # "72 th" and "1990 s" are one word, split by a tokeniser""",
    re.VERBOSE,
)
_PERSONAL_OR_STRAY = re.compile("(?i:i|we|you|my|our|your|me)|[b-z]")
_FULL_STOP = re.compile(r"""[^\s.]\.["”]?$|\.\.$""")


def screened_words(sentence: AnnotatedSentence) -> Words | None:
    """The sentence's words with their slots, or None if it makes no sound template."""
    if not _is_usable(sentence):
        return None
    words = slotted_words(sentence)
    return (
        words
        if slots_of(words) and not (has_a_typo(words) or has_an_implausible_slot(words))
        else None
    )


def _is_usable(sentence: AnnotatedSentence) -> bool:
    return (
        MIN_WORDS < len(sentence.words) <= MAX_WORDS + 1
        and is_a_plain_statement(sentence)
        and _is_tidy(sentence.text)
        and _has_a_verb(sentence)
        and not _looks_like_chat(sentence)
    )


def _is_tidy(text: str) -> bool:
    return (
        (text.lstrip('"“')[:1].isupper() or text[0].isdigit())
        and _FULL_STOP.search(text) is not None
        and _UNTIDY.search(text) is None
        and text.count('"') % 2 == 0
        and text.count("“") == text.count("”")
        and text.count("(") == text.count(")")
    )


def _has_a_verb(sentence: AnnotatedSentence) -> bool:
    if sentence.tags:
        return not lexicon.FINITE_VERB_TAGS.isdisjoint(sentence.tags)
    return any(_may_be_a_finite_verb(word) for word in sentence.words[1:])


def _may_be_a_finite_verb(word: str) -> bool:
    return word.islower() and (
        word in lexicon.AUXILIARIES
        or word in IRREGULAR_PAST
        or word.endswith("ed")
        or (word.endswith("s") and word[:-1] in ordinary_words())
    )


def _looks_like_chat(sentence: AnnotatedSentence) -> bool:
    words = sentence.words
    # The corpora without parts of speech hold mail and posts, which are the least tidy.
    is_personal = not sentence.tags and any(map(_PERSONAL_OR_STRAY.fullmatch, words))
    shouted = sum(word.isupper() and len(word) > 1 for word in words)
    # In the untagged corpora, a lone hyphen is often half of a compound that they split.
    split_compound = not sentence.tags and " - " in sentence.text
    return (
        shouted * 3 > len(words)
        or split_compound
        or is_personal
        or not lexicon.CHAT_WORDS.isdisjoint(words)
        or "." in words[:-2]
    )
