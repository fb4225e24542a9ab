"""The text of a PDF, page by page, with its wrapped lines joined."""

import logging
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from typing import BinaryIO

from lambda_nli.documents.blocks import Extracted
from lambda_nli.documents.plain_lines import LINE_BREAK, plain_blocks, split_lines
from lambda_nli.documents.units import Wording
from lambda_nli.errors import InputError
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.inflections import lemmas

logger = logging.getLogger(__name__)

_PAGE_BREAK = "\n\n"
_PAGE_NUMBER = re.compile(r"[-–\s]*(?:page )?(\d{1,4})(?: ?(?:of|/) ?\d{1,4})?[-–\s]*", re.I)
_BROKEN_WORD = re.compile(r"\b([^\W\d_]{1,40})([-\xad] ?\n)(?=([a-z]{1,40}))")
_LIGATURE = re.compile("[\ufb00-\ufb06]")
# What a font lacks comes out as control characters or halves of surrogate pairs.
_UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f\ud800-\udfff]")


def read_pdf(stream: BinaryIO, path: Path, max_chars: int) -> Extracted:
    """Stops once the text is longer than `max_chars`."""
    pages = list(_page_texts(stream, path, max_chars))
    text = _PAGE_BREAK.join(pages)
    if len(text) > max_chars:
        return Extracted(text, ())
    if not any(map(str.isalnum, text)):
        raise InputError(path, None, "is a PDF with no text; if it is a scan, run OCR on it first")
    if blank := [str(number) for number, page in enumerate(pages, 1) if not page]:
        logger.warning("%s: no text was found on page %s", path, ", ".join(blank))
    starts = [0, *accumulate(len(page) + len(_PAGE_BREAK) for page in pages[:-1])]
    lines = [
        split_lines(Wording.verbatim(text, start, start + len(page)))
        for start, page in zip(starts, pages, strict=True)
    ]
    flowing = Wording.joined("\n", _without_margins(lines))
    ligatures = _LIGATURE.finditer(flowing.text)
    flowing = flowing.edited((*m.span(), unicodedata.normalize("NFKC", m[0])) for m in ligatures)
    return Extracted(
        text, list(plain_blocks(flowing.edited(_line_end_hyphens(flowing.text)))), starts
    )


def _page_texts(stream: BinaryIO, path: Path, room: int) -> Iterator[str]:
    import pypdf

    # It warns of each flaw in terms of the format. What matters to a reader is reported here.
    pypdf_logger = logging.getLogger("pypdf")
    level = pypdf_logger.level
    pypdf_logger.setLevel(logging.ERROR)
    try:
        for page in pypdf.PdfReader(stream).pages:
            text = _UNPRINTABLE.sub(" ", LINE_BREAK.sub("\n", page.extract_text())).strip()
            yield text
            if (room := room - len(text)) < 0:
                return
    except (pypdf.errors.FileNotDecryptedError, pypdf.errors.DependencyError):
        raise InputError(path, None, "is encrypted; save a copy without its password") from None
    except Exception as error:  # pypdf lets errors of every type out of a damaged file
        raise InputError(path, None, f"is damaged, or is not a PDF: {error}") from None
    finally:
        pypdf_logger.setLevel(level)


def _without_margins(pages: Sequence[Sequence[Wording]]) -> Iterator[Wording]:
    """Page numbers and repeats of running headers would break a sentence that turns the page."""
    at_edges = Counter(text for page in pages for text in {page[0].text, page[-1].text})
    seen = set()
    for number, page in enumerate(pages, 1):
        for at, line in enumerate(page):
            if at in (0, len(page) - 1) and len(page) > 1:
                is_running = at_edges[line.text] > max(len(pages) / 2, 1)
                numeral = _PAGE_NUMBER.fullmatch(line.text[:40])
                is_number = numeral and (int(numeral[1]) == number or not line.text.isdigit())
                if is_number or (is_running and line.text in seen):
                    continue
                seen.add(line.text)
            yield line if line.text else Wording.of(" ")


def _line_end_hyphens(text: str) -> Iterator[tuple[int, int, str]]:
    """ "Hos-/pital" loses its hyphen, and "well-/known" keeps it."""
    for match in _BROKEN_WORD.finditer(text):
        first, hyphen, second = match[1].lower(), match[2], match[3]
        is_compound = _is_word(first) and _is_word(second) and not _is_word(first + second)
        yield *match.span(2), "-" if is_compound and hyphen[0] == "-" else ""


def _is_word(word: str) -> bool:
    return word in FUNCTION_WORDS or bool(lemmas(word))
