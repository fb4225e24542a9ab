"""docs/interface.md is a promise, so it must list what the package has and nothing else."""

import re
from importlib import import_module

import pytest
from allennlp.common import Registrable
from allennlp.common.from_params import infer_constructor_params
from allennlp.common.util import import_module_and_submodules
from records import ROOT

import lambda_nli
from lambda_nli.cli.main import COMMANDS
from lambda_nli.data.pairs import MAX_SENTENCE_CHARS
from lambda_nli.data.row_limits import MAX_COLUMNS, MAX_LINES_PER_ROW, MAX_ROW_CHARS
from lambda_nli.data.workbook_rows import MAX_SHEET_CELLS, MAX_WORKBOOK_BYTES
from lambda_nli.documents.source import MAX_DOCUMENT_CHARS
from lambda_nli.files.text_files import MAX_LINE_CHARS
from lambda_nli.generators.corpora.sentences import MAX_SENTENCE_WORDS
from lambda_nli.generators.corpora.text import MAX_PARAGRAPH_CHARS
from lambda_nli.runtime.word_engine import MAX_WORDS

PAGE = (ROOT / "docs" / "interface.md").read_text(encoding="utf-8")


def rows(title):
    section = PAGE.partition(f"\n## {title}\n")[2].partition("\n## ")[0]
    lines = re.findall(r"^\| (.*) \|$", section, re.MULTILINE)
    return [line.split(" | ") for line in lines[2:]]


def names(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.fixture(scope="module")
def registered():
    import_module_and_submodules("lambda_nli")
    return {
        (base.__name__, name): (part, constructor)
        for base, parts in Registrable._registry.items()
        for name, (part, constructor) in parts.items()
        if part.__module__.startswith("lambda_nli.")
    }


@pytest.fixture(scope="module")
def listed_keys():
    return {
        (base.strip("`"), name): names(keys)
        for base, listed, keys in rows("Registered names")
        for name in names(listed)
    }


def test_every_registered_name_is_listed(registered, listed_keys):
    assert set(listed_keys) == set(registered)


def test_every_listed_key_is_taken(registered, listed_keys):
    for name, keys in listed_keys.items():
        part, constructor = registered[name]
        taken = infer_constructor_params(part, constructor and getattr(part, constructor))
        assert set(keys) <= set(taken), name


def test_every_command_and_variable_is_listed():
    commands = {f"lambda-nli {module.__name__.rpartition('.')[2]}" for module in COMMANDS}
    sources = [*ROOT.glob("lambda_nli/**/*.py"), *ROOT.glob("training_configs/**/*sonnet")]
    code = " ".join(path.read_text(encoding="utf-8") for path in sources)
    assert commands | set(re.findall(r"LAMBDA_NLI_[A-Z]+", code)) <= set(names(PAGE))


def test_the_python_names_are_there():
    (_, own), *others = rows("Python")
    assert set(names(own)) == set(lambda_nli.__all__)
    for modules, listed in others:
        found = [import_module(f"lambda_nli.{module}") for module in names(modules)]
        for name in (name for name in names(listed) if name[0].isupper()):
            assert any(hasattr(module, name) for module in found), name


def test_the_limits_are_the_codes():
    stated = {word for _, limit in rows("Limits") for word in limit.split()}
    sizes = [MAX_SENTENCE_CHARS, MAX_WORDS, MAX_DOCUMENT_CHARS, MAX_LINE_CHARS, MAX_LINES_PER_ROW]
    sizes += [MAX_ROW_CHARS, MAX_COLUMNS, MAX_WORKBOOK_BYTES, MAX_SHEET_CELLS]
    assert {f"{size:,}" for size in [*sizes, MAX_PARAGRAPH_CHARS, MAX_SENTENCE_WORDS]} <= stated
