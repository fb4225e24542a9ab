"""Knows what speaks of the exchange and not of the world: manners, refusals and offers."""

import re

from lambda_nli.documents.attributions import (
    ANY_TEXT,
    INFORMATION,
    NAMES_A_TOPIC,
    SAYS,
    SOURCE,
    SPEAKS,
    any_of,
)
from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.terms import stem, terms_of
from lambda_nli.text.english.discourse import (
    ANSWER_NOUNS,
    COURTESIES,
    GREETINGS,
    INTERJECTIONS,
    LENGTH_NOUNS,
    TEXT_ONLY_PARTICIPLES,
)


def pattern(text: str) -> re.Pattern[str]:
    """In any case, and with either apostrophe."""
    return re.compile(text.replace("'", "['’]"), re.IGNORECASE)


_NOT = r"(?:\bnot|n't|\bcannot|\bnever|\bunable to|\bfails? to)"
_ADVERB = r"(?:\w+ly |also |even |quite |able to |seem to |appear to |be )"
_INFORMATION = rf"(?:{INFORMATION}|access|knowledge|idea|way of knowing)"
_KNOW = (
    "(?:know|tell|say|answer|determine|confirm|verify|help|assist|comment|recall|sure|certain"
    "|aware|check|access|view|look up)"
)
# "It does not include data" or "give advice" may be said of a phone or a clinic.
_DETAILS = r"(?:information|details|instructions|mention)\b"
_TELL = (
    r"(?:say|mention|specify|state|explain|tell|make (?:\w+ )?clear"
    rf"|(?:{SAYS}|have|go into) (?:\w+ ){{0,3}}{_DETAILS})\b"
)
_I = r"^I\b(?:[\w ]|'){0,12}?"
_REFUSAL = pattern(
    "|".join(
        (
            # The speaker does not know.
            rf"(?:{_I}{_NOT}|^(?:(?:unable|not able) to|cannot|not)) {_ADVERB}*{_KNOW}\b",
            rf"{_I}(?:{_NOT}|\bno\b|\black).{{0,60}}"
            rf"(?:\b{_INFORMATION}\b|\banything\b|{SOURCE}|{ANY_TEXT}| that\.?$)",
            rf"{_I}{_NOT} {_ADVERB}*(?:find|locate|provide)\b",
            r"^I(?:'m| am) (?:unsure|uncertain)\b",
            r"^(?:unknown|n/a|not (?:known|applicable))\W*$",
            rf"^(?:more|additional|further) {INFORMATION} (?:is|are|\w+ be) (?:needed|required)",
            # The source does not say. That "the results did not show" a thing is a finding.
            r"^(?!the (?:results?|data) \w+ ?n.t (?:show|confirm|reveal|suggest))"
            rf"(?:while |although )?{SOURCE}[\w ]{{0,14}}?{_NOT} "
            rf"{_ADVERB}*(?:{SAYS}|have|go|make)\b",
            rf"^{ANY_TEXT}(?: \w+){{0,3}}? (?:do|does|did) ?{_NOT} {_ADVERB}*{_TELL}",
            rf"^(?:it |they )?do(?:es)? ?{_NOT} {_ADVERB}*{_TELL}",
            rf"^(?:th\w+|such) {_DETAILS} (?:is|are|was) ?{_NOT} (?:available|given|provided)\W*$",
            rf"^(?:none|neither|nothing) (?:of|in) {SOURCE}",
            rf"^(?:nothing in {ANY_TEXT}|no (?:passage|source|document)s?) {SPEAKS}\b",
            rf"^{ANY_TEXT} (?:(?:is|are) silent|says? nothing|\w+ no (?:\w+ )?{_DETAILS})",
            rf"^there (?:is|are) no .{{0,60}}\b{any_of(TEXT_ONLY_PARTICIPLES)} in {SOURCE}",
            rf"^{SOURCE} (?:\w+ (?:no|nothing)|lacks?"
            r"|(?:is|are) (?:silent|unclear|insufficient))\b",
            rf"^(?:there(?:'s| is| are| was)(?: no|n't| not)|no|insufficient|not enough) "
            rf"(?:\w+ ){{0,2}}{_INFORMATION}\b(?= (?:about|on|of|in|to|regarding|is|are|was"
            r"|were|provided|given|available|found|that|as)\b|\W*$)",
            rf"(?:{_NOT}|^none|^nothing)(?: is)? {_ADVERB}*(?:{any_of(TEXT_ONLY_PARTICIPLES)}\W*$"
            rf"|(?:{SAYS}|available|found|clear) (?:\w+ )?(?:in|by|from) {SOURCE})",
            rf"{_NOT} {_ADVERB}*{any_of(TEXT_ONLY_PARTICIPLES)} (?:\w+ )?in {ANY_TEXT}",
            rf"^it(?:'s| is) (?:unclear|not (?:clear|{any_of(TEXT_ONLY_PARTICIPLES)})"
            r"|(?:difficult|hard|impossible|not possible) to (?:say|tell|determine|answer|know))\b",
        )
    )
)
_HELP = r"(?:questions?|help|assistance|clarification|information|details?|anything|more|further)"
_OFFER = pattern(
    r"^(?:(?:please|just|do) )*(?:let me\b|let us know|let's\b|tell me\b"
    r"|(?:feel free|do(?:n't| not) hesitate) to (?:ask|reach|let|tell|contact (?:me|us)))"
    r"|^(?:if|should) (?:you|there)\b.*\b"
    r"(?:let (?:me|us) know|(?:just|to) ask|reach out|I(?:'d|'ll| can| will| would))\b"
    rf"|^(?:I )?hope(?:fully)?\b.{{0,30}}\b(?:help|helps|helpful|useful|answers|clears|clarifies)\b"
    r"|^I(?:'d|'ll|'m| would| will| am| can| could) (?:be |also |\w+ly |more than )*"
    r"(?:(?:happy|glad|pleased|here|going) to"
    r"|help|assist|answer|explain|summari[sz]e|walk|do my best)\b"
    r"|^(?:happy|glad) to\b"
    r"|^(?:thanks|thank you) (?:\w+ ){0,2}for (?:your|\w+ing)\b"
    r"|^(?:I(?:'m| am) )?(?:\w+ )?sorry to hear\b"
    rf"|^I (?:would )?(?:need|require) (?:\w+ )?{_HELP}\b"
)
_ANSWER = rf"(?:the above|th[eio]se?|my) (?:\w+ )?{any_of(ANSWER_NOUNS)}s?"
_LENGTH = rf"(?:\w+ ){{0,2}}~?\d+[ -]{any_of(LENGTH_NOUNS)}s?"
_ABOUT_THE_TEXTS = pattern(
    rf"^(?:[(\[](?:total: )?|(?:{_ANSWER}|the summary) (?:is|has|contains) ){_LENGTH}"
    r"(?: long| in total| or less)?\W*$|^\W*(?:word|character) count\b"
    rf"|^(?:while )?{NAMES_A_TOPIC}|^(?:rather|instead) (?=\w+s ){SPEAKS} "
    rf"|^{_ANSWER} (?:should|will|can) help(?: you\b|\W*$)"
    rf"|^(?:{_ANSWER}|the (?:summary|answer)) (?:is|are|was) (?:\w+ )?based (?:\w+ )?on {SOURCE}"
    rf"|^{SOURCE} (?:is|are)(?:n't| not)? (?:\w+ly |most )?(?:un|ir)?(?:related|relevant)\b"
    rf"|\b(?:(?:is|are) {SPEAKS} in|(?:see|refer to|follow the \w+ in)) {SOURCE}"
    r"(?: for (?:\w+ )?\w+)?\W*$"
)
SIGN_OFF = pattern(
    r"(?:(?:best|kind|warm) )?regards,?|(?:yours )?sincerely,?|(?:thanks|cheers|best(?: wishes)?),"
)
_MANNERS = frozenset(map(stem, COURTESIES | INTERJECTIONS | GREETINGS | {"question", "request"}))
_ONLY_MANNERS = INTERJECTIONS | GREETINGS | {"sorry", "thank", "course", "problem", "bye"}


def is_remark(text: str) -> bool:
    return not text.strip() or is_about_the_texts(text) or _is_good_manners(text)


def is_about_the_texts(text: str) -> bool:
    """A refusal, an offer, or a word on the source or on the answer itself."""
    return bool(_REFUSAL.search(text) or _OFFER.match(text) or _ABOUT_THE_TEXTS.search(text))


def opens_with_courtesy(text: str) -> bool:
    return stem(Parse(text).lower[0]) in _MANNERS


def may_answer(text: str) -> bool:
    """ "Today" and "None" say nothing, until a question has asked when or how many."""
    is_brief = re.fullmatch(r"\w+(?: \w+){0,2}\.?", text) is not None
    return is_brief and _ONLY_MANNERS.isdisjoint(Parse(text).lower) and not is_about_the_texts(text)


def _is_good_manners(text: str) -> bool:
    parse = Parse(text)
    if parse.lower[0] in ("he", "she", "they", "it", "we"):
        return False
    others = [term for term in terms_of(text) if term.stem not in _MANNERS]
    if parse.lower[0] in GREETINGS:  # a name may follow
        return not any(term.word or term.is_value for term in others)
    # "The course starts today" is made of courteous words too.
    return not others and (parse.lower[0] != "the" or not parse.is_clause())
