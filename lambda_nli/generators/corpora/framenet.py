"""Reads the verbs annotated in FrameNet's lexical-unit and full-text files."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from xml.etree.ElementTree import Element

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.propositions import (
    Argument,
    Function,
    Proposition,
    is_relative_pronoun,
)
from lambda_nli.generators.corpora.xml_files import is_xml_name, parse_xml

_WITHOUT_SENTENCES = re.compile(r"(\w+Index|frRelation|semTypes)\.xml.*")
_SETTINGS = frozenset({"Time", "Place"})
_ADJUNCTS = re.compile(
    "Circumstances|Concessive|Degree|Depictive|Duration|Explanation|Frequency|Iterations?|Manner"
    "|Means|Particular_iteration|Period_of_iterations|Purpose"
)


def read_framenet(path: Path, report: ReadReport | None = None) -> Iterator[Proposition]:
    return read_corpus(path, _parse, report, _holds_sentences)


def _holds_sentences(name: str) -> bool:
    path = PurePath(name)
    is_definition = path.parent.name == "frame" or _WITHOUT_SENTENCES.fullmatch(path.name)
    return is_xml_name(name) and not is_definition


def _parse(member: Member) -> Iterator[Proposition]:
    root = parse_xml(member, "FrameNet annotation", "lexUnit", "fullTextAnnotation")
    for sentence in root.iterfind(".//{*}sentence"):
        for annotation in sentence.iterfind("{*}annotationSet"):
            lemma, _, part_of_speech = annotation.get("luName", root.get("name", "")).partition(".")
            if part_of_speech != "v":
                continue
            try:
                yield from _propositions(sentence, annotation, lemma, member.name)
            except (KeyError, ValueError):
                cause = f"sentence {sentence.get('ID')} has a label whose offsets are not numbers"
                raise InputError(member.name, None, cause) from None


def _propositions(
    sentence: Element, annotation: Element, lemma: str, origin: str
) -> Iterator[Proposition]:
    """One proposition, or none where the target is not a single word."""
    targets = _labels(annotation, "Target")
    if len(targets) != 1:
        return
    tokens = list(re.finditer(r"\S+", sentence.findtext("{*}text", "")))
    words, starts = tuple(token.group() for token in tokens), [token.start() for token in tokens]
    verb, verb_end = _span(targets[0], starts)
    arguments = tuple(
        Argument(start, end, _function(label.get("name", "")))
        for label in _labels(annotation, "FE")
        for start, end in [_span(label, starts)]
        if start < end and not is_relative_pronoun(words[start:end])
    )
    if verb_end == verb + 1:
        yield Proposition(words, verb, lemma, arguments, origin)


def _labels(annotation: Element, layer_name: str) -> list[Element]:
    """Roles that the sentence leaves unspoken have no offsets, and are left out."""
    return [
        label
        for layer in annotation
        if layer.get("name") == layer_name and layer.get("rank", "1") == "1"
        for label in layer
        if "start" in label.attrib
    ]


def _span(label: Element, word_starts: Sequence[int]) -> tuple[int, int]:
    first, last = int(label.attrib["start"]), int(label.attrib["end"])
    return max(bisect_right(word_starts, first) - 1, 0), bisect_right(word_starts, last)


def _function(role: str) -> Function:
    if role in _SETTINGS:
        return Function.SETTING
    return Function.ADJUNCT if _ADJUNCTS.fullmatch(role) else Function.CORE
