"""The paragraphs, lists and tables in lines of text that no markup describes."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from lambda_nli.documents.blocks import Block, Paragraph, Table, TableRow
from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.table_wording import first_row_names_columns
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import NEVER_LAST, OFTEN_LAST
from lambda_nli.text.english.function_words import FUNCTION_WORDS

LINE_BREAK = re.compile(r"\r\n|[\r\n]")

_BULLET = re.compile(r"(?:[-*+–—]\s|[•◦▪‣·●\uf0b7])\s*")
_ITEM_NUMBER = re.compile(r"(?:\d{1,3}[.)]|\d{1,2}(?:\.\d{1,2})+\.|\(\w{1,3}\)|[a-z]\))\s+(?=\S)")
_CHECKBOX = re.compile(r"\[[ xX]\]\s+")
_SPACES = "  "
_GAPS = {"|": re.compile(r"\|"), "\t": re.compile("\t"), _SPACES: re.compile(" {2,}")}
_TWO_SENTENCES = re.compile(r"[.!?]  \S|^\s*\d{1,2}[.)]?  \S")
_RULE = re.compile(r"[-=_*|:+\s]*")
_LABEL = re.compile(
    r"[\[(]?(?:[\d./-]{6,10},? )?\d{1,2}:\d\d|<\w{1,30}> "
    r"|[\[#@]?[^\W\d][\w.'’-]*[\]#]?(?: [\w.'’()\[\]:-]+){0,3}:(?!\d|//)"
)
# Lines are wrapped at a width within these, and a wrapped line is nearly that long.
_WRAP_WIDTHS = range(40, 161)
_FULL_LINE = 0.8
_LONGEST_COLUMN_NAME = 60
_LONGEST_TITLE = 100


def split_lines(text: Wording) -> list[Wording]:
    breaks = [edge for match in LINE_BREAK.finditer(text.text) for edge in match.span()]
    edges = [0, *breaks, len(text.text)]
    return [text.cut(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True)]


def plain_blocks(text: Wording) -> Iterator[Block]:
    for is_blank, lines in groupby(split_lines(text), lambda line: not line.text.strip()):
        if not is_blank:
            yield from line_blocks(list(lines))


def plain_paragraphs(text: Wording) -> Iterator[Paragraph]:
    for is_blank, lines in groupby(split_lines(text), lambda line: not line.text.strip()):
        if not is_blank:
            yield from _paragraphs(list(lines), 0, False)


def line_blocks(
    lines: Sequence[Wording], depth: int = 0, opens_item: bool = False
) -> Iterator[Block]:
    """The blocks in a run of lines with no blank one, which stands in `depth` lists."""
    lines = [line for line in lines if not _RULE.fullmatch(line.text)]
    prose: list[Wording] = []
    for (separator, count), group in groupby(lines, _separators):
        run = list(group)
        if count and (table := _table(run, separator, count)):
            yield from _paragraphs(prose, depth, opens_item)
            yield table
            prose, opens_item = [], False
        else:
            prose += run
    yield from _paragraphs(prose, depth, opens_item)


def breaks_off(line: str) -> bool:
    """Whether it ends in a word that no sentence ends in."""
    word = "".join(line[-30:].split()[-1:])
    if word.endswith("."):
        return word[:-1].lower() in NEVER_LAST and word not in ("ms.", "MS.")
    return word in FUNCTION_WORDS and word not in OFTEN_LAST


def reads_as_title(line: str) -> bool:
    """For a line that stands out, as one in bold does."""
    return len(line) <= _LONGEST_TITLE and not line.endswith((".", "!", ",", ";"))


def _separators(line: Wording) -> tuple[str, int]:
    if "|" in line.text:
        return "|", line.text.count("|")
    if "\t" in line.text.strip():
        return "\t", line.text.strip().count("\t")
    return _SPACES, len(_GAPS[_SPACES].findall(line.text.strip()))


def _table(lines: Sequence[Wording], separator: str, count: int) -> Table | None:
    if len(lines) < 2 or len(lines) + count < 4:
        return None
    if separator == _SPACES and not _is_aligned(lines):
        return None
    rows = []
    for line in map(Wording.stripped, lines):
        gaps = [(0, 0), *(gap.span() for gap in _GAPS[separator].finditer(line.text))]
        ends = [*gaps, (len(line.text), 0)]
        cells = [line.cut(a, b).collapsed() for (_, a), (b, _) in pairwise(ends)]
        rows.append(TableRow(*line.origin() or (0, 0), cells))
    columns = rows[0].cells
    if any(len(name.text) > _LONGEST_COLUMN_NAME or is_closed(name.text[4:]) for name in columns):
        return None
    if _BULLET.match(columns[0].text + " ") or _ITEM_NUMBER.match(columns[0].text + " x"):
        return None
    if separator == _SPACES and not first_row_names_columns(rows):
        return Table((), rows)
    return Table(columns, rows[1:])


def _is_aligned(lines: Sequence[Wording]) -> bool:
    """Whether each gap lines up with the one above it, which a typist's two spaces do not."""
    gaps = [[gap.span() for gap in _GAPS[_SPACES].finditer(line.text.strip())] for line in lines]
    return all(
        max(start for start, _ in column) < min(end for _, end in column)
        for column in zip(*gaps, strict=True)
    ) and not any(_TWO_SENTENCES.search(line.text) for line in lines)


def _paragraphs(lines: Sequence[Wording], depth: int, opens_item: bool) -> Iterator[Paragraph]:
    """Joins the lines of wrapped prose, and keeps apart those of a list, with or without marks."""
    if not lines:
        return
    texts = [line.text.strip() for line in lines]
    width = max(len(line.text.rstrip()) for line in lines)
    last_closed = max((at for at, text in enumerate(texts) if is_closed(text)), default=-1)
    labelled = [_LABEL.match(text) is not None for text in texts]
    has_labels = sum(labelled) > 1
    is_list_of_labels = has_labels and 2 * sum(labelled) > len(lines)
    kept: list[Wording] = []
    opened = Paragraph(Wording(()), depth, opens_item)
    for at, (line, text) in enumerate(zip(lines, texts, strict=True)):
        before = texts[at - 1] if at else ""
        # Wrapped prose can put "12. Then" at the start of a line, and that number is a word.
        marker = _BULLET.match(text) or (None if breaks_off(before) else _ITEM_NUMBER.match(text))
        if at:
            is_own_line = labelled[at] and (has_labels or is_closed(before))
            is_own_line = is_own_line and (is_list_of_labels or not breaks_off(before))
            in_item = opened.opens_item and line.text[0].isspace()
            is_prose = at <= last_closed and _runs_on(before, text, width)
            if marker or is_own_line or not (in_item or is_prose):
                yield opened._replace(wording=Wording.joined(" ", kept).collapsed())
                kept = []
                opened = Paragraph(opened.wording, depth if line.text[0].isspace() else 0)
                opened = opened._replace(is_next_line=True)
        skipped = marker.end() if marker else 0
        if marker and (at or not opens_item):
            opened = opened._replace(depth=depth + 1, opens_item=True)
        if opened.opens_item and not kept and (box := _CHECKBOX.match(text, skipped)):
            if box[0].startswith("[ ]"):
                kept.append(line.stripped().cut(*box.span()).reworded("Not done:"))
            skipped = box.end()
        kept.append(line.stripped().cut(skipped))
    yield opened._replace(wording=Wording.joined(" ", kept).collapsed())


def _runs_on(line: str, following: str, width: int) -> bool:
    first_word = following[:200].split()[0]
    if first_word[0].islower() or line.endswith(",") or breaks_off(line):
        return True
    return width in _WRAP_WIDTHS and len(line) + len(first_word) >= _FULL_LINE * width
