"""Clause templates from the user's own text, for verbs whose direction is known."""

import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.propositions import Argument, Proposition
from lambda_nli.generators.corpora.sentences import AnnotatedSentence
from lambda_nli.generators.corpora.text import read_text
from lambda_nli.generators.fillers import has_held_out_name
from lambda_nli.generators.role_switched import verbs
from lambda_nli.generators.role_switched.casting import choose_cast
from lambda_nli.generators.role_switched.clauses import Clause
from lambda_nli.generators.role_switched.extraction import extract_clause, party_arguments
from lambda_nli.generators.role_switched.from_parse import parsed_propositions
from lambda_nli.generators.role_switched.template import ClauseTemplate, clause_templates

logger = logging.getLogger(__name__)

_VERBS_NAMED = 30


def text_templates(path: Path, report: ReadReport) -> Iterator[ClauseTemplate]:
    left_out: Counter[str] = Counter()
    for sentence in read_text(path, report):
        for proposition in parsed_propositions(sentence):
            parties = party_arguments(proposition)[:2]
            if len(parties) < 2:
                continue
            if clauses := clauses_between(proposition, parties):
                yield from _fullest_templates(sentence, parties, clauses)
            elif proposition.lemma != "be" and not verbs.is_usable_in_text(proposition.lemma):
                left_out[proposition.words[proposition.verb].lower()] += 1
    if left_out:
        named = ", ".join(verb for verb, _ in left_out.most_common(_VERBS_NAMED))
        more = " and others" if len(left_out) > _VERBS_NAMED else ""
        message = "%s: left out %d verb(s) not known to be directed: %s%s"
        logger.warning(message, path, len(left_out), named, more)


def clauses_between(proposition: Proposition, parties: Sequence[Argument]) -> list[Clause]:
    """The whole clause, and the clause cut short after its second party."""
    end = max(parties[-1].end, proposition.verb + 1)
    kept = tuple(a for a in proposition.arguments if parties[0].start <= a.start and a.end <= end)
    short = replace(proposition, words=proposition.words[:end], arguments=kept)
    further = verbs.text_patterns(proposition.lemma)
    found = (extract_clause(each, further_patterns=further) for each in (proposition, short))
    return [clause for clause in found if clause and _has_a_sure_label(clause)]


def _has_a_sure_label(clause: Clause) -> bool:
    return bool(clause.link) or clause.symmetric or not verbs.is_undirected(clause.verb)


def _fullest_templates(
    sentence: AnnotatedSentence, parties: Sequence[Argument], clauses: Sequence[Clause]
) -> list[ClauseTemplate]:
    """Those of the first clause whose own words the verb's split may see."""
    for clause in clauses:
        cast = choose_cast(sentence, parties, clause)
        if cast is None:
            continue
        found = list(clause_templates(clause, sentence.origin, sentence.text, cast))
        if found and not has_held_out_name(" ".join(clause.own_words), found[0].split):
            return found
    return []
