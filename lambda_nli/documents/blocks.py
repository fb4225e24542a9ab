"""What the reader of each format finds in a document, before it is cut into units."""

from collections.abc import Sequence
from typing import NamedTuple

from lambda_nli.documents.units import Wording

# Ranks below HTML's six: a line in bold, and a line that only looks like a title.
BOLD_LEVEL = 7
PLAIN_LEVEL = 8


class Heading(NamedTuple):
    wording: Wording
    level: int


class Paragraph(NamedTuple):
    wording: Wording
    depth: int = 0
    """How many lists it stands in."""
    opens_item: bool = False
    is_next_line: bool = False
    """Whether it follows the block before it with no blank line."""


class Turn(NamedTuple):
    """What one speaker says, already in sentences that name who is meant."""

    sentences: list[Wording]
    spans: list[tuple[int, int]]


class TableRow(NamedTuple):
    start: int
    end: int
    cells: Sequence[Wording]


class Table(NamedTuple):
    columns: Sequence[Wording]
    """Empty where the table does not name them."""
    rows: Sequence[TableRow]
    caption: Wording | None = None


class JsonConstant(NamedTuple):
    value: bool | None
    written: Wording


class JsonValue(NamedTuple):
    start: int
    end: int
    content: "Wording | JsonConstant | list[JsonValue]"
    """A string or a number as its wording; an object or an array as its members."""
    key: Wording | None = None
    """Within an object. The value then starts where its key does."""


class CodeBlock(NamedTuple):
    wording: Wording


class SectionBreak(NamedTuple):
    passage_number: int | None = None
    """Given where a passage begins that the headings before it do not cover."""
    nesting: int = 0
    """1 at the start and -1 at the end of an element whose headings cover nothing outside it."""


Block = Heading | Paragraph | Turn | Table | JsonValue | CodeBlock | SectionBreak


class Extracted(NamedTuple):
    """The text of a PDF or Word file, and the blocks whose offsets point into it."""

    text: str
    blocks: Sequence[Block]
    page_starts: Sequence[int] = ()
