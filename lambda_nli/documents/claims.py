"""Turns an answer into claims, each worded so that it can be checked on its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from os import PathLike
from typing import NamedTuple

from lambda_nli.data.pairs import MAX_SENTENCE_CHARS, BadRowError, clean_sentence
from lambda_nli.documents.assertions import announced, asserted, fact_in_title
from lambda_nli.documents.attributions import (
    Citation,
    any_of,
    with_source_named,
    without_attributions,
)
from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.references import SENTENCES_BACK, Reference, find_reference
from lambda_nli.documents.remarks import SIGN_OFF, may_answer
from lambda_nli.documents.short_answers import is_short_answer, with_question
from lambda_nli.documents.source import Excerpt, SourceText, read_answer
from lambda_nli.documents.statements import is_yes_no_question, statement_of
from lambda_nli.documents.terms import terms_of
from lambda_nli.documents.units import Unit, UnitKind, Wording
from lambda_nli.errors import LambdaNliError
from lambda_nli.text.english.dates import MONTHS, WEEKDAYS
from lambda_nli.text.english.discourse import NO, YES
from lambda_nli.text.english.function_words import AUXILIARIES, FUNCTION_WORDS
from lambda_nli.text.english.inflections import lemmas, verb_tags

Claims = str | PathLike[str] | Iterable[str]

_YES_OR_NO = re.compile(
    rf"(?!correct it)({any_of(YES | NO)})"
    r"(?:\W*$| ?[,;:!.–—-]+ | (?=(?:I|you|he|she|it|we|they|there)\b))",
    re.IGNORECASE,
)
# "Yes" to one of these says nothing of the source.
_ASKS_THE_SPEAKER = re.compile(
    r"\w+ you (?:\w+ )?(?:know|tell|explain|help|heard?|like|think|been|see|seen|want)\b", re.I
)
# All but the last sentence of "I lost my card. Can I get another?"
_LEADS_UP = re.compile(rf"^(?:Q|.*\w)[.!:] (?={any_of(map(str.title, AUXILIARIES))} )")
_SPEAKER_AGREES = re.compile(r"I (?:do|did|am|have)\b\S{0,3}(?: not)?\W*$", re.IGNORECASE)
_LABEL = re.compile(r'([^:.!?"“]{1,60}): (?=\S)')
# A date or a sum in a label is part of the claim. The number of "Option 2" is not.
_VALUE_IN_LABEL = re.compile(
    rf"\d{{3}}|[$€£¥₹]\d|\d ?%|^\d|\b{any_of(map(str.title, MONTHS + WEEKDAYS))}\b"
)
# Over items such as "Relieves stress".
_WHAT_IT_DOES = re.compile(
    r"\b(?:benefits|(?:dis)?advantages|drawbacks|effects|features|functions|pros|cons) of (.+): $",
    re.IGNORECASE,
)
_THINKING = re.compile(r"\s*<(think(?:ing)?)>.*?</\1>", re.DOTALL)
# Before anything else, these only agree to answer.
_AFFIRMS = re.compile(r"(?:absolutely|certainly|definitely|of course)\W*", re.IGNORECASE)
_SIGNATURE = re.compile(r"[A-Z][^\d\s:]*(?: [^\d\s:]+){0,3}(?<![.!])")
_BIBLIOGRAPHY = re.compile(r"(?:sources?|references?|citations?)(?: used)?:?", re.IGNORECASE)
_ENDS_AS_QUESTION = re.compile(r"\?[\s)!]*$")
_HOLDS_A_FACT = re.compile(r"did you know\b|.*, (?:right|\w+n['’]t \w+)\?$", re.IGNORECASE)


class Statement(NamedTuple):
    wording: Wording
    reference: Reference | None = None
    title: Wording | None = None
    """The heading or label that it stands under."""
    answer_length: int = 1
    """How many statements stand or fall with it, as one answer."""

    @property
    def is_bare(self) -> bool:
        """A name or a value alone, which says only that the source has it."""
        parse = Parse(self.wording.text)
        is_named = all(word[0].isupper() or not word.isalpha() for word in parse.words)
        return is_named and self.title is None and len(parse.words) < 8 and ":" not in parse.words


@dataclass(frozen=True)
class Claim:
    excerpt: Excerpt
    statements: tuple[Statement, ...] = ()
    """All must hold. There are none in what is not a claim."""
    citations: tuple[Citation, ...] = ()
    lacks_question: bool = False
    """A bare "Yes." that nothing can support."""


def read_claims(given: Claims, question: str | None, encoding: str | None = None) -> list[Claim]:
    """A claim for each sentence of a text or a file, or for each item of a list."""
    question = plain_question(question)
    if isinstance(given, str | PathLike):
        return _as_one_answer(claims_of(read_answer(given, encoding=encoding), question))
    if isinstance(given, bytes | Mapping) or not isinstance(given, Iterable):
        raise LambdaNliError(
            f"give the claims as text, a Path or a list, not {type(given).__name__}"
        )
    claims = []
    for index, text in enumerate(given):
        try:
            clean_sentence(text, "claim")
        except BadRowError as error:
            raise LambdaNliError(f"claims[{index}]: {error}") from None
        claims.append(listed_claim(text, question))
    if not claims:
        raise LambdaNliError("there is no claim to check")
    return claims


def _as_one_answer(claims: Sequence[Claim]) -> list[Claim]:
    length = sum(len(claim.statements) for claim in claims)
    return [
        replace(claim, statements=tuple(s._replace(answer_length=length) for s in claim.statements))
        for claim in claims
    ]


def plain_question(question: str | None) -> str | None:
    return None if question is None else " ".join(clean_sentence(question, "question").split())


def claims_of(answer: SourceText, question: str | None) -> list[Claim]:
    claims: list[Claim] = []
    earlier = [question] if question else []
    before, apparatus = "", set(_apparatus(answer))
    for at, unit in enumerate(answer.units):
        excerpt = answer.excerpt(unit.start, unit.end)
        if unit.kind is UnitKind.CODE or unit in apparatus:
            claims.append(Claim(excerpt))
            continue
        refuse_if_longer(unit.wording.text, MAX_SENTENCE_CHARS)
        wording = with_source_named(unit.wording, before)
        before = wording.text
        wording, citations = without_attributions(wording)
        if citations and not wording.text.strip(" .") and claims and claims[-1].statements:
            # A citation after the full stop belongs to the sentence before it.
            cited = claims.pop()
            excerpt = answer.excerpt(cited.excerpt.start, unit.end)
            claims.append(Claim(excerpt, cited.statements, (*cited.citations, *citations)))
            continue
        # A question is answered by the first thing that is asserted.
        is_first = not any(claim.statements for claim in claims[-3:]) and at < 4
        asked = question if is_first else None
        replies, wording = _split_reply(wording, asked)
        statements = [*replies, *_statements(unit, wording, asked, earlier)]
        claims.append(Claim(excerpt, tuple(statements), tuple(citations)))
        if unit.kind is UnitKind.HEADING:
            earlier = []
        earlier = [*(s.wording.text for s in statements[-1:]), *earlier[:SENTENCES_BACK]]
    if any(claim.statements for claim in claims):
        return claims
    only = answer.units[0].wording
    if question and len(claims) == 1 and not _is_bare_reply(only.text):
        if may_answer(only.text):
            return [Claim(claims[0].excerpt, (Statement(with_question(only, question)),))]
        if _AFFIRMS.fullmatch(only.text):
            return [
                Claim(claims[0].excerpt, tuple(_split_reply(only.reworded("yes"), question)[0]))
            ]
    return [Claim(c.excerpt, lacks_question=_is_bare_reply(c.excerpt.text)) for c in claims]


def _apparatus(answer: SourceText) -> Iterator[Unit]:
    """A model's thinking aloud, a list of sources, and the signature under a letter."""
    thought = _THINKING.match(answer.text)
    is_signed = False
    for unit in answer.units:
        is_cited = unit.context and _BIBLIOGRAPHY.fullmatch(unit.context[-1].wording.text)
        is_listed = unit.is_item or "[" in answer.text[unit.start : unit.end]
        is_signed = is_signed and _SIGNATURE.fullmatch(unit.wording.text) is not None
        is_signed = is_signed or SIGN_OFF.fullmatch(unit.wording.text) is not None
        if is_signed or is_cited and is_listed or thought and unit.end <= thought.end():
            yield unit


def refuse_if_longer(claim: str, limit: int) -> None:
    if len(claim) > limit:
        raise LambdaNliError(
            f'the sentence that begins "{" ".join(claim[:50].split())}" is too long for this '
            f"model, at {len(claim):,} characters; break it up"
        )


def listed_claim(text: str, question: str | None, *, is_answer: bool = False) -> Claim:
    """The caller says that it is a claim, so it is never taken for good manners.

    With `is_answer`, even a whole sentence is read with the question.
    """
    whole = Wording.verbatim(text, 0, len(text))
    wording, citations = without_attributions(whole)
    replies, rest = _split_reply(wording if wording.text.strip() else whole, question)
    if rest.text.strip():
        if question and not replies and (is_answer or is_short_answer(rest.text, question)):
            rest = with_question(rest, question)
        replies.append(Statement(rest))
    excerpt = Excerpt(text, 0, len(text), 1)
    return Claim(excerpt, tuple(replies), tuple(citations), lacks_question=not replies)


def _is_bare_reply(text: str) -> bool:
    reply = _YES_OR_NO.match(text)
    return reply is not None and not terms_of(text[reply.end() :])


def _split_reply(wording: Wording, question: str | None) -> tuple[list[Statement], Wording]:
    """What an opening "Yes" or "No" says, and the rest of the sentence."""
    reply = _YES_OR_NO.match(wording.text)
    if reply is None:
        return [], wording
    rest = without_attributions(wording.cut(reply.end()))[0]
    question = question and _LEADS_UP.sub("", question)
    is_of_speaker = _ASKS_THE_SPEAKER.match(question or "") or _SPEAKER_AGREES.match(rest.text)
    # "No, it does not." adds nothing to its "No".
    rest = rest if terms_of(rest.text) else Wording([])
    if not question or is_of_speaker or not is_yes_no_question(question):
        return [], rest
    statement = statement_of(question, "yes" if reply[1].lower() in YES else "no")
    return [Statement(wording.cut(0, reply.end(1)).reworded(statement))], rest


def _statements(
    unit: Unit, wording: Wording, question: str | None, earlier: Sequence[str]
) -> Iterator[Statement]:
    text = wording.text
    if not text or _ENDS_AS_QUESTION.search(text) and not _HOLDS_A_FACT.match(unit.wording.text):
        return
    lead_in = announced(without_attributions(unit.context[-1].wording)[0]) if unit.context else None
    title = lead_in if lead_in and lead_in.text.endswith(": ") else None
    question = None if unit.is_item and lead_in else question
    if unit.kind is UnitKind.HEADING or text.endswith(":"):
        facts = list(filter(None, [fact_in_title(wording)]))
    elif title and (topic := _WHAT_IT_DOES.search(title.text)) and _lacks_subject(text):
        subject = title.cut(*topic.span(1))
        facts, title = [subject + " " + _uncapitalised(part) for part in asserted(wording)], None
    elif unit.is_item and lead_in and _is_fragment(text):
        facts = [lead_in + (part if title else _uncapitalised(part)) for part in asserted(wording)]
        title = None
    else:
        label, wording = _split_label(wording)
        title, earlier = (label, []) if label else (title, earlier)
        facts = asserted(wording)
        if question and facts and is_short_answer(facts[0].text, question):
            facts[0] = with_question(facts[0], question)
    if title and not title.text.endswith(": "):
        title += ": "
    for fact in facts:
        reference = find_reference(fact.text, earlier, title.text[:-2] if title else None)
        yield Statement(fact, reference, title)


def _split_label(wording: Wording) -> tuple[Wording | None, Wording]:
    """ "Rest: Sleep for eight hours." says no more than its second half."""
    labelled = _LABEL.match(wording.text)
    if not labelled or _VALUE_IN_LABEL.search(labelled[1]) or Parse(labelled[1]).is_clause():
        return None, wording
    rest = without_attributions(wording.cut(labelled.end()))[0]
    if not rest.text or _is_fragment(rest.text):
        return None, wording
    return wording.cut(0, labelled.end(1)), rest


def _uncapitalised(item: Wording) -> Wording:
    """Within a sentence, a model takes a word with a capital for a name."""
    first, *others = Parse(item.text).words
    is_common = first.istitle() and lemmas(first.lower()) and "".join(others[:1]).islower()
    return item.edited([(0, 1, item.text[0].lower())]) if is_common else item


def _lacks_subject(text: str) -> bool:
    """A plural noun looks the same as such a verb, but takes no object."""
    parse = Parse(text)
    if "VBZ" not in verb_tags(parse.lower[0]) or len(parse.words) < 2 or parse.is_clause():
        return False
    return (
        parse.opens_with_verb() or parse.words[1].islower() and parse.words[1] not in FUNCTION_WORDS
    )


def _is_fragment(text: str) -> bool:
    parse = Parse(text)
    return not parse.is_clause() and not parse.opens_with_verb() and len(parse.words) < 12
