"""The text of a Word file as it reads once its tracked changes are accepted."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any, BinaryIO

from lambda_nli.documents.blocks import BOLD_LEVEL, Block, Extracted, Heading, Paragraph
from lambda_nli.documents.plain_lines import line_blocks, reads_as_title, split_lines
from lambda_nli.documents.table_grid import TableGrid
from lambda_nli.documents.units import Piece, Wording
from lambda_nli.errors import InputError

MAX_UNPACKED_BYTES = 500_000_000
# Parsed, XML takes many times its size in memory. This much is some thousands of pages.
MAX_XML_BYTES = 50_000_000

_W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
_DELETED = (f"{_W}del", f"{_W}moveFrom")
_UNSEEN_FORMATS = ("strike", "dstrike", "vanish")
_HEADING_STYLE = re.compile(r"heading (\d)|title", re.IGNORECASE)
_LIST_STYLE = re.compile(r"list(?: bullet| number)?(?: (\d))?", re.IGNORECASE)


def read_word(stream: BinaryIO, path: Path) -> Extracted:
    import docx

    try:
        _check_size(zipfile.ZipFile(stream).infolist(), path)
        document = docx.Document(stream)
        reader = _WordReader({style.style_id: style for style in document.styles}, _notes(document))
        blocks = list(reader.blocks(document.element.body))
    except InputError:
        raise
    except Exception:  # those of zipfile, zlib, lxml and python-docx
        cause = "is damaged, encrypted or not a Word file; save it again, with no password"
        raise InputError(path, None, cause) from None
    return Extracted("".join(reader.texts), blocks)


def _check_size(parts: list[zipfile.ZipInfo], path: Path) -> None:
    xml = [part for part in parts if part.filename.lower().endswith((".xml", ".rels"))]
    for counted, limit in ((xml, MAX_XML_BYTES), (parts, MAX_UNPACKED_BYTES)):
        if sum(part.file_size for part in counted) > limit:
            raise InputError(path, None, f"unpacks to more than {limit:,} bytes; split it up")


def _notes(document: Any) -> dict[tuple[str, str], Any]:
    """Footnotes and endnotes by tag and id. python-docx leaves their parts unparsed."""
    from docx.oxml import parse_xml

    return {
        (note.tag, note.get(f"{_W}id")): note
        for link in document.part.rels.values()
        if link.reltype.endswith(("/footnotes", "/endnotes"))
        for note in parse_xml(link.target_part.blob)
    }


class _WordReader:
    """Works on the XML, since python-docx's own text leaves out tracked insertions."""

    def __init__(self, styles: dict[str, Any], notes: dict[tuple[str, str], Any]) -> None:
        self.texts: list[str] = []
        self._size = 0
        self._styles = styles
        self._notes = notes

    def blocks(self, parent: Any) -> Iterator[Block]:
        for child in _children(parent, "p", "tbl"):
            if child.tag == f"{_W}p":
                yield from self._paragraph(child, "\n")[0]
                for box in _text_boxes(child):
                    yield from self.blocks(box)
            else:
                yield from self._table(child)
            # A note follows what it is a note to, so that it has the same headings.
            for mark in child.iter(f"{_W}footnoteReference", f"{_W}endnoteReference"):
                key = (mark.tag.removesuffix("Reference"), mark.get(f"{_W}id"))
                yield from self.blocks(self._notes.pop(key, ()))

    def _write(self, text: str) -> Wording:
        self.texts.append(text)
        self._size += len(text)
        return Wording([Piece(text, self._size - len(text), self._size)])

    def _paragraph(self, element: Any, ending: str) -> tuple[list[Block], Wording]:
        runs = list(_runs(element))
        text = self._write("".join(run.text for run in runs))
        self._write(ending)
        if not (line := text.collapsed()).text:
            return [], line
        style = self._styles.get(_value(element, "pPr", "pStyle") or "")
        names = [style.name, getattr(style.base_style, "name", "")] if style is not None else []
        for name in filter(None, names):
            if heading := _HEADING_STYLE.fullmatch(name):
                return [Heading(line, min(int(heading[1] or 0), BOLD_LEVEL))], line
        listed = _LIST_STYLE.fullmatch("".join(filter(None, names[:1])))
        if listed or _value(element, "pPr", "numPr", "numId") not in (None, "0"):
            level = int(_value(element, "pPr", "numPr", "ilvl") or 0) + 1
            return [Paragraph(line, max(level, int(listed and listed[1] or 1)), True)], line
        if reads_as_title(line.text) and all(_is_on(run, "b") for run in runs if run.text.strip()):
            return [Heading(line, BOLD_LEVEL)], line
        return list(line_blocks(split_lines(text))), line

    def _table(self, element: Any) -> list[Block]:
        grid = TableGrid()
        for row in _children(element, "tr"):
            if row.find(f"{_W}trPr/{_W}del") is not None:
                continue
            grid.add_row(is_header=row.find(f"{_W}trPr/{_W}tblHeader") is not None)
            for _ in range(min(int(_value(row, "trPr", "gridBefore") or 0), 63)):
                grid.add_cell()
            for cell in _children(row, "tc"):
                if cell.vMerge == "continue":
                    grid.add_cell(across=cell.grid_span, continues_above=True)
                    continue
                grid.add_cell(across=cell.grid_span)
                for paragraph in cell.iter(f"{_W}p"):
                    grid.add_content(*self._paragraph(paragraph, "\t"))
            self._write("\n")
        return grid.blocks()


def _children(parent: Any, *names: str) -> Iterator[Any]:
    """Also from within content controls."""
    for child in parent:
        name = str(child.tag).removeprefix(_W)
        if name in names:
            yield child
        elif name in ("sdt", "sdtContent", "customXml"):
            yield from _children(child, *names)


def _text_boxes(parent: Any) -> Iterator[Any]:
    for child in parent:
        if child.tag == f"{_W}txbxContent":
            yield child
        # Word writes each box a second time, as a fallback for old programs.
        elif child.tag not in _DELETED and not str(child.tag).endswith("}Fallback"):
            yield from _text_boxes(child)


def _runs(parent: Any) -> Iterator[Any]:
    for child in parent:
        if child.tag == f"{_W}r":
            if not any(_is_on(child, name) for name in _UNSEEN_FORMATS):
                yield child
        elif child.tag not in _DELETED:
            yield from _runs(child)


def _value(element: Any, *path: str) -> str | None:
    found = element.find("/".join(_W + name for name in path))
    return None if found is None else found.get(f"{_W}val", "")


def _is_on(run: Any, name: str) -> bool:
    return _value(run, "rPr", name) not in (None, "0", "false", "off")
