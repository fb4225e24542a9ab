"""Finds what a sentence, a heading or a lead-in of an answer asserts."""

import re
from itertools import groupby

from lambda_nli.documents.attributions import any_of, without_attributions
from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.remarks import (
    is_about_the_texts,
    is_remark,
    opens_with_courtesy,
    pattern,
)
from lambda_nli.documents.terms import stem, terms_of
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.discourse import (
    ANSWER_NOUNS,
    LENGTH_NOUNS,
    SOURCE_ADJECTIVES,
    SOURCE_NOUNS,
)
from lambda_nli.text.english.function_words import AUXILIARIES, PREPOSITIONS, WH_WORDS
from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.word_lists import word_set

# A sentence may go on from good manners to a fact.
_CLAUSE_BREAK = pattern(
    r",? (?:but|although|though|because)(?: however)?,? |; (?:however, )?| [—–-] |—"
    r"|, (?:however,|yet\b|so\b(?! that)|only that|and (?=(?:the|it|they|he|she|we|there)\b)) ?"
    r"|, (?=which )"
)
_PRESENTS = pattern(
    r"^(?:(?:here|below|above|the following)(?:'s| is| are)|I (?:have |'ve )?found|these are) "
)
_POINTS_AHEAD = pattern(r"\b(?:the following|as follows|these|below|including)\b")
# "The plant closed in 1990 for these reasons"
_POINTER_AT_END = pattern(
    r",? (?:(?:for|because of|due to|with|by \w+ing) (?:the following|these)(?: \w+){0,2}"
    r"|including(?: the following)?)$"
)
_WHOLE_SENTENCES = pattern(r" (?:\w+ )?(?:steps|instructions|tips|methods?|reasons)\b")
_TELLS_WHY = pattern(
    r"\b(?:why|how|when|where|that) (?!(?:to|you|one|I|we|many|much|well|long|often)\b)"
)
_BRACKETS = re.compile(r" ?\(([^()]+)\)")
_STEP_NUMBERS = pattern(r"(?<=\brepeat )steps? \d+(?:(?:, |,? and | to | through |[-–])\d+)*")
_COUNT_OF_PARTS = pattern(
    rf"\b\w+[ -](?:\w+ )?{any_of(ANSWER_NOUNS | LENGTH_NOUNS | {'reason'})}s?\b"
    rf"|\b{any_of(ANSWER_NOUNS | SOURCE_NOUNS | {'part'})}s? \d+"
)
_TAKE_LISTS = word_set("contain cover feature include involve need offer require")
_ABOUT_TEXT = frozenset(
    map(stem, {*ANSWER_NOUNS, *SOURCE_NOUNS, *SOURCE_ADJECTIVES, "key", "main", "brief", "find"})
)


def asserted(wording: Wording) -> list[Wording]:
    """The whole sentence, or those of its clauses that say something of the world."""
    wording = wording.sub(_STEP_NUMBERS, "the steps")
    asides = (found for found in _BRACKETS.finditer(wording.text) if is_about_the_texts(found[1]))
    wording = wording.edited((*aside.span(), "") for aside in asides)
    breaks = list(_CLAUSE_BREAK.finditer(wording.text))
    starts = [0, *(found.end() for found in breaks)]
    ends = [*(found.start() for found in breaks), len(wording.text)]

    def clauses(first: int, last: int) -> Wording:
        return without_attributions(wording.cut(starts[first], ends[last]))[0]

    def is_kept(at: int) -> bool:
        text = clauses(at, at).text
        # Past the first clause, ", and the US" is the end of a list, for all its light words.
        may_be_manners = at == 0 or not text or opens_with_courtesy(text)
        return not (is_remark(text) if may_be_manners else is_about_the_texts(text))

    runs = [list(run) for kept, run in groupby(range(len(starts)), is_kept) if kept]
    return [
        _with_its_noun(clauses(at, run[-1]), clauses(at - 1, at - 1))
        if (at := run[0])
        else clauses(0, run[-1])
        for run in runs
    ]


def fact_in_title(wording: Wording) -> Wording | None:
    """What a heading or a lead-in states, beside announcing what comes next."""
    wording = wording.cut(0, len(wording.text.rstrip(":. ")))
    if presenting := _PRESENTS.match(wording.text):
        wording = wording.cut(presenting.end())
    text = wording.text
    if not terms_of(text) or is_remark(text):
        return None
    parse = Parse(text.capitalize() if text.istitle() else text)
    if presenting or parse.lower[0] in WH_WORDS:
        why = _TELLS_WHY.search(parse.text)
        if why and _is_complete(Parse(parse.text[why.end() :])):
            return wording.cut(why.end())
        return wording if presenting and _has_amount(text) else None
    if (aside := _POINTER_AT_END.search(text)) and not _has_amount(text):
        fact = wording.cut(0, aside.start())
        is_particular = any(term.word is None for term in terms_of(fact.text))
        return fact if is_particular and _is_complete(Parse(fact.text)) else None
    if _POINTS_AHEAD.search(text) or dangles(text):
        return wording if _has_amount(text) else None
    return wording if _is_complete(parse) or _has_amount(text) else None


def announced(wording: Wording) -> Wording | None:
    """A lead-in or a heading as the start of a sentence that each of its items ends."""
    wording = wording.cut(0, len(wording.text.rstrip(":. ")))
    if presenting := _PRESENTS.match(wording.text):
        wording = wording.cut(presenting.end())
    text = wording.text
    if all(term.stem in _ABOUT_TEXT for term in terms_of(text)) or is_remark(text):
        return None
    if ahead := _POINTS_AHEAD.search(text):
        opening = wording.cut(0, ahead.start())
        if _WHOLE_SENTENCES.match(text, ahead.end()):
            return None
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
    return parse.finite_verb() == len(parse.words) - 1 and lemmas(last).get("verb") in _TAKE_LISTS


def _is_complete(parse: Parse) -> bool:
    return parse.is_clause() and not dangles(parse.text) and parse.lower[0] not in WH_WORDS


def _has_amount(text: str) -> bool:
    """A sum, a share or a measure. A count of steps, a year or a version only labels a section."""
    counted = _COUNT_OF_PARTS.sub("", text)
    return re.search(r"[$€£¥₹]\d|\d ?%|: \D{0,3}\d|\d (?:million|billion)", counted) is not None


def _with_its_noun(clause: Wording, before: Wording) -> Wording:
    """ "the fee is $5", from "… the fee" and "which is $5"."""
    phrases = list(Parse(before.text).noun_phrases()) if before.text else []
    if not (clause.text.startswith("which ") and phrases):
        return clause
    noun = before.cut(phrases[-1].start, phrases[-1].end)
    return noun + clause.cut(len("which"))
