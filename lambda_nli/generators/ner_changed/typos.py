"""Finds typos: a word missing, doubled or misspelt, or a stray comma."""

import re
from functools import cache, lru_cache

from lambda_nli.generators import gazetteer
from lambda_nli.generators.name_lists import ordinary_words
from lambda_nli.generators.ner_changed import lexicon, syntax
from lambda_nli.generators.ner_changed.words import SlotType, Words, at
from lambda_nli.text.english.articles import indefinite_article
from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.modality import REPORTING_VERBS
from lambda_nli.text.english.titles import TITLES
from lambda_nli.text.english.word_lists import word_set

# Runs of words and tags that English has no use for. Each word is written as word/TAG.
_IMPLAUSIBLE = re.compile(
    r"""\ (?: (?:the|an?|its|their)/\S*\ (?:the|an?|its|their|his|of|to|and|at|is|are|was|has|[,.])/
    | (?:the|an?)/DT\ \S+/(?:VB[DZP]?|MD|PRP|EX|IN)\s
    | an?/DT\ (?:\S+/JJ\ )?\S+s/NNS\ \S+/(?:IN|TO|VB[DZP]|[,.])\s
    | \S+/MD\ (?:\S+/RB\ )?\S+/(?:VB[DGNZ]|DT|JJ|TO)\s
    | to/TO\ \S+/VB[DZ]\s
    | \S+/VBN\ to/TO\ \S+/VBG\s
    | (?:has|have|had)/\S*\ (?:\S+/RB\ )?\S+/(?:VB[ZP]?|MD)\s
    | (?:is|are|was|were|been)/\S*\ \S+/VB[ZP]?\s
    | (?:in|on|at|of|for|from|with|by|to)/\S*\ (?:of|he|she|they|we|is|are|was|were|has)/
    | (?:in|on|at|of|with)/IN\ (?:in|on|with|to)/
    | (?:he|she|they)/PRP\ \S+/(?:NN|NNP|JJ|VBG|TO|PRP)\s
    | \S+/POS\ (?:the|an?)/ | such/\S*\ at/
    | (?:more|less|rather)/\S*\ (?:then|that)/\S*\ \S+/CD
    | at/\S*\ (?:lease|last|lest)/\S*\ \S+/CD
    )""",
    re.VERBOSE,
)
# The dictionary has only nouns, verbs, adjectives and adverbs.
_FUNCTION_WORDS = word_set("""
    towards amongst amidst beside besides onto whilst whereas whose unlike versus theirs yours
    eighth capita
""")
_PERIODS = word_set("day week weekend month time")
_LONG_WORD = re.compile("[a-z]{5,}")


def has_a_typo(words: Words) -> bool:
    tagged = "".join(f" {word.lower.replace(' ', '_')}/{word.tag}" for word in words)
    checks = (_is_doubled, _is_the_wrong_article, _is_misspelt, _is_a_stray_comma, _lacks_a_comma)
    return _IMPLAUSIBLE.search(f"{tagged} ") is not None or any(
        check(words, index) for index in range(len(words)) for check in checks
    )


def _is_doubled(words: Words, index: int) -> bool:
    return words[index].text == at(words, index + 1).text


def _is_the_wrong_article(words: Words, index: int) -> bool:
    if words[index].text not in ("a", "an"):
        return False
    after = at(words, index + 1).text
    return after.isalpha() and after.islower() and words[index].text != indefinite_article(after)


def _is_misspelt(words: Words, index: int) -> bool:
    word = words[index]
    return not word.in_entity and _is_nearly_a_common_word(word.text)


@lru_cache(maxsize=50_000)
def _is_nearly_a_common_word(word: str) -> bool:
    """In no dictionary, but about one letter from a common word. A term of art is far from any."""
    if not _LONG_WORD.fullmatch(word) or word in ordinary_words() or word in _FUNCTION_WORDS:
        return False
    return not lemmas(word) and not _shortened_common_words().isdisjoint(_shortened(word))


@cache
def _shortened_common_words() -> frozenset[str]:
    forms = (word + ending for word in ordinary_words() for ending in ("", "s", "ed", "ing"))
    return frozenset(short for form in forms for short in _shortened(form))


def _shortened(word: str) -> list[str]:
    """The word, and the word less each letter. Two words one edit apart share one of these."""
    return [word[:index] + word[index + 1 :] for index in range(len(word) + 1)]


def _is_a_stray_comma(words: Words, index: int) -> bool:
    """As in "said Monday, that" and "the mayor, resigned"."""
    if words[index].text != ",":
        return False
    before, after = at(words, index - 1), at(words, index + 1)
    is_paired = any(earlier.text in (",", '"', "“") for earlier in words[:index])
    if syntax.is_finite(after) and not is_paired:
        quoted = after.lower in REPORTING_VERBS and any(map(syntax.is_finite, words[:index]))
        listed = any(word.text == "and" for word in words[index:]) and syntax.verb_groups(
            words[:index]
        )
        return not (quoted or listed)
    follows_saying = at(words, index - 2).lower in REPORTING_VERBS
    return before.text in gazetteer.WEEKDAYS and (follows_saying or after.text == "that")


def _lacks_a_comma(words: Words, index: int) -> bool:
    """As in "The mayor, Ana Ruiz said" and "A spokesman Ana Ruiz said"."""
    if not words[index].is_a({SlotType.PERSON}) or not syntax.is_finite(at(words, index + 1)):
        return False
    head = [word for word in words[:index] if not word.in_entity or not word.text.istitle()]
    if not head or any(map(syntax.is_finite, head)) or words[0].tag in ("IN", "RB", "VBG", "VBN"):
        return False
    if head[-1].text == ",":
        role = at(head, len(head) - 2)
        is_a_role = role.tag == "NN" and role.lower not in lexicon.DATE_PADDING | _PERIODS
        return is_a_role and words[0].tag in ("DT", "PRP$", "NNP", "JJ")
    return words[0].text in ("A", "An") and head[-1].lower in TITLES
