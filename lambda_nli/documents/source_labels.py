"""Marks in a source that are no part of its sentences: citations, "passage 2:", bare titles."""

import re
from collections.abc import Iterable, Iterator, Sequence

from lambda_nli.documents.blocks import (
    BOLD_LEVEL,
    PLAIN_LEVEL,
    Block,
    Heading,
    Paragraph,
    SectionBreak,
    Table,
)
from lambda_nli.documents.plain_lines import breaks_off, reads_as_title
from lambda_nli.documents.segmentation import is_closed
from lambda_nli.documents.units import Wording
from lambda_nli.text.english.document_words import BEFORE_VALUES, PASSAGE_LABELS
from lambda_nli.text.english.function_words import AUXILIARIES
from lambda_nli.text.english.units import CURRENCY_SIGNS

_CITATION = re.compile(r" ?\[(?:\^\w{1,20}|\d{1,3}((?:[,–-] ?\d{1,3})*)|citation needed|edit)\]")
_LABELS = "|".join(sorted(PASSAGE_LABELS))
_PASSAGE = re.compile(
    rf"(?:\[(?:{_LABELS}) ?#?(\d{{1,4}})\]:?|(?:{_LABELS}) ?[#\[]?(\d{{1,4}})\]?(?::|$)"
    r"|\[(\d{1,3})\]:? ) ?",
    re.IGNORECASE,
)
_CUE_TIME = r"(?:\d\d?:)?\d\d:\d\d[.,]\d{3}"
_CUE = re.compile(rf"(?:\d+ )?{_CUE_TIME} --> {_CUE_TIME}(?: [a-z]+:\S+)* ?")
_VOICE = re.compile(r"<v ([^<>]{1,60})> ?")
# "100 mg" and "$5", but not "2.1 Methods" or "2023".
_QUANTITY = re.compile(rf"[{''.join(sorted(CURRENCY_SIGNS))}]\d|\d[\d.,]*(?:%| ?[a-z])")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_FOOTNOTE = re.compile(r"(?:\[\^\w{1,20}\])?: ")
_MOST_TITLE_WORDS = 8


def without_cues(blocks: Sequence[Block]) -> Iterator[Block]:
    """Subtitles (WebVTT, SRT) without their numbers and times, and with their sentences whole."""
    texts = [block.wording.text if isinstance(block, Paragraph) else "" for block in blocks]
    if not any(map(_CUE.match, texts[:10])):
        yield from blocks
        return
    lines: list[Wording] = []
    for block, text, following in zip(blocks, texts, [*texts[1:], ""], strict=True):
        if not isinstance(block, Paragraph):
            yield block
        elif text != "WEBVTT" and not (text.isdigit() and _CUE.match(following)):
            line = block.wording.cut(cue.end()) if (cue := _CUE.match(text)) else block.wording
            if voice := _VOICE.match(line.text):
                said = line.cut(voice.end(), len(line.text.removesuffix("</v>")))
                line = Wording.of(line.cut(*voice.span(1)), ": ", said)
            if lines and (is_closed(lines[-1].text) or ": " in line.text[:40]):
                yield Paragraph(Wording.joined(" ", lines), is_next_line=True)
                lines = []
            lines += [line] if line.text else []
    yield Paragraph(Wording.joined(" ", lines), is_next_line=True)


def with_passages(blocks: Iterable[Block]) -> Iterator[Block]:
    """A label such as "passage 2:" becomes a break."""
    for block in blocks:
        if isinstance(block, Paragraph | Heading) and (label := _PASSAGE.match(block.wording.text)):
            yield SectionBreak(int(label[label.lastindex or 0]))
            block = block._replace(wording=block.wording.cut(label.end()))
            if isinstance(block, Paragraph):
                block = block._replace(is_next_line=False)
            if not block.wording.text:
                continue
        yield block


def without_citations(block: Block) -> Block:
    if isinstance(block, Paragraph | Heading):
        return block._replace(wording=_uncited(block.wording))
    if isinstance(block, Table):
        rows = [row._replace(cells=list(map(_uncited, row.cells))) for row in block.rows]
        return block._replace(columns=list(map(_uncited, block.columns)), rows=rows)
    return block


def with_plain_titles(blocks: Sequence[Block]) -> Iterator[Block]:
    """A short line with no full stop, over prose, a list or a table, becomes a heading."""
    for at, block in enumerate(blocks):
        before, after = blocks[at - 1] if at else None, blocks[at + 1 : at + 2]
        if isinstance(block, Paragraph) and after and _is_title(block, before, after[0]):
            # One that opens the text, straight over another, is the title of the whole.
            is_over_all = not at and _is_title(after[0], block, next(iter(blocks[2:3]), None))
            yield Heading(block.wording, BOLD_LEVEL if is_over_all else PLAIN_LEVEL)
        else:
            yield block


def _uncited(wording: Wording) -> Wording:
    if "\x1b" in wording.text:
        wording = wording.sub(_COLOUR_CODE, "")
    if note := _FOOTNOTE.match(wording.text):
        wording = wording.cut(note.end())
    text = wording.text
    if "[" not in text:
        return wording
    marks = (mark for mark in _CITATION.finditer(text) if _is_citation(mark))
    return wording.edited((*mark.span(), "") for mark in marks).stripped()


def _is_citation(mark: re.Match[str]) -> bool:
    """Not a value, as in "the interval was [12, 18]", nor an index, as in "row[0] is"."""
    text, is_several = mark.string, bool(mark[1])
    before, after = (
        text[max(mark.start() - 30, 0) : mark.start()],
        text[mark.end() : mark.end() + 1],
    )
    if after.isalnum() or mark[0].lstrip().startswith("[0") or len(mark[0]) == len(text):
        return False
    word = before.rpartition(" ")[2].lower()
    if word.rstrip(":") in BEFORE_VALUES or word in AUXILIARIES or word.endswith(("=", ":")):
        return False
    return not is_several or not (word[-1:].isdigit() or breaks_off(word))


def _is_in_list(block: Block | None, or_leads_in: bool = True) -> bool:
    if not isinstance(block, Paragraph):
        return False
    return block.depth > 0 or (or_leads_in and block.wording.text.endswith(":"))


def _is_title(line: Block, before: Block | None, after: Block | None) -> bool:
    if not isinstance(line, Paragraph):
        return False
    text = line.wording.text
    if not text or not reads_as_title(text) or is_closed(text):
        return False
    # "2. Results" is parsed as a list of one item.
    if line.depth and (line.depth > 1 or _is_in_list(before) or _is_in_list(after, False)):
        return False
    words = text.removesuffix(":").split()
    if isinstance(after, Table) and before is None:
        return not text.endswith(":")
    if len(words) > _MOST_TITLE_WORDS or ": " in text or text[0].islower() or breaks_off(text):
        return False
    if AUXILIARIES.intersection(words) or _QUANTITY.match(text):
        return False
    if isinstance(after, Paragraph) and after.is_next_line and len(words) <= 3 and not line.depth:
        is_label = not text.endswith(":") and not any(map(str.isdigit, text))
        if is_label and len(after.wording.text) < 30 and _QUANTITY.match(after.wording.text):
            return True
    if isinstance(before, Paragraph) and line.is_next_line and not is_closed(before.wording.text):
        return False
    if not isinstance(after, Paragraph):
        return isinstance(after, Table) and not text.endswith(":")
    if text.endswith(":"):  # over a list, it is the lead-in
        return len(words) <= 3 and not after.depth and is_closed(after.wording.text)
    return after.depth > 0 or is_closed(after.wording.text) or ": " in after.wording.text[:40]
