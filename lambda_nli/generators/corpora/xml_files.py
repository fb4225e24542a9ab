"""Parses the small XML files that the lexicons are made of."""

import unicodedata
from xml.etree import ElementTree
from xml.parsers.expat import ErrorString

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member


def is_xml_name(name: str) -> bool:
    return name.lower().endswith((".xml", ".xml.gz"))


def parse_xml(member: Member, corpus: str, *root_tags: str) -> ElementTree.Element:
    """The root element, which must be one of `root_tags`. No DTD is fetched."""
    root = _parse_text(member, corpus)
    tag = root.tag.rpartition("}")[2]
    if tag not in root_tags:
        cause = f"is not a {corpus} file: its root element is <{tag}>, not <{root_tags[0]}>"
        raise InputError(member.name, None, cause)
    return root


def text_of(element: ElementTree.Element | None) -> str:
    text = "" if element is None else "".join(element.itertext())
    return " ".join(unicodedata.normalize("NFC", text).split())


def _parse_text(member: Member, corpus: str) -> ElementTree.Element:
    """Decoded like any text file, since editors change the encoding and keep its declaration."""
    text = "\n".join(member.lines())
    content = text.lstrip()
    if not content.startswith("<"):
        raise InputError(member.name, None, f"is not a {corpus} file: it is not XML")
    try:
        return ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        line = error.position[0] + text.count("\n", 0, len(text) - len(content))
        raise InputError(member.name, line, f"malformed XML: {ErrorString(error.code)}") from None
