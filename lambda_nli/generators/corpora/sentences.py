"""The annotated sentence that the corpus readers give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.detokenize import join, spacing

MAX_SENTENCE_WORDS = 10_000


class EntityType(StrEnum):
    PERSON = "person"
    CITY = "city"
    COUNTRY = "country"
    PLACE = "place"  # a place of which the corpus says no more
    ORGANISATION = "organisation"
    TIME = "time"
    QUANTITY = "quantity"
    OTHER = "other"


@dataclass(frozen=True, slots=True)
class Entity:
    """Words `start` up to, but not including, `end`."""

    start: int
    end: int
    type: EntityType


@dataclass(frozen=True, slots=True)
class AnnotatedSentence:
    """Words with their annotation. A layer that the corpus lacks is empty."""

    words: tuple[str, ...]
    entities: tuple[Entity, ...] = ()
    origin: str = ""  # the file that it came from, or an `UnseenCorpus`
    tags: tuple[str, ...] = ()  # Penn Treebank parts of speech
    spaces: tuple[bool, ...] = ()  # whether a space follows each word
    lemmas: tuple[str, ...] = ()
    heads: tuple[int, ...] = ()  # the root is its own head
    dependencies: tuple[str, ...] = ()  # spaCy's English labels

    @property
    def text(self) -> str:
        return join(self.words, self.spaces or spacing(self.words))


_TYPE_NAMES = {
    EntityType.PERSON: ("per", "pers", "person"),
    EntityType.CITY: ("city",),
    EntityType.COUNTRY: ("country",),
    EntityType.PLACE: ("loc", "location", "geo", "gpe", "geo-loc"),
    EntityType.ORGANISATION: ("org", "organization", "organisation", "corporation", "company"),
    EntityType.TIME: ("tim", "time", "date"),
    EntityType.QUANTITY: ("cardinal", "ordinal", "quantity", "money", "percent", "mon", "pct"),
}
_TYPES = {name: entity_type for entity_type, names in _TYPE_NAMES.items() for name in names}


def entity_type(name: str) -> EntityType:
    """The type that a corpus means by a name such as PER, geo or corporation."""
    return _TYPES.get(name.lower(), EntityType.OTHER)


def refuse_endless_sentence(name: str, line: int, words: int) -> None:
    if words > MAX_SENTENCE_WORDS:
        cause = f"a sentence passes {MAX_SENTENCE_WORDS:,} words; mark where each one ends"
        raise InputError(name, line, cause)


def is_iob_tag(tag: str) -> bool:
    return tag == "O" or (len(tag) > 2 and tag[0] in "BIESLU" and tag[1] in "-_")


def entities_from_iob(tags: Sequence[str]) -> Iterator[Entity]:
    """Reads IOB1, IOB2, IOBES and BILOU alike."""
    start, open_name = 0, ""
    for index, tag in enumerate((*tags, "O")):
        name = tag[2:]
        if open_name and (name != open_name or tag[0] in "BSU" or tags[index - 1][0] in "ELSU"):
            yield Entity(start, index, entity_type(open_name))
            open_name = ""
        if name and not open_name:
            start, open_name = index, name
