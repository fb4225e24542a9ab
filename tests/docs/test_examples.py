"""The docs' blocks run in order, in an empty folder, on the tiny profile. Training is cut short."""

import logging
import os
import re
import shutil
import sys
from copy import copy
from pathlib import Path
from types import ModuleType

import pytest
from allennlp.common import Registrable
from corpus_support import put_stand_in_corpora
from docs_support import Block, blocks, every_page
from example_support import follow

from lambda_nli.data.published_sets import PUBLISHED_SETS
from lambda_nli.locations import bundled_dir

# Several pages go on from the model that the README trains.
TRAINED_RUN = "runs/l_esim"


@pytest.fixture(scope="module")
def stand_in_data(fixtures, tmp_path_factory):
    """The fixtures, under the names of the public sets and corpora."""
    folder = tmp_path_factory.mktemp("data")
    for name, published in PUBLISHED_SETS.items():
        (folder / name).mkdir()
        for split in published.splits:
            source = fixtures / "nli" / f"{split.partition('_')[0]}.jsonl"
            shutil.copy(source, folder / name / f"{split}.jsonl")
    put_stand_in_corpora(fixtures, folder / "corpora")
    return folder


@pytest.fixture
def readers_folder(stand_in_data, tmp_path, monkeypatch):
    for name in ("fixtures", "training_configs"):
        shutil.copytree(bundled_dir(name), tmp_path / name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
    monkeypatch.setenv("LAMBDA_NLI_PROFILE", "tiny")
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(stand_in_data))
    # An example may register parts of its own, and training takes over the log.
    registry = copy(Registrable._registry)
    registry.update({base: dict(names) for base, names in registry.items()})
    monkeypatch.setattr(Registrable, "_registry", registry)
    monkeypatch.setattr(logging.root, "handlers", list(logging.root.handlers))
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    return tmp_path


@every_page
def test_the_examples_run(page, readers_folder, request, monkeypatch):
    examples = blocks(page)
    code = "".join(block.code for block in examples if block.runs)
    if re.search(r"accurate|cross-encoder|lambda.nli.(verify|rank|fetch|load\(\))", code):
        request.getfixturevalue("merged_accurate")
    if f"{TRAINED_RUN}/" in code and f"-s {TRAINED_RUN} " not in code:
        shutil.copytree(request.getfixturevalue("trained_run"), TRAINED_RUN)
    program = ModuleType("example")  # importable, so that its functions pickle as a script's do
    monkeypatch.setitem(sys.modules, program.__name__, program)
    for block in examples:
        try:
            follow(block, vars(program))
        except Exception as error:
            error.add_note(f"in the block at {page}:{block.line}")
            raise


@pytest.mark.parametrize(
    ("language", "code", "runs"),
    [
        ("sh", "lambda-nli inspect absent.jsonl | cat\n", True),
        ("sh", "false\ntrue\n", True),
        ("console", "$ lambda-nli inspect tiny:dev\npairs: 31\n...\n", True),
        ("jsonnet", "(import 'esim_snli.jsonnet') + { model+: { colour: 1 } }\n", True),
        ("sh", "lambda-nli setup --colour\n", False),
        ("sh", "allennlp train absent.jsonnet -s run\n", False),
        ("sh", "python benchmarks/doc_tables.py --colour\n", False),
        ("sh", 'pip install ".[train,colour]"\n', False),
        ("", "lambda-nli --version\n", True),
    ],
)
def test_a_wrong_example_fails(readers_folder, language, code, runs):
    with pytest.raises(Exception, match=r"colour|absent|status 1|pairs: 30|a language"):
        follow(Block(language, code, 1, runs), {})
