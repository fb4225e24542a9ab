"""The text of a Markdown paragraph without its emphasis, links, tags and struck-out words."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from html.parser import HTMLParser
from typing import TYPE_CHECKING, Any

from lambda_nli.documents.html_text import (
    HTML_TAGS,
    VOID_TAGS,
    Attributes,
    is_exponent,
    is_footnote,
    is_unseen,
)
from lambda_nli.documents.units import Wording

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.rules_inline import StateInline
    from markdown_it.token import Token

_MAY_HAVE_MARKUP = re.compile(r"[*_`<\\]|~~|&#?\w+;|\][(\[]")
_PLAINLY_MARKUP = re.compile(r"</\w+>|<br\b|<!--|&#?\w{1,32};|(?<!\S)(?:\*\*|~~)\w")
# markdown-it takes quadratic time over a paragraph, so a very long one is parsed in parts.
_LONGEST_PART = 10_000
_UNPAIRED_BOLD = re.compile(r"(?<!\S)\*\*(?=\w)|(?<=[^\s*])\*\*(?!\S)")
_BREAKING_TAGS = ("br", "p", "div", "li", "td", "th", "tr")

Edit = tuple[int, int, str]


def without_inline_markup(text: Wording, environment: dict[str, Any]) -> Wording:
    """`environment` holds the document's link definitions."""
    if not _MAY_HAVE_MARKUP.search(text.text):
        return text
    parts, at = [], 0
    while at < len(text.text):
        end = _part_end(text.text, at)
        part = text.cut(at, end)
        tokens = _parser().inline.parse(part.text, _parser(), environment, [])
        parts.append(part.edited(_edits(part.text, tokens)))
        at = end
    return Wording.of(*parts).sub(_UNPAIRED_BOLD, "")


def without_stray_markup(value: Wording) -> Wording:
    """For a cell or a JSON string, whose * and _ are its own unless it plainly has markup."""
    return without_inline_markup(value, {}) if _PLAINLY_MARKUP.search(value.text) else value


def _part_end(text: str, start: int) -> int:
    end = start + _LONGEST_PART
    if end >= len(text):
        return len(text)
    for opening, closing in (("<!--", "-->"), ("<del>", "</del>"), ("<s>", "</s>")):
        if (opened := text.rfind(opening, start, end)) > max(
            start, text.rfind(closing, start, end)
        ):
            return opened
    if text.count("~~", start, end) % 2 and (opened := text.rfind("~~", start, end)) > start:
        return opened
    for gap in ("\n", ". ", " "):
        if (found := text.rfind(gap, end - _LONGEST_PART // 2, end)) > 0:
            return found + len(gap)
    return end


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt, rules_inline

    # Line ends stay in the text, as they were.
    parser = MarkdownIt("commonmark").enable("strikethrough").disable("newline")
    for name in ("link", "image", "autolink", "backticks"):
        rule = getattr(rules_inline, name.removesuffix("s"))
        parser.inline.ruler.at(name, _noting_its_end(rule))
    return parser


def _noting_its_end(rule: Callable[["StateInline", bool], bool]) -> Callable[..., bool]:
    """Tokens have no offsets, and the length of these cannot be told from their content."""

    def noting(state: "StateInline", silent: bool) -> bool:
        count = len(state.tokens)
        matched = rule(state, silent)
        if matched and len(state.tokens) > count:
            state.tokens[-1].meta["end"] = state.pos
        return matched

    return noting


def _spans(text: str, tokens: list["Token"]) -> Iterator[tuple["Token", int, int]]:
    at = 0
    for token in tokens:
        if "end" in token.meta:
            end = token.meta["end"]
        elif token.type == "link_open":
            end = at + 1
        elif token.type == "hardbreak":
            end = text.index("\n", at) + 1
            end += len(text[end:]) - len(text[end:].lstrip(" "))
        elif token.type == "text" and token.content and not text.startswith(token.content, at):
            end = max(text.find(">", at), at)  # the address in an autolink, which was decoded
        else:
            end = at + len(token.content if token.type in ("text", "html_inline") else token.markup)
        yield token, at, end
        at = end


def _edits(text: str, tokens: list["Token"]) -> Iterator[Edit]:
    is_literal: list[bool] = []
    hidden_by: list[str] = []
    for token, start, end in _spans(text, tokens):
        was_hidden = bool(hidden_by)
        kind, shown = token.type, ""
        if kind in ("em_open", "strong_open"):
            # 2**10 and a*b*c
            is_literal.append(text[start - 1 : start].isalnum() or text[start - 1 : start] == ")")
        if kind == "text" or (kind.startswith(("em_", "strong_")) and is_literal[-1]):
            shown = text[start:end]
        elif kind in ("text_special", "hardbreak"):
            shown = token.content or "\n"
        elif kind.startswith("s_") and "~~~" in text[max(start - 1, 0) : end + 1]:
            shown = text[start:end]
        elif kind == "s_open":
            hidden_by.append("~~")
        elif kind == "s_close" and "~~" in hidden_by:
            hidden_by.remove("~~")
        elif kind == "html_inline":
            shown = _read_tag(
                token.content, hidden_by, text[start - 1 : start], text[end : end + 30]
            )
        elif kind in ("code_inline", "image") and not was_hidden:
            first = start + (len(token.markup) if kind == "code_inline" else 2)
            last = end - len(token.markup) if kind == "code_inline" else first + len(token.content)
            yield from ((start, first, ""), (last, end, ""))
            continue
        if kind in ("em_close", "strong_close"):
            is_literal.pop()
        if was_hidden or shown != text[start:end]:
            yield start, end, "" if was_hidden else shown


class _Tag(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.name = ""
        self.attributes: Attributes = ()
        self.feed(markup)

    def handle_starttag(self, tag: str, attrs: Attributes) -> None:
        self.name, self.attributes = tag, attrs

    def handle_endtag(self, tag: str) -> None:
        self.name = tag


def _read_tag(markup: str, hidden_by: list[str], before: str, after: str) -> str:
    """What shows in its place. `hidden_by` is kept as the open elements that hide the text."""
    if markup.startswith(("<!", "<?")):
        return ""
    tag = _Tag(markup)
    # List<String>, and "a<b and c>d"
    if tag.name not in HTML_TAGS or any(v is None and k != "hidden" for k, v in tag.attributes):
        return markup
    if markup.startswith("</"):
        if hidden_by[-1:] == [tag.name]:
            hidden_by.pop()
    elif tag.name not in VOID_TAGS and not markup.endswith("/>"):
        is_note = tag.name == "sup" and is_footnote(before, after)
        if is_note or is_unseen(tag.name, tag.attributes) or hidden_by[-1:] == [tag.name]:
            hidden_by.append(tag.name)
        elif tag.name == "sup" and is_exponent(before, after):
            return "^"
    return "\n" if tag.name in _BREAKING_TAGS else ""
