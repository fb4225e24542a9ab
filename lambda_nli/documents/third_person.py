"""A speaker's words with names in place of "I" and "you"."""

import re
from collections.abc import Iterator, Sequence

from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import (
    BEFORE_SUBJECTS,
    BEFORE_VERBS,
    CONTRACTED,
    THIRD_PERSON,
)
from lambda_nli.text.english.function_words import AUXILIARIES
from lambda_nli.text.english.inflections import inflected, verb_tags

PERSONAL_PRONOUN = re.compile(r"\b(?:I|i(?=[ '’])|[Mm]y|[Mm]e|[Yy]our?|[Ww]e|[Oo]ur|mine|yours)\b")
FIRST_PERSON = re.compile(r"\b(?:I|i(?=[ '’])|[Mm]y|me)\b")

# A quotation is one token, since its "I" is someone else.
_TOKEN = re.compile(r"\"[^\"]{1,500}\"|“[^”]{1,500}”|\w+(?:['’.-]\w+)*|\S")
_FIRST = ("i", "me", "my", "mine", "myself")
_SECOND = ("you", "your", "yours", "yourself")
_POSSESSIVE = ("my", "mine", "your", "yours")


def in_third_person(sentence: Wording, speaker: str, listener: str | None) -> Wording:
    tokens = list(_TOKEN.finditer(sentence.text))
    words = [token[0].lower().replace("’", "'") for token in tokens]
    changes: dict[int, str] = {}
    for at, word in enumerate(words):
        pronoun, _, clitic = word.partition("'")
        name = speaker if pronoun in _FIRST else listener if pronoun in _SECOND else None
        if name is None or not _is_personal(
            [token[0] for token in tokens[max(at - 1, 0) : at + 2]], words, at
        ):
            continue
        if pronoun in _POSSESSIVE:
            changes[at] = f"{name}'s"
        elif clitic in CONTRACTED:
            verb = words[_verb_position(words, at) :][:1]
            is_perfect = clitic == "d" and any(map(_is_participle, verb))
            changes[at] = f"{name} {'had' if is_perfect else CONTRACTED[clitic]}"
        elif not clitic:
            changes[at] = name
            if pronoun in ("i", "you"):
                changes.update(_agreement(words, at))
    if 0 in changes:
        changes[0] = changes[0][0].upper() + changes[0][1:]
    return sentence.edited((*tokens[at].span(), text) for at, text in sorted(changes.items()))


def _is_personal(spelt: Sequence[str], words: Sequence[str], at: int) -> bool:
    """`spelt` is the word with its neighbours, as written."""
    word, before, after = words[at], words[at - 1] if at else "", "".join(words[at + 1 : at + 2])
    if word == "i":  # not in "World War I ended" or "(i)"
        is_numeral = at > 1 and spelt[0].istitle() and words[at - 2] not in ",;:.!?"
        return after != ")" and not (
            is_numeral and before in ("war", "type", "phase", "part", "class")
        )
    if word == "mine":
        return before in (
            "is",
            "are",
            "was",
            "were",
            "of",
            "not",
            "than",
            "it's",
            "that's",
            "",
            "and",
        )
    if word == "you":
        is_filler = after == "know" and words[at + 2 : at + 3] in ([","], ["."])
        return not (before == "thank" or after in ("all", "guys", "both", "two") or is_filler)
    return not (spelt[min(at, 1)] in ("ME", "MY") and not spelt[0].isupper())


def _agreement(words: Sequence[str], at: int) -> Iterator[tuple[int, str]]:
    """The verb of the pronoun at `at`, where it is the subject and the verb must change."""
    before, earlier = words[at - 1] if at else "", words[at - 2] if at > 1 else ""
    position = _verb_position(words, at)
    verb = "".join(words[position : position + 1])
    is_auxiliary = before.removesuffix("n't") in AUXILIARIES or before in ("can't", "won't")
    if is_auxiliary and verb not in ("am", "are") and not _is_pronoun(earlier):  # "Do you", "am I"
        if before in THIRD_PERSON:
            yield at - 1, THIRD_PERSON[before]
        return
    is_joint = (before == "and" and at <= 3 and earlier.isalpha()) or verb == "and"
    is_object = words[at] == "you" and before.isalpha() and before not in BEFORE_SUBJECTS
    if is_joint or (is_object and verb not in ("are", "were", "aren't", "weren't", "don't")):
        return
    if verb in THIRD_PERSON:
        yield position, THIRD_PERSON[verb]
    elif (
        (tags := verb_tags(verb)) & {"VB", "VBP"} and "VBD" not in tags and verb not in AUXILIARIES
    ):
        yield position, inflected(verb, "VBZ")


def _is_pronoun(word: str) -> bool:
    return word in ("i", "we", "it", "he", "she", "they")


def _verb_position(words: Sequence[str], subject: int) -> int:
    at = subject + 1
    while at < len(words) and (
        words[at] in BEFORE_VERBS or (words[at].endswith("ly") and not verb_tags(words[at]))
    ):
        at += 1
    return at


def _is_participle(word: str) -> bool:
    tags = verb_tags(word)
    return word == "better" or ("VBN" in tags and "VB" not in tags)
