"""Runs both generators on one sentence, and files their pairs under the audit's kinds."""

import random
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Container, Iterable, Iterator
from dataclasses import dataclass
from pathlib import PurePath

from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.auditing.kinds import KINDS
from lambda_nli.generators import gazetteer
from lambda_nli.generators.corpora.sentences import AnnotatedSentence
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.ner_changed.generator import template_of
from lambda_nli.generators.role_switched.casting import choose_cast
from lambda_nli.generators.role_switched.extraction import party_arguments
from lambda_nli.generators.role_switched.from_parse import parsed_propositions
from lambda_nli.generators.role_switched.from_text import clauses_between
from lambda_nli.generators.role_switched.parties import Cast
from lambda_nli.generators.role_switched.template import ClauseTemplate
from lambda_nli.generators.splits import Split, stable_hash
from lambda_nli.generators.templates import GeneratedPair, Template

PAIRS_PER_SENTENCE_AND_KIND = 3
# One filling of a template can miss a kind by chance.
_FILLINGS = 2
_DRAWS = 1000
_FIRST_YEAR, _LAST_YEAR = 1985, 2025

_AUDIT_KIND = {generated: kind.name for kind in KINDS.values() for generated in kind.generated_as}
_FIRM_KIND = {
    f"{edit}{ending}": kind
    for edit in ("passive", "active", "cleft", "relative_clause", "phrase_fronted")
    for ending, kind in (
        ("", "organisations_reworded"),
        ("_roles_switched", "organisations_roles_switched"),
    )
}
_YEAR = re.compile(r"\b20\d\d\b")
_SPLIT_ORDINAL = re.compile(r"\w (?:st|nd|rd|th)\b")
_NAME = re.compile(r"\b[^\Wa-z\d]\w+")
_ACCENT = re.compile("[\u0300-\u036f]")
_WEEKDAY = re.compile("|".join(gazetteer.WEEKDAYS))


@dataclass(frozen=True, slots=True)
class Candidate:
    pair: GeneratedPair
    kind: str  # the audit's; the pair has the generator's
    sentence: str  # as it was written
    source: str


class AuditFillers(Fillers):
    """Draws the test split's names, which no generated training set holds, and recent years."""

    def __init__(self, rng: random.Random, banned_words: Container[str]) -> None:
        super().__init__(Split.TEST, rng)
        self._banned_words = banned_words

    def year(self, avoid: str = "") -> str:
        return self._fresh(lambda: str(self.rng.randint(_FIRST_YEAR, _LAST_YEAR)), avoid)

    def organisation(self, avoid: str = "") -> str:
        """Never a real firm, which a report would show colluding or being sued."""
        return f"{self.surname(avoid)} {self.rng.choice(self._names.firm_endings)}"

    def _fresh(self, draw: Callable[[], str], avoid: str) -> str:
        for _ in range(_DRAWS):
            if (name := super()._fresh(draw, avoid)).lower() not in self._banned_words:
                return name
        raise LambdaNliError(f"every name that could stand for {name} is banned")


def candidates_from(
    sentences: Iterable[AnnotatedSentence], seed: int, banned_words: Container[str] = ()
) -> Iterator[Candidate]:
    """From every usable sentence, whatever its split. No name is one of `banned_words`."""
    used: set[bytes] = set()
    for sentence in sentences:
        text, source = sentence.text, PurePath(sentence.origin).stem
        fillers = AuditFillers(random.Random(f"{seed} {text}"), banned_words)
        taken: Counter[tuple[str, str]] = Counter()
        for template in _templates(sentence):
            if (wording := stable_hash(template.wording)) in used:
                continue
            used.add(wording)
            for kind, pair in _filed_pairs(template, fillers):
                key = kind, pair.kind.name
                if taken[key] < PAIRS_PER_SENTENCE_AND_KIND and not has_a_fault(pair, text):
                    taken[key] += 1
                    yield Candidate(pair, kind, text, source)


def has_a_fault(pair: GeneratedPair, sentence: str) -> bool:
    """Whether the pair made of `sentence` reads badly, or is no fair test of a model."""
    text = f"{pair.premise} {pair.hypothesis}"
    latest_year = max([_LAST_YEAR, *map(int, _YEAR.findall(sentence))])
    return (
        _SPLIT_ORDINAL.search(text) is not None
        # "The plant closed in 2041"
        or any(int(year) > latest_year for year in _YEAR.findall(text))
        # "It shut on 5 March 1990 and reopened on Friday"
        or (pair.kind.name == "date_format" and _WEEKDAY.search(text) is not None)
        # "She treated 40 patients in March alone" does not say that she did so alone.
        or (pair.kind.name.startswith(("modifier_dropped", "phrase_fronted")) and " alone" in text)
        # No kind that changes the meaning adds this phrase, so it would give the label away.
        or (pair.kind.name == "symmetric_swapped" and ", according to" in text)
        or _differ_in_accents_alone(set(_NAME.findall(text)))
    )


def _differ_in_accents_alone(names: set[str]) -> bool:
    """Many tokenizers cannot tell Jonas from Jonáš, and many readers would not."""
    return len({_ACCENT.sub("", unicodedata.normalize("NFD", name)) for name in names}) < len(names)


def _templates(sentence: AnnotatedSentence) -> Iterator[Template]:
    if template := template_of(sentence):
        yield template
    for proposition in parsed_propositions(sentence):
        parties = party_arguments(proposition)[:2]
        if len(parties) < 2:
            continue
        for clause in clauses_between(proposition, parties):
            if cast := choose_cast(sentence, parties, clause):
                # In one tense only, since "Ana sues Bo in March" reads like a headline.
                yield ClauseTemplate(clause, Split.TEST, cast)
                break


def _filed_pairs(template: Template, fillers: Fillers) -> Iterator[tuple[str, GeneratedPair]]:
    """A clause between firms can serve under its edit's own kind, or under the firms' kind."""
    between_firms = isinstance(template, ClauseTemplate) and template.cast is Cast.ORGANISATIONS
    tables = (_AUDIT_KIND, _FIRM_KIND) if between_firms else (_AUDIT_KIND,)
    for _ in range(_FILLINGS):
        for pair in template.pairs(fillers, controls=True):
            if kinds := [table[pair.kind.name] for table in tables if pair.kind.name in table]:
                yield fillers.rng.choice(kinds), pair
