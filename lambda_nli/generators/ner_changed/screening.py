"""Which sentences are clean enough to use, and plain enough for a change to contradict them."""

import re
from collections.abc import Sequence

from lambda_nli.corpora.sentences import Sentence
from lambda_nli.generators.name_lists import ordinary_words
from lambda_nli.generators.ner_changed import lexicon

MIN_WORDS, MAX_WORDS = 3, 45
FINITE_VERB_TAGS = frozenset({"VBD", "VBZ", "VBP", "MD"})

_UNTIDY = re.compile(
    r"""[^\w\s.,;:'’"“”()%$£€&/–—-] | _ | \.\s?\. | :\s?[-()/] | www\. | \s['’]\s | ,\s?[,.]
    | \d,\d\d,\d | \d-[A-Z][a-z]{2}\b | \b[A-Z][a-z]{2}-\d | \w{30}""",
    re.VERBOSE,
)
_FULL_STOP = re.compile(r"""[^\s.]\.["”]?$|\.\.$""")
_AUXILIARIES = lexicon.word_set("is are was were has have had will does did do 's 're 'm")
_IRREGULAR_PAST = lexicon.word_set("""
    said went came took gave got made met won lost left led began became wrote saw told found held
    ran flew sold bought built sent spent paid spoke drove grew fell rose brought taught beat sang
    ate drank read knew thought felt kept slept stood sat swam threw caught chose broke drew fought
    heard hit lent rode sank shot stole struck swore woke wore put set quit fled hid dug forgot
""")
_UNCERTAIN = lexicon.NEGATIONS | lexicon.CONDITIONS | {"please"}
_OPENS_NO_STATEMENT = _AUXILIARIES | lexicon.word_set("""
    who what which how give show list tell let say call see go try ask imagine thanks thank
""")


def is_usable(sentence: Sentence, text: str) -> bool:
    words = sentence.words
    return (
        MIN_WORDS < len(words) <= MAX_WORDS + 1
        and _is_a_plain_statement(words)
        and _is_tidy(text)
        and _has_a_verb(sentence)
        and not _looks_like_chat(sentence)
    )


def _is_a_plain_statement(words: Sequence[str]) -> bool:
    """No negation, condition, question or request: there a changed name proves nothing."""
    lowered = {word if word == "May" else word.lower() for word in words}
    return lowered.isdisjoint(_UNCERTAIN) and words[0].lower() not in _OPENS_NO_STATEMENT


def _is_tidy(text: str) -> bool:
    return (
        (text.lstrip('"“')[:1].isupper() or text[0].isdigit())
        and _FULL_STOP.search(text) is not None
        and _UNTIDY.search(text) is None
        and text.count('"') % 2 == 0
        and text.count("“") == text.count("”")
        and text.count("(") == text.count(")")
    )


def _has_a_verb(sentence: Sentence) -> bool:
    if sentence.tags:
        return not FINITE_VERB_TAGS.isdisjoint(sentence.tags)
    return any(_may_be_a_finite_verb(word) for word in sentence.words[1:])


def _may_be_a_finite_verb(word: str) -> bool:
    return word.islower() and (
        word in _AUXILIARIES
        or word in _IRREGULAR_PAST
        or word.endswith("ed")
        or (word.endswith("s") and word[:-1] in ordinary_words())
    )


def _looks_like_chat(sentence: Sentence) -> bool:
    words = sentence.words
    shouted = sum(word.isupper() and len(word) > 1 for word in words)
    # In the untagged corpora, a lone hyphen is often half of a compound that they split.
    split_compound = not sentence.tags and " - " in sentence.text
    return (
        shouted * 3 > len(words)
        or split_compound
        or not lexicon.CHAT_WORDS.isdisjoint(words)
        or "." in words[:-2]
    )
