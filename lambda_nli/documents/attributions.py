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
    SPEAKING_VERBS,
    TEXT_NOUNS,
)


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for any of the phrases, the longest first."""
    return "(?:" + "|".join(map(re.escape, sorted(phrases, key=lambda p: (-len(p), p)))) + ")"


def any_form_of(verbs: Iterable[str]) -> str:
    """With -s, -ed or -ing. Spellings that do not exist do no harm."""
    whole = list(verbs)
    roots = any_of({*whole, *(verb.rstrip("ey") for verb in whole)})
    return rf"(?:{any_of(whole)}s?|{roots}(?:es|ies|ed|ied|ing)|said|given|gave|told|shown)"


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
SPEAKS = any_form_of(SPEAKING_VERBS)
ANY_TEXT = rf"\b(?:the|th[eio]se?|your|my|our) (?:[\w-]+ ){{0,2}}{any_of(TEXT_NOUNS)}s?\b"
INFORMATION = (
    r"(?:information|details?|data|mentions?|indication|reference|answer|context|advice|guidance"
    r"|instructions)"
)

_GOING_BY = (
    r"(?:according to|based (?:solely |only )?(?:on|upon)|(?:as )?per|going by|judging (?:by|from))"
)
_AS_SAID = rf"as (?:is |was )?(?:also )?{SAYS} (?:in|by)"
_ADVERB = r"(?:(?:\w+ly|also|further|then|both|all|do|does) )"
_INFORMATION_ON = rf"(?:\w+ ){{0,2}}{INFORMATION} (?:on|about|for|regarding)"
# "The passage gives advice on pruning" has no fact to check, unless a name or a number follows.
NAMES_A_TOPIC = rf"{SOURCE} {_ADVERB}?{SAYS} (?:{_INFORMATION_ON}|how to) (?-i:[^A-Z\d]*)$"
_PHRASE_ENDS = r"(?=\s*(?:[,.:;!)]|$))"
_ATTRIBUTIONS = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf" ?[(\[](?:see |from |in |cf\. |ref[.:] |{_GOING_BY} |{_AS_SAID} )?"
        rf"(?:{_NOUN}: ?)?{SOURCE}(?:; ?{SOURCE})*(?:, (?:p\.|page) ?\d+)?[)\]]",
        rf" ?\({_NOUN}: [^()]{{1,80}}\)",
        rf"^{_NOUN}: {_FILE}(?:, (?:p\.|page) ?\d+)?",
        r" ?【[^】]{1,40}】",
        rf"^(?:{_GOING_BY}|{_AS_SAID}) {SOURCE}(?:[,:] | (?=the |an? |it |there |you ))",
        rf"^{_GOING_BY} {ANY_TEXT}, ",
        rf"^(?:in|from) {SOURCE}, |^{_NUMBERED}: (?=\S)",
        rf"^as {SOURCE} {SAYS}, ",
        rf", (?:{_GOING_BY}|{_AS_SAID}) {SOURCE}(?:,|{_PHRASE_ENDS})",
        r"(?<!\bis)(?<!\bare)(?<!\bwas)(?<!\bwere) "
        rf"(?:{_GOING_BY}|{_AS_SAID}) {SOURCE}{_PHRASE_ENDS}",
        rf" (?:as )?(?:described|mentioned|outlined|stated) in {_NUMBERED}(?= by | to |,)",
        rf"(?:^|(?<=, while )|(?<=, and )|(?<=, but )|(?<=; ))(?!{NAMES_A_TOPIC})"
        rf"{SOURCE} {_ADVERB}?{SAYS}(?: (?:us|out))?(?: that|:|,| {_INFORMATION_ON})? (?=\S)",
    )
]
# After a verb or a preposition, brackets hold a value: "the interval was [12, 18]".
_MARK = re.compile(r"(?: ?\[\^?\d{1,3}(?:[,–-] ?\d{1,3})*\])+")
_BEFORE_VALUE = re.compile(r"(?:\b(?:is|are|was|were|of|in|to|from|range|interval|CI)|[=:])$")
_OPENER = re.compile(
    rf"(?:{any_of({*CONNECTIVES, *INTERJECTIONS, 'of course', 'great question'})} ?[,:!] "
    r"|(?:(?:please|also) )?(?:note|remember|keep in mind|bear in mind|did you know) that "
    r"|it(?:['’]s| is| was| (?:should|may|can) be) (?:also )?(?:important to \w+|worth \w+ing|clear"
    r"|evident|interesting|noted|mentioned|stated|concluded|inferred) that "
    r"|it (?:appears|seems) that |(?:we|I) can (?:conclude|infer|say|see|confirm) that "
    r"|I (?:do )?(?:know|think|believe) (?:that |(?=(?:the|he|she|it|they|there)\b))"
    r"|(?:hi|hello|hey|dear) (?-i:[A-Z][\w.]* ?){1,3}[^\w\s]{1,2} "
    r"|step \d{1,2}[:.)] "
    r"|(?:I(?:['’]m| am) )?(?:so |very )?(?:sorry|afraid)(?:,? but|,| that) "
    r"|I(?:['’]m| am) afraid (?!of |to |for )"
    r"|I apologi[sz]e(?: for the \w+)?,(?: but)? "
    r"|as an? (?:AI|artificial)[\w ]{0,30}, "
    r"|to answer (?:your|the) question[,:] "
    r"|the (?:short |correct |final )?answer"
    r"(?: to (?:your|the) (?:\w+ )?question(?: [\"“][^\"”]+[\"”])?)? is(?: that|:|,)? "
    r"|(?:short )?answer: |(?-i:A): )(?=\S)",
    re.IGNORECASE,
)
_OF_THE_SOURCE = re.compile(rf"(?:\w+, )?{SOURCE}", re.IGNORECASE)
_GOES_ON_SAYING = re.compile(
    rf"(?:\w+, |while )?(it|they) {_ADVERB}?(?:{SPEAKS}|{SAYS} {_INFORMATION_ON})\b",
    re.IGNORECASE,
)
_CITED = re.compile(rf"(?P<file>{_FILE})|(?P<first>\d{{1,3}})(?:[-–](?P<last>\d{{1,3}}))?\b")
_PAGE = re.compile(r", (?:p\.|page) ?\d+|†[^】]*|(?<=\d):\d+")


class Citation(NamedTuple):
    target: int | str
    """A chunk's number, as written, or a file's name."""
    mention: Wording


def with_source_named(wording: Wording, before: str) -> Wording:
    """The "it" of "It also mentions", after a sentence about the source, is the source."""
    saying = _GOES_ON_SAYING.match(wording.text) if _OF_THE_SOURCE.match(before) else None
    return wording.edited([(*saying.span(1), "the text")]) if saying else wording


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
