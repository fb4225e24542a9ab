"""Reads VerbNet's classes: their member verbs, syntactic frames and examples."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element

from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.corpora.xml_files import is_xml_name, parse_xml, text_of

_ADMITS_PEOPLE = frozenset({"animate", "human", "organization", "int_control", "concrete"})


@dataclass(frozen=True)
class Frame:
    verbs: tuple[str, ...]  # the members of its class and of the subclasses, which inherit it
    example: str
    # For each noun phrase, subject first: whether its role's restrictions admit a person.
    admits_person: tuple[bool, ...]


def read_verbnet(path: Path, report: ReadReport | None = None) -> Iterator[Frame]:
    return read_corpus(path, _parse, report, is_xml_name)


def _parse(member: Member) -> Iterator[Frame]:
    return _frames(parse_xml(member, "VerbNet", "VNCLASS"), {})


def _frames(verb_class: Element, inherited_roles: Mapping[str, bool]) -> Iterator[Frame]:
    roles = dict(inherited_roles)
    for role in verb_class.iterfind("THEMROLES/THEMROLE"):
        roles[role.get("type", "")] = _admits_person(role)
    verbs = tuple(dict.fromkeys(member.get("name", "") for member in verb_class.iter("MEMBER")))
    for frame in verb_class.iterfind("FRAMES/FRAME"):
        phrases = frame.iterfind("SYNTAX/NP")
        admits_person = tuple(roles.get(phrase.get("value", ""), False) for phrase in phrases)
        for example in frame.iterfind("EXAMPLES/EXAMPLE"):
            yield Frame(verbs, text_of(example), admits_person)
    for subclass in verb_class.iterfind("SUBCLASSES/VNSUBCLASS"):
        yield from _frames(subclass, roles)


def _admits_person(role: Element) -> bool:
    required = {each.get("type") for each in role.iter("SELRESTR") if each.get("Value") == "+"}
    return not required or not _ADMITS_PEOPLE.isdisjoint(required)
