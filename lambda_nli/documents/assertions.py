"""Tells what a sentence of an answer asserts from its greetings, offers, refusals and lead-ins."""

import re

from lambda_nli.documents.attributions import SAYS, SOURCE, any_of, without_attributions
from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.terms import stem, terms_of
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.discourse import (
    ANSWER_NOUNS,
    COURTESIES,
    GREETINGS,
    INTERJECTIONS,
    LENGTH_NOUNS,
    SOURCE_ADJECTIVES,
    SOURCE_NOUNS,
    TEXT_ONLY_PARTICIPLES,
)
from lambda_nli.text.english.function_words import AUXILIARIES, PREPOSITIONS, WH_WORDS
from lambda_nli.text.english.inflections import lemmas


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text.replace("'", "['’]"), re.IGNORECASE)


_NOT = r"(?:\bnot|n't|\bcannot|\bnever|\bunable to|\bfails? to)"
_ADVERB = r"(?:\w+ly |also |even |quite |able to |seem to |appear to |be )"
_INFORMATION = (
    r"(?:information|details?|data|mentions?|indication|reference|answer|context|advice|access"
    r"|knowledge|idea|way of knowing)"
)
_KNOW = (
    "(?:know|tell|say|answer|determine|confirm|verify|help|assist|comment|recall|sure|certain"
    "|aware)"
)
_I = r"^I\b(?:[\w ]|'){0,12}?"
_REFUSAL = _pattern(
    "|".join(
        (
            # The speaker does not know.
            rf"(?:{_I}{_NOT}|^(?:(?:unable|not able) to|cannot|not)) {_ADVERB}*{_KNOW}\b",
            rf"{_I}(?:{_NOT}|\bno\b|\black).{{0,60}}"
            rf"(?:\b{_INFORMATION}\b|\banything\b|{SOURCE}| that\.?$)",
            rf"{_I}{_NOT} {_ADVERB}*(?:find|locate|provide)\b",
            r"^I(?:'m| am) (?:unsure|uncertain)\b",
            # The source does not say.
            rf"^(?:while |although )?{SOURCE}[\w ]{{0,14}}?{_NOT} "
            rf"{_ADVERB}*(?:{SAYS}|have|go|make)\b",
            rf"^(?:none|neither|nothing) (?:of|in) {SOURCE}",
            rf"^{SOURCE} (?:\w+ (?:no|nothing)|lacks?"
            r"|(?:is|are) (?:silent|unclear|insufficient))\b",
            rf"^(?:there(?:'s| is| are| was)(?: no|n't| not)|no|insufficient|not enough) "
            rf"(?:\w+ ){{0,2}}{_INFORMATION}\b(?= (?:about|on|of|in|to|regarding|is|are|was"
            r"|were|provided|given|available|found|that|as)\b|\W*$)",
            rf"(?:{_NOT}|^none|^nothing)(?: is)? {_ADVERB}*(?:{any_of(TEXT_ONLY_PARTICIPLES)}\W*$"
            rf"|(?:{SAYS}|available|found|clear) (?:\w+ )?(?:in|by|from) {SOURCE})",
            rf"^it(?:'s| is) (?:unclear|not (?:clear|{any_of(TEXT_ONLY_PARTICIPLES)})"
            r"|(?:difficult|hard|impossible|not possible) to (?:say|tell|determine|answer|know))\b",
        )
    )
)
_HELP = r"(?:questions?|help|assistance|clarification|information|details?|anything|more|further)"
_OFFER = _pattern(
    r"^(?:(?:please|just|do) )*(?:let me\b|let us know|let's\b|tell me\b"
    r"|(?:feel free|do(?:n't| not) hesitate) to (?:ask|reach|let|tell|contact (?:me|us)))"
    r"|^(?:if|should) (?:you|there)\b.*\b"
    r"(?:let (?:me|us) know|(?:just|to) ask|reach out|I(?:'d|'ll| can| will| would))\b"
    rf"|^(?:I )?hope(?:fully)?\b.{{0,30}}\b(?:help|helps|helpful|useful|answers|clears|clarifies)\b"
    r"|^I(?:'d|'ll|'m| would| will| am| can| could) (?:be |also |\w+ly |more than )*"
    r"(?:(?:happy|glad|pleased|here|going) to|help|assist|explain|summari[sz]e|walk|do my best)\b"
    r"|^(?:happy|glad) to\b"
    r"|^(?:thanks|thank you) (?:\w+ ){0,2}for (?:your|asking|reaching|sharing)\b"
    rf"|^I (?:would )?(?:need|require) (?:\w+ )?{_HELP}\b"
)
# A sentence may go on from good manners to a fact.
_CLAUSE_BREAK = _pattern(
    r",? (?:but|although|though|because)(?: however)?,? |; (?:however, )?| [—–-] |—"
    r"|, (?:however,|yet|only that|and (?=(?:the|it|they|he|she|we|there)\b)) ?|, (?=which )"
)
_PRESENTS = _pattern(
    r"^(?:(?:here|below|above|the following)(?:'s| is| are)|I (?:have |'ve )?found|these are) "
)
_POINTS_AHEAD = _pattern(r"\b(?:the following|as follows|these|below|including)\b")
_TELLS_WHY = _pattern(r"\b(?:why|how|when|where|that) (?!(?:to|you|one|I|we|many|much)\b)")
_COUNT_OF_PARTS = _pattern(
    rf"\b\w+[ -](?:\w+ )?{any_of(ANSWER_NOUNS | LENGTH_NOUNS | {'reason'})}s?\b"
    rf"|\b{any_of(ANSWER_NOUNS | SOURCE_NOUNS | {'part'})}s? \d+"
)
_MANNERS = frozenset(map(stem, COURTESIES | INTERJECTIONS | GREETINGS | {"question", "request"}))
_ABOUT_TEXT = frozenset(
    map(stem, {*ANSWER_NOUNS, *SOURCE_NOUNS, *SOURCE_ADJECTIVES, "key", "main", "brief", "find"})
)


def asserted(wording: Wording) -> list[Wording]:
    """The whole sentence, or those of its clauses that say something of the world."""
    breaks = list(_CLAUSE_BREAK.finditer(wording.text))
    starts = [0, *(found.end() for found in breaks)]
    ends = [*(found.start() for found in breaks), len(wording.text)]
    clauses = [
        without_attributions(wording.cut(*span))[0] for span in zip(starts, ends, strict=True)
    ]
    kept = [at for at, clause in enumerate(clauses) if not _is_about_the_exchange(clause.text)]
    if len(kept) == len(clauses):
        return [wording]
    return [_with_its_noun(clauses[at], clauses[at - 1]) if at else clauses[0] for at in kept]


def fact_in_title(wording: Wording) -> Wording | None:
    """What a heading or a lead-in states, beside announcing what comes next."""
    wording = wording.cut(0, len(wording.text.rstrip(":. ")))
    if presenting := _PRESENTS.match(wording.text):
        wording = wording.cut(presenting.end())
    text = wording.text
    if not terms_of(text) or _is_about_the_exchange(text):
        return None
    parse = Parse(text.capitalize() if text.istitle() else text)
    if presenting or parse.lower[0] in WH_WORDS:
        why = _TELLS_WHY.search(parse.text)
        if why and _is_complete(Parse(parse.text[why.end() :])):
            return wording.cut(why.end())
        return wording if presenting and _has_amount(text) else None
    if _POINTS_AHEAD.search(text) or dangles(text):
        return wording if _has_amount(text) else None
    return wording if _is_complete(parse) or _has_amount(text) else None


def presents(text: str) -> bool:
    return _PRESENTS.match(text) is not None


def announced(wording: Wording) -> Wording | None:
    """A lead-in or a heading as the start of a sentence that each of its items ends."""
    wording = wording.cut(0, len(wording.text.rstrip(":. ")))
    if presenting := _PRESENTS.match(wording.text):
        wording = wording.cut(presenting.end())
    text = wording.text
    if all(term.stem in _ABOUT_TEXT for term in terms_of(text)) or _is_about_the_exchange(text):
        return None
    if ahead := _POINTS_AHEAD.search(text):
        opening = wording.cut(0, ahead.start())
        return opening if dangles(opening.text) or Parse(opening.text).is_clause() else None
    if dangles(text):
        return wording + " "
    is_about_answer = any(term.stem in _ABOUT_TEXT for term in terms_of(text)[:3])
    return None if is_about_answer or Parse(text).lower[0] in WH_WORDS else wording + ": "


def dangles(text: str) -> bool:
    """Whether it breaks off before its object, as "The plan includes" does."""
    parse = Parse(text)
    last = parse.lower[-1]
    if last in AUXILIARIES | PREPOSITIONS | {"that", "like"}:
        return True
    return parse.finite_verb() == len(parse.words) - 1 and _wants_object(last)


def _wants_object(verb: str) -> bool:
    lemma = lemmas(verb).get("verb")
    return lemma in (
        "include",
        "contain",
        "offer",
        "need",
        "require",
        "cover",
        "involve",
        "feature",
    )


def _is_complete(parse: Parse) -> bool:
    return parse.is_clause() and not dangles(parse.text) and parse.lower[0] not in WH_WORDS


def _has_amount(text: str) -> bool:
    """A sum, a share or a measure. A count of steps, a year or a version only labels a section."""
    counted = _COUNT_OF_PARTS.sub("", text)
    return re.search(r"[$€£¥₹]\d|\d ?%|: \D{0,3}\d|\d (?:million|billion)", counted) is not None


def _is_about_the_exchange(text: str) -> bool:
    if not text.strip() or _REFUSAL.search(text) or _OFFER.match(text):
        return True
    parse = Parse(text)
    if parse.lower[0] in ("he", "she", "they", "it", "we"):
        return False
    others = [term for term in terms_of(text) if term.stem not in _MANNERS]
    if parse.lower[0] in GREETINGS:  # a name may follow
        return not any(term.word or term.is_value for term in others)
    return not others and (parse.lower[0] != "the" or not parse.is_clause())


def _with_its_noun(clause: Wording, before: Wording) -> Wording:
    """ "the fee is $5", from "… the fee" and "which is $5"."""
    phrases = list(Parse(before.text).noun_phrases()) if before.text else []
    if not (clause.text.startswith("which ") and phrases):
        return clause
    noun = before.cut(phrases[-1].start, phrases[-1].end)
    return noun + clause.cut(len("which"))
