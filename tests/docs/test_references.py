"""What the docs point to exists, and what exists is in the docs."""

import argparse
import re
from urllib.parse import unquote, urlsplit

from doc_tables import pages
from docs_support import anchors, every_page, inline_code, links
from records import ROOT

from lambda_nli.cli.main import build_parser

REPOSITORY_PATH = re.compile(r"(benchmarks|docs|fixtures|lambda_nli|tests|training_configs)/\S*")
PLACEHOLDER = re.compile(r"[*{<]|\b[A-Z]+\b(?<!README)|\bmy_|\bmine\b")


def broken_links(page):
    def is_broken(link):
        target = page.parent / unquote(link.path) if link.path else page
        anchor = unquote(link.fragment)
        return not target.exists() or (anchor and anchor not in anchors(target))

    local = (link for link in map(urlsplit, links(page)) if not link.scheme)
    return [link.geturl() for link in local if is_broken(link)]


def options(parser):
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for command in action.choices.values():
                yield from options(command)
        elif action.option_strings:
            yield action.option_strings[-1]


@every_page
def test_links_and_anchors_lead_somewhere(page):
    assert broken_links(page) == []


def test_a_broken_link_anchor_or_picture_is_found(tmp_path):
    page = tmp_path / "page.md"
    good = "[a](#what-is-λ) [b](page.md#what-is-λ) [c](https://example.org)"
    bad = "[d](#gone) [e](gone.md) ![f](gone.png)"
    page.write_text(f"## What is `λ`?\n{good} {bad}", encoding="utf-8")
    assert broken_links(page) == ["#gone", "gone.md", "gone.png"]


@every_page
def test_the_paths_that_a_page_names_exist(page):
    words = (word for code in inline_code(page) for word in code.split())
    paths = [w for w in words if REPOSITORY_PATH.fullmatch(w) and not PLACEHOLDER.search(w)]
    assert [path for path in paths if not (ROOT / path).exists()] == []


def test_the_readme_links_to_every_page():
    linked = {ROOT / urlsplit(link).path for link in links(ROOT / "README.md")}
    assert set(pages()) - linked == {ROOT / "README.md"}


def test_every_option_of_the_commands_is_documented():
    manual = " ".join(page.read_text(encoding="utf-8") for page in pages())
    assert set(options(build_parser())) - set(re.findall(r"--[\w-]+", manual)) <= {"--help"}
