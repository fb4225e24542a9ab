"""Reads the examples in PropBank's frame files, of schema 3.1 or 3.4."""

import re
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.propositions import (
    Argument,
    Proposition,
    find_phrase,
    is_relative_pronoun,
    propbank_function,
)
from lambda_nli.generators.corpora.xml_files import is_xml_name, parse_xml, text_of

# Treebank traces and indexes: *T*-1, [*-2], *trace*, [John]-1.
_TRACE = re.compile(r"(?<!\S)[^\s*]*+\*\S*|\]-\d+|[\[\]]|(?<=[a-z])-\d\b|(?<!\S)0(?!\S)")
_TOKEN = re.compile(r"\w+(?=n't)|n't|'\w+|(?:[A-Z]\w{0,3}\.)+(?= )|\w+(?:[-.,]\w+)*|``|''|--|\S")
_OFFSET = re.compile(r"\d{1,9}")


def read_propbank(path: Path, report: ReadReport | None = None) -> Iterator[Proposition]:
    return read_corpus(path, _parse, report, is_xml_name)


def _parse(member: Member) -> Iterator[Proposition]:
    for roleset in parse_xml(member, "PropBank", "frameset").iter("roleset"):
        verbs = [text_of(alias) for alias in roleset.iter("alias") if alias.get("pos") == "v"]
        lemma = verbs[0] if verbs else roleset.get("id", "").partition(".")[0]
        for example in roleset.iter("example"):
            if proposition := _proposition(example, lemma, member.name):
                yield proposition


def _proposition(example: Element, lemma: str, origin: str) -> Proposition | None:
    """None where the annotation cannot be found in the text.

    Arguments are found by their words: 3.1 has no offsets, and 3.4's may be "?".
    """
    words = _tokens(example.find("text"))
    relation = example.find(".//rel")
    if relation is None:
        return None
    verb = find_phrase(words, _tokens(relation), _offset(relation, "relloc", 0))
    if verb is None or verb[1] - verb[0] > 1:
        return None
    arguments = []
    for argument in example.iter("arg"):
        function, phrase = propbank_function(_label(argument)), _tokens(argument)
        if function is None or not phrase or is_relative_pronoun(phrase):
            continue
        span = find_phrase(words, phrase, _offset(argument, "start", verb[0]))
        if span is None:
            return None
        arguments.append(Argument(*span, function))
    return Proposition(tuple(words), verb[0], lemma, tuple(arguments), origin)


def _label(argument: Element) -> str:
    number = argument.get("n", "").upper()
    older = f"AM-{argument.get('f', '')}" if number == "M" else f"A{number}"
    return argument.get("type", older)


def _offset(element: Element, attribute: str, default: int) -> int:
    offset = element.get(attribute, "")
    return int(offset) if _OFFSET.fullmatch(offset) else default


def _tokens(element: Element | None) -> list[str]:
    return _TOKEN.findall(_TRACE.sub(" ", text_of(element)) + " ")
