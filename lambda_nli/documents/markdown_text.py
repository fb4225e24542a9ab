"""The blocks of Markdown, and of plain text, which is read as Markdown with a few exceptions."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from lambda_nli.documents.blocks import (
    BOLD_LEVEL,
    Block,
    CodeBlock,
    Heading,
    SectionBreak,
    Table,
    TableRow,
)
from lambda_nli.documents.delimited_text import guessed_table
from lambda_nli.documents.html_text import HTML_TAGS, HtmlReader
from lambda_nli.documents.json_text import guessed_json_values
from lambda_nli.documents.markdown_inline import without_inline_markup
from lambda_nli.documents.plain_lines import (
    LINE_BREAK,
    breaks_off,
    line_blocks,
    plain_blocks,
    reads_as_title,
    split_lines,
)
from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.units import CURRENCY_SIGNS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_block import StateBlock
    from markdown_it.token import Token

_BOLD_LINE = re.compile(r"\s*(\*\*|__)(?:(?!\1).)+\1:?\s*")
_TAG_NAME = re.compile(r"</?([A-Za-z][\w-]*)")
_LONE_TAG = re.compile(r"\s*</?[A-Za-z][\w-]*(?: [^<>]*=[^<>]*)?>\s*")
_COMPARISON = re.compile(rf">=|> ?[-−{''.join(sorted(CURRENCY_SIGNS))}]?\.?\d")
_NO_ITEM = re.compile(r"\d{4}|\d+[.)]\s*$")
_LINK_DEFINITION = re.compile(r"\[[^\]]+\]:\s*<?(?:\w+://|www\.|mailto:|[#/.]|\S+\.\w+\s*$)")
_CELL = re.compile(r"(?:\\.|[^|\\]|\\$)*+")
_CODE_SIGNS = re.compile(
    r"[{};=]\s*$|\w\(\S*\)|\w\([\"']| [-+*/=!<>]?= |^\s*(?:\$|>>>|import) | --?[a-z]", re.M
)
_FENCE_OPTIONS = re.compile("[={]")
_PROSE_FENCES = ("text", "txt", "plain", "plaintext", "markdown", "md")
_UNSEEN_CHARACTERS = str.maketrans("\ufeff\f\0", "   ")
_CODE_INDENT = 4


def markdown_blocks(text: str, *, reads_data: bool) -> list[Block]:
    """With `reads_data`, JSON and CSV within it are read as records and tables."""
    return list(_MarkdownReader(text, reads_data).blocks())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt, rules_block

    # People indent prose, so indented code is told by how it reads.
    parser = (
        MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable(["code", "inline"])
    )
    ends = ["paragraph", "reference", "blockquote"]
    for name, rule, is_text, interrupts in (
        ("blockquote", rules_block.blockquote, _is_comparison, [*ends, "list"]),
        ("list", rules_block.list_block, _is_number_in_prose, ends),
        ("fence", rules_block.fence, _is_fence_within_line, [*ends, "list"]),
        ("html_block", rules_block.html_block, _is_other_tag, ends),
        ("reference", rules_block.reference, _is_label, []),
    ):
        parser.block.ruler.at(name, _unless(is_text, rule), {"alt": interrupts})
    return parser


def _unless(
    is_text: Callable[["StateBlock", int], bool], rule: Callable[..., bool]
) -> Callable[..., bool]:
    def guarded(state: "StateBlock", line: int, end: int, silent: bool) -> bool:
        # markdown-it drops what is nested deeper than its limit.
        return state.level < 90 and not is_text(state, line) and rule(state, line, end, silent)

    return guarded


def _line(state: "StateBlock", number: int) -> str:
    start = state.bMarks[number] + state.tShift[number]
    return state.src[start : min(state.eMarks[number], start + 500)] if number >= 0 else ""


def _is_comparison(state: "StateBlock", number: int) -> bool:
    """ "> 50 kg", unless a quotation goes on in the next line."""
    if not _COMPARISON.match(_line(state, number)):
        return False
    following = _line(state, number + 1)
    return not following.startswith(">") or _COMPARISON.match(following) is not None


def _is_number_in_prose(state: "StateBlock", number: int) -> bool:
    """A year, the whole answer "12.", or a wrapped sentence's "rose to / 1. Then"."""
    line = _line(state, number)
    if not line[:1].isdigit():
        return False
    is_wrapped = state.listIndent < 0 and breaks_off(_line(state, number - 1))
    return is_wrapped or _NO_ITEM.match(line) is not None


def _is_fence_within_line(state: "StateBlock", number: int) -> bool:
    return "~~~" in _line(state, number).lstrip("~`")


def _is_other_tag(state: "StateBlock", number: int) -> bool:
    """Such as <context>, around text whose lines and Markdown still count."""
    tag = _TAG_NAME.match(_line(state, number))
    return tag is not None and (tag[1].lower() not in HTML_TAGS or tag[1] == "source")


def _is_label(state: "StateBlock", number: int) -> bool:
    """ "[Ada]: Hello" defines no link."""
    return not _LINK_DEFINITION.match(_line(state, number))


def _reads_as_code(text: str) -> bool:
    lines = [line for line in text.splitlines() if line.strip()]
    signs = sum(
        _CODE_SIGNS.search(line[:500]) is not None and not is_closed(line) for line in lines
    )
    return 2 * signs >= len(lines)


class _MarkdownReader:
    def __init__(self, text: str, reads_data: bool) -> None:
        self._text = text.translate(_UNSEEN_CHARACTERS)
        self._reads_data = reads_data
        breaks = list(LINE_BREAK.finditer(text))
        self._starts = [0, *(match.end() for match in breaks)]
        self._ends = [*(match.start() for match in breaks), len(text)]
        self._environment: dict[str, Any] = {}
        self._html = HtmlReader()
        self._depth = 0
        self._opens_item = False

    def blocks(self) -> Iterator[Block]:
        tokens = iter(_parser().parse(self._text, self._environment))
        # "[1]" stays a citation where a list of links defines it.
        links = self._environment.get("references", {})
        self._environment["references"] = {k: v for k, v in links.items() if not k.isdigit()}
        for token in tokens:
            if token.type == "html_block":
                self._html.read(Wording.joined("\n", self._lines(token)))
                yield from self._html.take_blocks()
            elif token.type.startswith("list_item"):
                self._depth += token.nesting
                self._opens_item = token.nesting > 0
            elif not self._html.is_hiding:
                yield from self._block(token, tokens)
        yield from self._html.take_blocks(is_last=True)

    def _block(self, token: "Token", rest: Iterator["Token"]) -> Iterator[Block]:
        if token.type == "hr":
            yield SectionBreak()
        elif token.type == "fence":
            yield from self._fenced(token)
        elif token.type == "table_open":
            yield from self._table(list(takewhile(lambda t: t.type != "table_close", rest)))
        elif token.type == "paragraph_open":
            yield from self._paragraph(self._lines(next(rest)))
        elif token.type == "heading_open":
            lines = self._lines(next(rest))
            is_underlined = not token.markup.startswith("#")
            if is_underlined and (len(lines) > 1 or not reads_as_title(lines[0].text)):
                yield from self._paragraph(lines)
            elif lines:
                yield Heading(self._inline(lines[0]).collapsed(), int(token.tag[1]))

    def _lines(self, token: "Token") -> list[Wording]:
        """Its content, found in the lines that it came from. An indented line keeps one space."""
        assert token.map
        lines: list[Wording] = []
        for number, content in enumerate(token.content.split("\n"), token.map[0]):
            if kept := content.strip():
                # markdown-it strips lines that hold only unusual spaces from a paragraph's start.
                for line in range(number, len(self._starts)):
                    start = self._text.rfind(kept, self._starts[line], self._ends[line])
                    if start >= 0:
                        break
                indent = self._text[self._starts[line] : start]
                is_indented = bool(lines) and indent.isspace()
                lines.append(Wording.verbatim(self._text, start - is_indented, start + len(kept)))
        return lines

    def _inline(self, text: Wording) -> Wording:
        return without_inline_markup(text, self._environment)

    def _paragraph(self, lines: list[Wording]) -> Iterator[Block]:
        opens_item, self._opens_item = self._opens_item, False
        whole = Wording.joined("\n", lines)
        if not (span := whole.origin()):
            return
        if self._reads_data and (data := self._data(lines, span)):
            yield from data
            return
        indent = self._text[max(span[0] - _CODE_INDENT * (self._depth + 1), 0) : span[0]]
        is_indented = indent.endswith("\t") or indent == " " * _CODE_INDENT * (self._depth + 1)
        if is_indented and not opens_item and _reads_as_code(whole.text):
            yield CodeBlock(whole.collapsed())
            return
        run: list[Wording] = []
        for line in lines:
            is_title = not self._depth and self._is_bold_title(line, run)
            if is_title or _is_wrapping_tag(line.text):
                yield from self._prose(run, opens_item)
                run, opens_item = [], False
                yield (
                    Heading(self._inline(line).collapsed(), BOLD_LEVEL)
                    if is_title
                    else SectionBreak()
                )
            else:
                run.append(line)
        yield from self._prose(run, opens_item)

    def _is_bold_title(self, line: Wording, before: list[Wording]) -> bool:
        if not reads_as_title(line.text.strip("*_ ")) or not _BOLD_LINE.fullmatch(line.text):
            return False
        return not before or not (breaks_off(before[-1].text) or before[-1].text.endswith(","))

    def _prose(self, lines: list[Wording], opens_item: bool) -> Iterator[Block]:
        if lines:
            text = self._inline(Wording.joined("\n", lines))
            yield from line_blocks(split_lines(text), self._depth, opens_item)

    def _data(self, lines: list[Wording], span: tuple[int, int]) -> list[Block]:
        """JSON or CSV that is the whole paragraph, or all after a line or a label that leads in."""
        lead_in, colon, _ = lines[0].text.partition(":")
        for skipped in (0, len(lead_in) + 1) if colon and len(lead_in) < 200 else (0,):
            start, end = span[0] + skipped, span[1]
            data: list[Block] = list(guessed_json_values(self._text, start, end))
            is_whole_lines = not skipped or skipped == len(lines[0].text)
            if not data and len(lines) > 2 and is_whole_lines and not self._depth:
                data = [table] if (table := guessed_table(self._text, start, end)) else []
            if data:
                return [*self._prose([lines[0].cut(0, skipped)], False), *data]
        return []

    def _fenced(self, token: "Token") -> Iterator[Block]:
        assert token.map
        first, count = token.map[0] + 1, token.content.count("\n")
        count += bool(token.content) and not token.content.endswith("\n")
        language = token.info.strip().lower()
        if " " in language and not _FENCE_OPTIONS.search(language):
            line_end = self._ends[first - 1]
            info = Wording.verbatim(self._text, line_end - len(token.info), line_end)
            yield from self._prose([info], False)
            language = ""
        if not token.content.strip():
            return
        start, end = self._starts[first], self._ends[first + count - 1]
        content = Wording.verbatim(self._text, start, end)
        may_be_prose = language in _PROSE_FENCES or (self._reads_data and not language)
        if self._reads_data and (values := guessed_json_values(self._text, start, end)):
            yield from values
        elif self._reads_data and (table := guessed_table(self._text, start, end)):
            yield table
        elif may_be_prose and not _reads_as_code(content.text):
            yield from plain_blocks(self._inline(content))
        else:
            yield CodeBlock(content.collapsed())

    def _table(self, tokens: list["Token"]) -> Iterator[Block]:
        rows: list[TableRow] = []
        after: list[Wording] = []
        for token in tokens:
            if token.type == "tr_open" and token.map:
                line = Wording.verbatim(
                    self._text, self._starts[token.map[0]], self._ends[token.map[0]]
                )
                # To Markdown, prose that follows with no blank line is more rows.
                if after or "|" not in line.text:
                    after.append(line)
                else:
                    rows.append(self._row(line))
        if rows:
            yield Table(rows[0].cells, rows[1:])
        yield from self._prose(after, False)

    def _row(self, line: Wording) -> TableRow:
        """The parser's own cells have no offsets, and lack any beyond the header's."""
        line = line.cut(len(line.text) - len(line.text.lstrip("> \t"))).stripped()
        cells, at = [], int(line.text.startswith("|"))
        while at < len(line.text) and (cell := _CELL.match(line.text, at)):
            cells.append(self._inline(line.cut(*cell.span())).collapsed())
            at = cell.end() + 1
        return TableRow(*line.origin() or (0, 0), cells)


def _is_wrapping_tag(line: str) -> bool:
    tag = _TAG_NAME.search(line) if len(line) < 500 and _LONE_TAG.fullmatch(line) else None
    return tag is not None and (tag[1].lower() not in HTML_TAGS or tag[1] == "source")
