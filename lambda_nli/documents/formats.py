"""Which reader a text goes to: by its file's suffix, or else by how it looks."""

import json
import re
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from lambda_nli.documents.blocks import Block, Extracted
from lambda_nli.documents.delimited_text import BrokenRow, delimited_table, guessed_table
from lambda_nli.documents.html_text import html_blocks
from lambda_nli.documents.json_chats import with_chats
from lambda_nli.documents.json_text import guessed_json_values, json_values
from lambda_nli.documents.markdown_text import markdown_blocks
from lambda_nli.documents.pdf_files import read_pdf
from lambda_nli.documents.source_labels import (
    with_passages,
    with_plain_titles,
    without_citations,
    without_cues,
)
from lambda_nli.documents.transcripts import with_turns
from lambda_nli.documents.word_files import read_word
from lambda_nli.errors import InputError
from lambda_nli.files.text_files import open_bytes

_HTML = (".html", ".htm", ".xhtml")
_JSON = (".json", ".jsonl", ".ndjson")
_DELIMITED = (".csv", ".tsv")
_MARKDOWN = (".md", ".markdown", ".mdx")
EXTRACTED_SUFFIXES = (".pdf", ".docx")
KNOWN_SUFFIXES = (
    *EXTRACTED_SUFFIXES,
    *_HTML,
    *_JSON,
    *_DELIMITED,
    *_MARKDOWN,
    ".txt",
    ".text",
    ".rst",
    ".log",
    ".vtt",
    ".srt",
)
_COMPRESSED = (".gz", ".bz2", ".xz")
_HTML_PAGE = re.compile(
    r"[\s\ufeff]*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html|head|body)[\s>]", re.I
)


def format_suffix(path: Path) -> str:
    return (path.with_suffix("") if path.suffix.lower() in _COMPRESSED else path).suffix.lower()


def extract(path: Path, max_chars: int) -> Extracted:
    """A PDF or Word file. Past `max_chars`, the text may be cut short, but is still too long."""
    is_pdf = path.suffix.lower() == ".pdf"
    with open_bytes(path) as stream:
        if not find_spec("pypdf" if is_pdf else "docx"):
            cause = "PDF and Word files need an extra: pip install 'lambda-nli[documents]'"
            raise InputError(path, None, cause)
        return read_pdf(stream, path, max_chars) if is_pdf else read_word(stream, path)


def source_blocks(text: str, path: Path | None) -> Sequence[Block]:
    suffix = format_suffix(path) if path else ""
    try:
        if suffix in _JSON:
            return json_values(text, 0, len(text))
        if suffix in _DELIMITED:
            return [delimited_table(text, 0, len(text))]
    except json.JSONDecodeError as error:
        raise InputError(str(path), error.lineno, f"is not valid JSON: {error.msg}") from None
    except BrokenRow as error:
        raise InputError(str(path), error.line, str(error)) from None
    if suffix in _HTML or _HTML_PAGE.match(text):
        return html_blocks(text)
    if values := guessed_json_values(text, 0, len(text)):
        return values
    if table := guessed_table(text, 0, len(text)):
        return [table]
    return markdown_blocks(text, reads_data=True)


def with_source_structure(blocks: Sequence[Block]) -> list[Block]:
    """With what any format may hold in its paragraphs: passages, speakers' turns and titles."""
    blocks = [without_citations(block) for block in with_passages(without_cues(blocks))]
    return list(with_plain_titles(list(with_turns(list(with_chats(blocks))))))


def answer_blocks(text: str) -> list[Block]:
    return markdown_blocks(text, reads_data=False)
