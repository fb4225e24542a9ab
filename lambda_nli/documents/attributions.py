"""Takes out of a sentence what only says where it comes from, and keeps its citations."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lambda_nli.documents.units import Wording
from lambda_nli.text.english.discourse import (
    CONNECTIVES,
    INTERJECTIONS,
    SAYING_VERBS,
    SOURCE_ADJECTIVES,
    SOURCE_NOUNS,
)


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(phrases, key=lambda p: (-len(p), p)))) + ")"


def any_form_of(verbs: Iterable[str]) -> str:
    """With -s, -ed or -ing. Spellings that do not exist do no harm."""
    roots = {form for verb in verbs for form in (verb, verb.rstrip("ey"))}
    return rf"(?:{any_of(roots)}(?:s|es|ies|ed|ied|ing)?|said|given|gave|told|shown)"


_NOUN = rf"{any_of(SOURCE_NOUNS)}s?"
_ADJECTIVE = any_of(SOURCE_ADJECTIVES)
_NUMBERS = r"#?\d{1,3}(?:(?:, ?|,? and | ?& ?|[-–])\d{1,3})*\b"
_NUMBERED = rf"{_NOUN}[ :]? ?\[?{_NUMBERS}\]?"
_FILE = r"[\w./-]+\.(?:txt|md|pdf|docx|html?|csv|json)\b"
# "Sources say" and "the data centre" are about the world.
_NAMED = (
    rf"(?:(?:(?:all |both )?(?:of )?(?:the|th[eio]se?|your)|both) (?:{_ADJECTIVE} )*"
    rf"|(?:{_ADJECTIVE} )+)"
    rf"{_NOUN}\b(?: (?:that )?(?:you |I was )?(?:provided|given|gave|shared|available|above)\b)?"
)
_ONE_SOURCE = rf"(?:(?:the )?{_NUMBERED}|{_NAMED}|{_FILE})"
SOURCE = rf"\b{_ONE_SOURCE}(?:(?:,? and | in |, ){_ONE_SOURCE}){{0,5}}(?: in \w+ format)?"
SAYS = any_form_of(SAYING_VERBS)

_GOING_BY = (
    r"(?:according to|based (?:solely |only )?(?:on|upon)|(?:as )?per|going by|judging (?:by|from))"
)
_AS_SAID = rf"as (?:is |was )?(?:also )?{SAYS} (?:in|by)"
_PHRASE_ENDS = r"(?=\s*(?:[,.:;!)]|$))"
_ATTRIBUTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf" ?[(\[](?:see |from |in |cf\. |{_GOING_BY} |{_AS_SAID} )?(?:{_NOUN}: ?)?{SOURCE}"
        rf"(?:; ?{SOURCE})*(?:, (?:p\.|page) ?\d+)?[)\]]",
        rf" ?\({_NOUN}: [^()]{{1,80}}\)",
        r" ?【[^】]{1,40}】",
        rf"^(?:{_GOING_BY}|{_AS_SAID}) {SOURCE}(?:[,:] | (?=the |an? |it |there |you ))",
        rf"^(?:in|from) {SOURCE}, ",
        rf"^as {SOURCE} {SAYS}, ",
        rf", (?:{_GOING_BY}|{_AS_SAID}) {SOURCE}(?:,|{_PHRASE_ENDS})",
        r"(?<!\bis)(?<!\bare)(?<!\bwas)(?<!\bwere) "
        rf"(?:{_GOING_BY}|{_AS_SAID}) {SOURCE}{_PHRASE_ENDS}",
        rf"^{SOURCE} (?:\w+ly |also |further |then )?{SAYS}(?: (?:us|out))?(?: that|:|,)? (?=\S)",
    )
]
# After a verb or a preposition, brackets hold a value: "the interval was [12, 18]".
_MARK = re.compile(r"(?: ?\[\^?\d{1,3}(?:[,–-] ?\d{1,3})*\])+")
_BEFORE_VALUE = re.compile(r"(?:\b(?:is|are|was|were|of|in|to|from|range|interval|CI)|[=:])$")
_OPENER = re.compile(
    rf"(?:{any_of({*CONNECTIVES, *INTERJECTIONS, 'of course', 'great question'})} ?[,:!] "
    r"|(?:(?:please|also) )?(?:note|remember|keep in mind|bear in mind|did you know) that "
    r"|it(?:['’]s| is| should be| may be) (?:also )?(?:important to \w+|worth \w+ing|noted) that "
    r"|(?:I(?:['’]m| am) )?(?:so |very )?(?:sorry|afraid)(?:,? but|,| that) "
    r"|I apologi[sz]e(?: for the \w+)?,(?: but)? "
    r"|as an? (?:AI|artificial)[\w ]{0,30}, "
    r"|to answer (?:your|the) question[,:] "
    r"|the (?:short )?answer(?: to (?:your|the) (?:\w+ )?question)? is(?: that|:|,)? "
    r"|(?:short )?answer: )(?=\S)",
    re.IGNORECASE,
)
_CITED = re.compile(rf"(?P<file>{_FILE})|(?P<first>\d{{1,3}})(?:[-–](?P<last>\d{{1,3}}))?\b")
_PAGE = re.compile(r", (?:p\.|page) ?\d+|†[^】]*|(?<=\d):\d+")


class Citation(NamedTuple):
    target: int | str
    """A chunk's number, as written, or a file's name."""
    mention: Wording


def without_attributions(wording: Wording) -> tuple[Wording, list[Citation]]:
    citations: list[Citation] = []

    def drop(start: int, end: int) -> Wording:
        citations.extend(_citations(wording.cut(start, end)))
        return wording.cut(0, start) + wording.cut(end)

    for mark in reversed(list(_MARK.finditer(wording.text))):
        if not _BEFORE_VALUE.search(wording.text, max(mark.start() - 10, 0), mark.start()):
            wording = drop(*mark.span())
    while True:
        if opener := _OPENER.match(wording.text):
            wording = wording.cut(opener.end())
        elif found := next(filter(None, (p.search(wording.text) for p in _ATTRIBUTIONS)), None):
            wording = drop(*found.span())
        else:
            return wording, citations


def _citations(mention: Wording) -> Iterator[Citation]:
    text = mention.text
    mention = mention.cut(len(text) - len(text.lstrip(" ,")), len(text.rstrip(" ,:")))
    for cited in _CITED.finditer(_PAGE.sub("", text)):
        if cited["file"]:
            yield Citation(cited["file"], mention)
        else:
            first, last = int(cited["first"]), int(cited["last"] or cited["first"])
            yield from (Citation(number, mention) for number in range(first, last + 1))
