"""Reads the manual's pages: their fenced blocks, links, anchors and inline code."""

import re
from collections import Counter
from dataclasses import dataclass

import pytest
from doc_tables import pages
from markdown_it import MarkdownIt
from records import ROOT

every_page = pytest.mark.parametrize("page", pages(), ids=lambda page: str(page.relative_to(ROOT)))

_NOT_RUN = re.compile(r"<!-- not run: \S.* -->\s*")


@dataclass(frozen=True)
class Block:
    language: str
    code: str
    line: int
    runs: bool


def _tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def _inline(page):
    return [child for token in _tokens(page) for child in token.children or []]


def blocks(page):
    tokens = _tokens(page)
    return [
        Block(token.info, token.content, token.map[0] + 1, not _NOT_RUN.fullmatch(before))
        for before, token in zip(["", *(token.content for token in tokens)], tokens, strict=False)
        if token.type in ("fence", "code_block")
    ]


def links(page):
    attribute = {"link_open": "href", "image": "src"}
    return [t.attrs[attribute[t.type]] for t in _inline(page) if t.type in attribute]


def inline_code(page):
    return [token.content for token in _inline(page) if token.type == "code_inline"]


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = _tokens(page)
    titles = [
        "".join(child.content for child in token.children)
        for before, token in zip(tokens, tokens[1:], strict=False)
        if before.type == "heading_open"
    ]
    slugs = Counter(re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles)
    return {f"{slug}-{n}" if n else slug for slug, count in slugs.items() for n in range(count)}
