"""Tells a statement from a negation, condition, question or request.

In those, a changed name or number proves nothing.
"""

import re

from lambda_nli.generators.corpora.sentences import AnnotatedSentence
from lambda_nli.generators.ner_changed import lexicon
from lambda_nli.text.english.modality import CONDITIONS, NEGATIVE_WORDS
from lambda_nli.text.english.word_lists import word_set

# With one of these, two sentences that differ in a name or number can both be true.
_UNCERTAIN = NEGATIVE_WORDS | CONDITIONS | {"please"}
_OPENS_NO_STATEMENT = lexicon.AUXILIARIES | word_set("""
    who what which how give show list tell let say call see go try ask imagine thanks thank few
""")
_UNCERTAIN_PHRASE = re.compile(
    r"""\b(?: in\ (?:the\ (?:\w+\ )?event|case) | [as][so]\ long\ as | on\ (?:the\ )?condition
    | (?:providing|conditional|conditioned|dependent|depends?)\ (?:that|on|upon)
    | (?:each|every|any)\ time | (?:only|even|except)\ (?:when|where)
    | (?:forg[eo]ts?|forgotten|yet)\ to
    | (?:ask|wonder|[ie]nquir|question|quer[yi]|investigat|guess|debat)\w*(?:\ \S+){0,3}
      \ (?:when|where|whom?|whose|why|how|what|which)
    )\b""",
    re.VERBOSE,
)
_PRESENT_TAGS = ("VBZ", "VBP")
_AFTER_ADVERBIAL_ONCE = re.compile(r"again|more|[a-z]+ed|\W")


def is_a_plain_statement(sentence: AnnotatedSentence) -> bool:
    words = [word if word == "May" else word.lower() for word in sentence.words]
    return (
        _UNCERTAIN.isdisjoint(words)
        and words[0] not in _OPENS_NO_STATEMENT
        and _UNCERTAIN_PHRASE.search(" ".join(words)) is None
        and not any(_opens_a_condition(words, sentence.tags, i) for i in range(len(words) - 1))
    )


def _opens_a_condition(words: list[str], tags: tuple[str, ...], index: int) -> bool:
    """As in "once it dries" and "when it rains", unlike "once lived" and "when it rained"."""
    if words[index] == "once":
        return index == 0 or not _AFTER_ADVERBIAL_ONCE.fullmatch(words[index + 1])
    if words[index] != "when" and words[index : index + 2] != ["soon", "as"]:
        return False
    finite_tags = (tag for tag in tags[index:] if tag in lexicon.FINITE_VERB_TAGS)
    return next(finite_tags, None) in _PRESENT_TAGS
