"""Makes a template of each usable sentence of a corpus."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from lambda_nli.generators.corpora.amr import read_amr
from lambda_nli.generators.corpora.babi import read_babi
from lambda_nli.generators.corpora.conll import read_conll
from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.gmb import read_gmb
from lambda_nli.generators.corpora.sentences import AnnotatedSentence
from lambda_nli.generators.corpora.text import read_text
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.ner_changed.changes import thesis_pairs
from lambda_nli.generators.ner_changed.controls import control_pairs
from lambda_nli.generators.ner_changed.kinds import KINDS
from lambda_nli.generators.ner_changed.screening import screened_words
from lambda_nli.generators.ner_changed.values import ValueSampler
from lambda_nli.generators.ner_changed.words import NAMES, Slot, Words, render, slots_of
from lambda_nli.generators.splits import Split, split_of_sentence
from lambda_nli.generators.templates import GeneratedPair, Source

__all__ = ["KINDS", "SOURCE_KINDS", "template_of", "templates"]

_READERS: dict[str, Callable[[Path, ReadReport], Iterator[AnnotatedSentence]]] = {
    "babi": read_babi,
    "amr": read_amr,
    "conll": read_conll,
    "gmb": read_gmb,
    "text": read_text,
}
SOURCE_KINDS = tuple(_READERS)
# The smallest split has few countries, and a sentence needs one more than it holds.
_MAX_NAMES = 8


@dataclass(frozen=True)
class EntityTemplate:
    words: Words
    wording: str
    split: Split

    def pairs(self, fillers: Fillers, controls: bool) -> Iterator[GeneratedPair]:
        make_pairs = control_pairs if controls else thesis_pairs
        return make_pairs(self.words, ValueSampler(fillers, self.wording))


def templates(source: Source, report: ReadReport) -> Iterator[EntityTemplate]:
    for sentence in _READERS[source.kind](source.path, report):
        if template := template_of(sentence):
            yield template


def template_of(sentence: AnnotatedSentence) -> EntityTemplate | None:
    words = screened_words(sentence)
    if words is None:
        return None
    slots = slots_of(words)
    names = [slot for slot in slots if slot.type in NAMES]
    split = split_of_sentence(sentence.text, sentence.origin)
    if len(names) > _MAX_NAMES or split is None:
        return None
    placeholders = {slot: _placeholder(slot, number) for number, slot in enumerate(names, start=1)}
    return EntityTemplate(words, render(words, placeholders), split)


def _placeholder(slot: Slot, number: int) -> str:
    traits = (slot.type, slot.form, slot.gender, str(number))
    return "_".join(trait for trait in traits if trait).upper()
