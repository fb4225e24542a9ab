"""The sentences of plain text or Markdown, as offsets into it."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sentencex import get_sentence_boundaries

from lambda_nli.text.english.function_words import FUNCTION_WORDS

LINE_BREAK = re.compile(r"\r\n|[\r\n]")

_LINE = re.compile(r"([^\r\n]*)(?:\r\n|[\r\n]|\Z)")
_QUOTE_MARKS = re.compile(r"(?:\s*>(?=[\s>]|$))+")
_HEADING = re.compile(r"\s*#{1,6}\s")
_BULLET = re.compile(r"\s*(?:[-*+–—]\s|[•◦▪‣·●])\s*(?:\[[ xX]\]\s)?")
_ITEM_NUMBER = re.compile(r"\s*(?:\d{1,3}[.)]|\d{1,2}(?:\.\d{1,2})+\.|\(\w{1,3}\)|[a-z]\))\s")
_RULE = re.compile(r"\s*(?:```|~~~)[`~]*+ ?\S*\s*|[-=_*|:+\s]*")
_UNDERLINE = re.compile(r"\s*(?:={3,}|-{3,})\s*")
_CLOSED = re.compile(r"[.!?…。！？][\"'”’)\]\s]*$")
# The parts to blank out are the groups, or else the whole match.
_INLINE_MARKUP = (
    re.compile(r"(!?\[)[^\[\]\n]{1,300}(\]\([^()\s]{1,2000}\))"),
    re.compile(r"(?<!\S)\[\^?\d{1,3}(?:[,–-] ?\d{1,3})*\]|(?<=[\w.,\]])\[\^?\d{1,3}\](?!\w)"),
    re.compile(r"\*\*|(?<!`)``?(?!`)|[\ufeff\f]"),
    re.compile(
        r"</?(?:a|b|br|div|em|h[1-6]|i|li|[ou]l|p|span|strong|su[bp])(?: \w+=[^<>\n]*)? ?/?>"
    ),
    re.compile(r"(?<![\w*])([*_]{1,2})(?=\w)[^*_\n]{1,300}(?<=\S)([*_]{1,2})(?![\w*])"),
)
# Lines are wrapped at a width within these, and a wrapped line is nearly that long.
_WRAP_WIDTHS = range(40, 161)
_FULL_LINE = 0.8


class TextSentence(NamedTuple):
    start: int
    end: int
    is_heading: bool = False


class SplitText(NamedTuple):
    plain: str
    """The text with spaces in place of its markup, so that offsets hold for both."""
    sentences: list[TextSentence]


class _Line(NamedTuple):
    start: int
    text: str
    """Without markup, at its full length."""
    opens_item: bool
    is_heading: bool
    stands_alone: bool


def split_sentences(text: str) -> SplitText:
    plain = list(text := _without_inline_markup(text))
    sentences: list[TextSentence] = []
    for block in _blocks(text):
        for line in block:
            plain[line.start : line.start + len(line.text)] = line.text
        for lines in _paragraphs(block):
            start, end = lines[0].start, lines[-1].start + len(lines[-1].text)
            sentences += _sentences("".join(plain[start:end]), start, lines[0].is_heading)
    return SplitText("".join(plain), sentences)


def _without_inline_markup(text: str) -> str:
    for pattern in _INLINE_MARKUP:
        text = pattern.sub(_blanked, text)
    return text


def _blanked(match: re.Match[str]) -> str:
    if not match.groups():
        return " " * len(match[0])
    kept = match.string[match.end(1) : match.start(2)]
    return " " * len(match[1]) + kept + " " * len(match[2])


def _blocks(text: str) -> Iterator[list[_Line]]:
    """Runs of lines with no blank line or rule between them."""
    block: list[_Line] = []
    for match in _LINE.finditer(text):
        content = _without_prefix(_QUOTE_MARKS.match(match[1]), match[1])
        if not _RULE.fullmatch(content):
            block.append(_line(match.start(), content, block[-1] if block else None))
        elif block:
            if (
                len(block) == 1
                and _UNDERLINE.fullmatch(content)
                and not _CLOSED.search(block[0].text)
            ):
                block = [block[0]._replace(is_heading=True)]
            yield block
            block = []


def _line(start: int, text: str, previous: _Line | None) -> _Line:
    if heading := _HEADING.match(text):
        return _Line(start, _without_prefix(heading, text), True, True, True)
    if text.lstrip().startswith("|"):
        cells = re.sub(r"^\s*\||\|\s*$", _blanked, text).replace("|", ";")
        return _Line(start, cells, True, False, True)
    # Wrapped prose can put "12. Then" at the start of a line, and that number is a word.
    is_mid_sentence = previous and not previous.stands_alone and _breaks_off(previous.text)
    marker = _BULLET.match(text) or (None if is_mid_sentence else _ITEM_NUMBER.match(text))
    return _Line(start, _without_prefix(marker, text), marker is not None, False, False)


def _without_prefix(prefix: re.Match[str] | None, text: str) -> str:
    return " " * prefix.end() + text[prefix.end() :] if prefix else text


def _breaks_off(line: str) -> bool:
    last_word = line.rsplit(None, 1)[-1] if line.strip() else ""
    return last_word in FUNCTION_WORDS


def _paragraphs(block: Sequence[_Line]) -> Iterator[Sequence[_Line]]:
    """Joins the lines of wrapped prose, and keeps apart those of a list, with or without marks."""
    width = max(len(line.text.rstrip()) for line in block)
    last_closed = max((i for i, line in enumerate(block) if _CLOSED.search(line.text)), default=-1)
    first = 0
    for index in range(1, len(block)):
        line, following = block[index - 1], block[index]
        in_item = block[first].opens_item and following.text[0].isspace()
        is_prose = index <= last_closed and _runs_on(line.text, following.text, width)
        if line.stands_alone or following.opens_item or not (in_item or is_prose):
            yield block[first:index]
            first = index
    yield block[first:]


def _runs_on(line: str, following: str, width: int) -> bool:
    line, first_word = line.rstrip(), next(iter(following.split()), "")
    if first_word[:1].islower() or line.endswith(",") or _breaks_off(line):
        return True
    return width in _WRAP_WIDTHS and len(line) + len(first_word) >= _FULL_LINE * width


def _sentences(paragraph: str, offset: int, is_heading: bool) -> list[TextSentence]:
    # The splitter knows an abbreviation only before a single space.
    words = list(re.finditer(r"\S+", paragraph))
    flowing = " ".join(word[0] for word in words)
    positions = [offset + at for word in words for at in range(word.start(), word.end() + 1)]
    found: list[TextSentence] = []
    for boundary in get_sentence_boundaries("en", flowing):
        first, sentence = boundary["start_index"], boundary["text"]
        has_word = any(map(str.isalnum, sentence))
        if has_word or any(unicodedata.category(letter) == "So" for letter in sentence):
            start = positions[first + len(sentence) - len(sentence.lstrip())]
            end = positions[first + len(sentence.rstrip()) - 1] + 1
            if found and not has_word:  # an emoji belongs to the sentence before it
                start = found.pop().start
            found.append(TextSentence(start, end, is_heading))
    return found
