"""The blocks of HTML that a reader of the page would see."""

import html
import re
from collections import Counter
from collections.abc import Sequence
from html.parser import HTMLParser
from typing import NamedTuple

from lambda_nli.documents.blocks import (
    BOLD_LEVEL,
    Block,
    CodeBlock,
    Heading,
    Paragraph,
    SectionBreak,
)
from lambda_nli.documents.plain_lines import line_blocks, plain_blocks, reads_as_title, split_lines
from lambda_nli.documents.table_grid import TableGrid
from lambda_nli.documents.units import Piece, Wording

Attributes = Sequence[tuple[str, str | None]]


def _tags(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


VOID_TAGS = _tags("area base br col embed hr img input link meta source track wbr")
_UNSEEN = _tags("script style template noscript del s strike svg iframe select datalist")
_HEADING_LEVELS = {"title": 1, "summary": BOLD_LEVEL} | {f"h{n}": n for n in range(1, 7)}
_LISTS = _tags("ul ol menu")
_SCOPES = _tags("article section aside nav footer details dl")
_SECTIONS = _SCOPES | _tags("header main hr")
_BLOCKS = (
    _tags("html head body p div li dt dd blockquote pre figure figcaption form address")
    | _tags("center fieldset legend button table caption thead tbody tfoot tr td th")
    | _LISTS
    | _SECTIONS
    | set(_HEADING_LEVELS)
)
_INLINE = _tags("a abbr b big cite code em font i ins kbd label mark q samp small span strong")
HTML_TAGS = _BLOCKS | _INLINE | _UNSEEN | VOID_TAGS | _tags("sub sup time tt u var picture")
# A start tag closes these, where they were left open.
_CLOSES = {
    "li": ("li",), "dt": ("dt", "dd"), "dd": ("dt", "dd"), "td": ("td", "th"), "th": ("td", "th"),
    "tr": ("td", "th", "tr"), "tbody": ("td", "th", "tr", "thead"),
}  # fmt: skip
_HIDING_STYLE = re.compile(r"display\s*:\s*none|visibility\s*:\s*hidden|line-through", re.I)
_ENTITY = re.compile(r"&#?\w{1,32};?")
_SOURCE_BREAK = re.compile(r"[\r\n]")
_SET_APART = _tags("a label")
_FOOTNOTE_NUMBERS = re.compile(r"\d{1,3}(?:[,–-] ?\d{1,3})*(?:<|$)")
_EXPONENT = re.compile(r"[-−+]?\d|[a-z]\b")
_DEEPEST_LIST = 20
_DEEPEST_TABLE = 8
_MOST_REPAIRS = 8


def is_unseen(tag: str, attributes: Attributes) -> bool:
    """Whether the element is hidden or struck out."""
    values = dict(attributes)
    return (
        tag in _UNSEEN
        or "hidden" in values
        or bool(_HIDING_STYLE.search(values.get("style") or ""))
    )


def is_footnote(before: str, raised: str) -> bool:
    """For a superscript, given the character before it."""
    return before in tuple('.,;:!?”"') and _FOOTNOTE_NUMBERS.match(raised) is not None


def is_exponent(before: str, raised: str) -> bool:
    return before.isdigit() and _EXPONENT.match(raised) is not None


def html_blocks(text: str) -> list[Block]:
    reader = HtmlReader()
    reader.read(Wording.verbatim(text, 0, len(text)))
    return reader.take_blocks(is_last=True)


class _Element(NamedTuple):
    tag: str
    is_unseen: bool


class HtmlReader(HTMLParser):
    """Elements stay open from one `read` to the next, since Markdown may stand between them."""

    def __init__(self) -> None:
        super().__init__()
        self._open: list[_Element] = []
        self._counts: Counter[str] = Counter()
        self._unseen = 0
        self._tables: list[TableGrid] = []
        self._blocks: list[Block] = []
        self._pieces: list[Piece] = []
        self._opens_item = False
        self._is_all_bold = True
        # Where among the pieces it starts, and whether it holds a link.
        self._superscript: tuple[int, bool] | None = None
        self._closed_at = ("", 0)
        self._markup = Wording(())
        self._line_starts = [0]
        self._text_start: int | None = None

    @property
    def is_hiding(self) -> bool:
        return self._unseen > 0

    def read(self, markup: Wording) -> None:
        self.reset()
        self._markup = markup
        self._line_starts = [0, *(match.end() for match in re.finditer("\n", markup.text))]
        self.feed(markup.text)
        self._finish()
        self._end_text(len(markup.text))

    def _finish(self) -> None:
        """In place of `close`, which takes quadratic time over unclosed tags and comments."""
        for _ in range(_MOST_REPAIRS):
            tag, bracket, rest = self.rawdata.partition(">")
            if not bracket or self.cdata_elem or tag.startswith("<!--"):
                break
            # A quote that is never closed has kept the tag open.
            self.rawdata = ""
            self.feed(tag.replace('"', " ").replace("'", " ") + bracket + rest)
        if self.rawdata.startswith("<!--"):
            self.handle_comment(self.rawdata)
        elif self.rawdata:
            self.handle_data(self.rawdata)

    def take_blocks(self, is_last: bool = False) -> list[Block]:
        while is_last and self._open:
            self._close_innermost()
        self._end_block()
        blocks, self._blocks = self._blocks, []
        return blocks

    def handle_data(self, data: str) -> None:
        # The data comes decoded, so it is taken from the markup once its end is known.
        if self._text_start is None:
            self._text_start = self._position()

    def handle_comment(self, data: str) -> None:
        self._end_text(self._position())

    handle_decl = handle_pi = unknown_decl = handle_comment  # type: ignore[assignment]

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """As browsers do. The parser's own fails on any but a few keywords after "<![" ."""
        return self.parse_bogus_comment(i)

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self._end_text(self._position())
        closes = ("p", *_CLOSES.get(tag, ())) if tag in _BLOCKS else ()
        while self._open and self._open[-1].tag in closes:
            self._close_innermost()
        if tag in _BLOCKS:
            self._end_block()
        if not self._unseen and not is_unseen(tag, attrs):
            self._begin(tag, dict(attrs))
        if tag not in VOID_TAGS:
            self._open.append(_Element(tag, is_unseen(tag, attrs)))
            self._counts[tag] += 1
            self._unseen += self._open[-1].is_unseen

    def handle_endtag(self, tag: str) -> None:
        self._end_text(self._position())
        if self._counts[tag]:
            while self._close_innermost() != tag:
                pass

    def _begin(self, tag: str, attributes: dict[str, str | None]) -> None:
        if tag == "br":
            self._pieces.append(Piece("\n"))
        elif tag == "sup":
            self._superscript = (len(self._pieces), False)
        elif tag == "a" and self._superscript:
            self._superscript = (self._superscript[0], True)
        elif tag in _SET_APART and self._closed_at == (tag, len(self._pieces)):
            self._pieces.append(Piece(" "))
        elif tag == "li":
            self._opens_item = True
        elif tag in _SECTIONS:
            self._add([SectionBreak(nesting=int(tag in _SCOPES))])
        elif tag == "table":
            self._tables.append(TableGrid())
        elif tag == "tr" and self._tables:
            self._tables[-1].add_row(is_header=self._counts["thead"] > 0)
        elif tag in ("td", "th") and self._tables:
            across, down = (_span(attributes.get(name)) for name in ("colspan", "rowspan"))
            self._tables[-1].add_cell(is_header=tag == "th", across=across, down=down)

    def _close_innermost(self) -> str:
        tag, was_unseen = self._open[-1]
        if tag in _BLOCKS:
            self._end_block()
        if tag == "table" and not self._unseen:
            self._add(self._tables.pop().blocks(), is_table=True)
        elif tag in _SECTIONS and not self._unseen:
            self._add([SectionBreak(nesting=-(tag in _SCOPES))])
        elif tag == "sup":
            self._end_superscript()
        self._closed_at = (tag, len(self._pieces))
        self._open.pop()
        self._counts[tag] -= 1
        self._unseen -= was_unseen
        return tag

    def _add(self, blocks: list[Block], is_table: bool = False) -> None:
        """Within a table, they wait for its end, so that all stays in order."""
        if not (0 < len(self._tables) <= _DEEPEST_TABLE and self._tables[-1].has_cell):
            self._blocks += blocks
        elif is_table:
            self._tables[-1].add_table(blocks)
        else:
            self._tables[-1].add_content(blocks, Wording(()))

    def _end_superscript(self) -> None:
        start, is_link = self._superscript or (0, False)
        self._superscript = None
        if not 0 < start < len(self._pieces):
            return
        before, raised = self._pieces[start - 1].text[-1], Wording(self._pieces[start:]).text
        if is_footnote(before, raised) or (is_link and len(raised) <= 8):
            del self._pieces[start:]
        elif is_exponent(before, raised):
            self._pieces.insert(start, Piece("^"))

    def _position(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _end_text(self, end: int) -> None:
        start, self._text_start = self._text_start, None
        if start is None or self._unseen:
            return
        text = self._markup.cut(start, end)
        if not self._counts["pre"]:
            text = text.sub(_SOURCE_BREAK, " ")
        entities = _ENTITY.finditer(text.text)
        self._pieces += text.edited((*e.span(), html.unescape(e[0])) for e in entities).pieces
        if text.text.strip() and not (self._counts["b"] or self._counts["strong"]):
            self._is_all_bold = False

    def _end_block(self) -> None:
        text, is_bold = Wording(self._pieces), self._is_all_bold
        self._pieces, self._is_all_bold, self._superscript = [], True, None
        if not text.text.strip():
            return
        table = self._tables[-1] if self._tables else None
        if table and self._counts["caption"]:
            table.add_caption(text.collapsed())
        elif table and (self._counts["td"] or self._counts["th"]) and table.has_cell:
            table.add_content(self._text_blocks(text, is_bold), text.collapsed())
        else:
            self._blocks += self._text_blocks(text, is_bold)
        self._opens_item = False

    def _text_blocks(self, text: Wording, is_bold: bool) -> list[Block]:
        levels = [level for tag, level in _HEADING_LEVELS.items() if self._counts[tag]]
        depth = min(self._counts["li"] + self._counts["dd"], _DEEPEST_LIST)
        if levels or self._counts["dt"]:
            return [Heading(text.collapsed(), levels[-1] if levels else BOLD_LEVEL)]
        if self._counts["pre"]:
            if self._closed_at[0] == "code":
                return [CodeBlock(text.collapsed())]
            return list(plain_blocks(text))
        lines = [line.collapsed() for line in split_lines(text)]
        if is_bold and not depth and len(lines) == 1 and reads_as_title(lines[0].text):
            return [Heading(lines[0], BOLD_LEVEL)]
        return [
            block._replace(depth=max(block.depth, depth)) if isinstance(block, Paragraph) else block
            for block in line_blocks(lines, depth, self._opens_item)
        ]


def _span(value: str | None) -> int:
    digits = (value or "").strip()[:4]
    return max(int(digits), 1) if digits.isdecimal() else 1
