"""Turns an answer into claims, each worded so that it can be checked on its own."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from os import PathLike
from typing import NamedTuple

from lambda_nli.data.pairs import MAX_SENTENCE_CHARS, BadRowError, clean_sentence
from lambda_nli.documents.assertions import announced, asserted, fact_in_title
from lambda_nli.documents.attributions import Citation, any_of, without_attributions
from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.references import SENTENCES_BACK, Reference, find_reference
from lambda_nli.documents.source import Excerpt, SourceText, read_answer
from lambda_nli.documents.statements import is_yes_no_question, statement_of
from lambda_nli.documents.terms import terms_of
from lambda_nli.documents.units import Unit, UnitKind, Wording
from lambda_nli.errors import LambdaNliError
from lambda_nli.text.english.discourse import NO, YES

Claims = str | PathLike[str] | Iterable[str]

_YES_OR_NO = re.compile(rf"({any_of(YES | NO)})(?:\W*$| ?[,;:!.–—-]+ )", re.IGNORECASE)
# "Yes" to one of these says nothing of the source.
_ASKS_THE_SPEAKER = re.compile(
    r"\w+ you (?:\w+ )?(?:know|tell|explain|help|heard?|like|think|been|see|seen|want)\b", re.I
)
_LABEL = re.compile(r"([^:.!?]{1,60}): (?=\S)")
_ENDS_AS_QUESTION = re.compile(r"\?[\s)!]*$")
_HOLDS_A_FACT = re.compile(r"did you know\b|.*, (?:right|\w+n['’]t \w+)\?$", re.IGNORECASE)


class Statement(NamedTuple):
    wording: Wording
    reference: Reference | None = None
    title: Wording | None = None
    """The heading or label that it stands under."""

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
    if question is not None:
        question = " ".join(clean_sentence(question, "question").split())
    if isinstance(given, str | PathLike):
        return claims_of(read_answer(given, encoding=encoding), question)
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


def claims_of(answer: SourceText, question: str | None) -> list[Claim]:
    claims: list[Claim] = []
    earlier = [question] if question else []
    for at, unit in enumerate(answer.units):
        excerpt = answer.excerpt(unit.start, unit.end)
        if unit.kind is UnitKind.CODE:
            claims.append(Claim(excerpt))
            continue
        refuse_if_longer(unit.wording.text, MAX_SENTENCE_CHARS)
        wording, citations = without_attributions(unit.wording)
        # A question is answered by the first thing that is asserted.
        is_first = not any(claim.statements for claim in claims[-3:]) and at < 4
        asked = question if is_first else None
        replies, wording = _split_reply(wording, asked)
        statements = [*replies, *_statements(unit, wording, asked, earlier)]
        claims.append(Claim(excerpt, tuple(statements), tuple(citations)))
        if unit.kind is UnitKind.HEADING:
            earlier = []
        earlier = [*(s.wording.text for s in statements[-1:]), *earlier[:SENTENCES_BACK]]
    if not any(claim.statements for claim in claims):
        return [Claim(c.excerpt, lacks_question=_is_bare_reply(c.excerpt.text)) for c in claims]
    return claims


def refuse_if_longer(claim: str, limit: int) -> None:
    if len(claim) > limit:
        raise LambdaNliError(
            f'the sentence that begins "{" ".join(claim[:50].split())}" is too long for this '
            f"model, at {len(claim):,} characters; break it up"
        )


def listed_claim(text: str, question: str | None) -> Claim:
    """The caller says that it is a claim, so it is never taken for good manners."""
    whole = Wording.verbatim(text, 0, len(text))
    wording, citations = without_attributions(whole)
    replies, rest = _split_reply(wording if wording.text.strip() else whole, question)
    if rest.text.strip():
        replies.append(Statement(_as_answer(rest, None if replies else question)))
    excerpt = Excerpt(text, 0, len(text), 1)
    return Claim(excerpt, tuple(replies), tuple(citations), lacks_question=not replies)


def _is_bare_reply(text: str) -> bool:
    return _YES_OR_NO.fullmatch(text) is not None


def _split_reply(wording: Wording, question: str | None) -> tuple[list[Statement], Wording]:
    """What an opening "Yes" or "No" says, and the rest of the sentence."""
    reply = _YES_OR_NO.match(wording.text)
    if reply is None:
        return [], wording
    rest = without_attributions(wording.cut(reply.end()))[0]
    if not question or not is_yes_no_question(question) or _ASKS_THE_SPEAKER.match(question):
        return [], rest
    statement = statement_of(question, "yes" if reply[1].lower() in YES else "no")
    # "No, it does not." adds nothing to its "No".
    rest = rest if terms_of(rest.text) else Wording([])
    return [Statement(wording.cut(0, reply.end(1)).reworded(statement))], rest


def _statements(
    unit: Unit, wording: Wording, question: str | None, earlier: Sequence[str]
) -> Iterator[Statement]:
    text = wording.text
    if not text or _ENDS_AS_QUESTION.search(text) and not _HOLDS_A_FACT.match(unit.wording.text):
        return
    lead_in = announced(without_attributions(unit.context[-1].wording)[0]) if unit.context else None
    title = lead_in if lead_in and lead_in.text.endswith(": ") else None
    if unit.kind is UnitKind.HEADING or text.endswith(":"):
        facts = list(filter(None, [fact_in_title(wording)]))
    elif unit.is_item and lead_in and _is_fragment(text):
        facts = [lead_in + part for part in asserted(wording)]
        title = None
    else:
        label, wording = _split_label(wording)
        title, earlier = (label, []) if label else (title, earlier)
        facts = [_as_answer(part, question) for part in asserted(wording)]
    if title and not title.text.endswith(": "):
        title += ": "
    for fact in facts:
        reference = find_reference(fact.text, earlier, title.text[:-2] if title else None)
        yield Statement(fact, reference, title)


def _split_label(wording: Wording) -> tuple[Wording | None, Wording]:
    """ "Rest: Sleep for eight hours." says no more than its second half."""
    labelled = _LABEL.match(wording.text)
    if not labelled or Parse(labelled[1]).is_clause():
        return None, wording
    rest = without_attributions(wording.cut(labelled.end()))[0]
    if not rest.text or _is_fragment(rest.text):
        return None, wording
    return wording.cut(0, labelled.end(1)), rest


def _as_answer(wording: Wording, question: str | None) -> Wording:
    """A short answer is judged as the statement that it makes with its question."""
    if question is None or not _is_short_answer(wording.text):
        return wording
    statement = statement_of(question, wording.text)
    phrase = wording.cut(0, len(wording.text.rstrip(".! ")))
    at = statement.lower().rfind(phrase.text.lower())
    if at < 0:
        return wording.reworded(statement)
    return Wording.of(statement[:at], phrase, statement[at + len(phrase.text) :])


def _is_short_answer(text: str) -> bool:
    parse = Parse(text)
    return len(parse.words) < 12 and parse.finite_verb() is None and not parse.opens_with_verb()


def _is_fragment(text: str) -> bool:
    parse = Parse(text)
    return not parse.is_clause() and not parse.opens_with_verb() and len(parse.words) < 12
