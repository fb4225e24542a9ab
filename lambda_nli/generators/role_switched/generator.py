"""The role-switched generator: turns each kind of corpus into clause templates."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from lambda_nli.generators.corpora.conll import read_conll
from lambda_nli.generators.corpora.conll_srl import read_conll_srl
from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.framenet import read_framenet
from lambda_nli.generators.corpora.propbank import read_propbank
from lambda_nli.generators.corpora.propositions import Proposition
from lambda_nli.generators.corpora.qasrl import read_qasrl
from lambda_nli.generators.corpora.verbnet import read_verbnet
from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.generators.role_switched.extraction import extract_clause
from lambda_nli.generators.role_switched.from_names import two_person_propositions
from lambda_nli.generators.role_switched.from_text import text_templates
from lambda_nli.generators.role_switched.from_verbnet import verbnet_clauses
from lambda_nli.generators.role_switched.kinds import KINDS
from lambda_nli.generators.role_switched.template import ClauseTemplate, clause_templates
from lambda_nli.generators.templates import Source

__all__ = ["KINDS", "SOURCE_KINDS", "templates"]


def templates(source: Source, report: ReadReport) -> Iterator[ClauseTemplate]:
    return _READERS[source.kind](source.path, report)


def _from_verbnet(path: Path, report: ReadReport) -> Iterator[ClauseTemplate]:
    for frame in read_verbnet(path, report):
        for clause in verbnet_clauses(frame):
            yield from clause_templates(clause)


def _from_conll(path: Path, report: ReadReport) -> Iterator[ClauseTemplate]:
    for sentence in read_conll(path, report):
        yield from _from_propositions(two_person_propositions(sentence), shared=True)


def _from_propositions(
    propositions: Iterable[Proposition], shared: bool = False
) -> Iterator[ClauseTemplate]:
    """`shared` marks corpora whose sentences the NER-changed generator may read too."""
    for proposition in propositions:
        lemma = proposition.lemma or verbs.listed_lemma(proposition.words[proposition.verb]) or ""
        clause = extract_clause(replace(proposition, lemma=lemma))
        if clause and words.is_well_spelt(clause.own_words):
            sentence = " ".join(proposition.words) if shared else ""
            yield from clause_templates(clause, proposition.origin, sentence)


_READERS: dict[str, Callable[[Path, ReadReport], Iterator[ClauseTemplate]]] = {
    "verbnet": _from_verbnet,
    "propbank": lambda path, report: _from_propositions(read_propbank(path, report)),
    "qasrl": lambda path, report: _from_propositions(read_qasrl(path, report)),
    "conll-srl": lambda path, report: _from_propositions(read_conll_srl(path, report), shared=True),
    "conll": _from_conll,
    "framenet": lambda path, report: _from_propositions(read_framenet(path, report)),
    "text": text_templates,
}
SOURCE_KINDS = tuple(_READERS)
