"""A damaged corpus gives pairs or an InputError: never a traceback, a hang or a silent loss."""

import io
import random
import shutil
import tarfile
import zipfile
from contextlib import suppress

import pytest
from fuzz_support import mutants, noting

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.corpus_files import Member, ReadReport, read_corpus
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.generate import load_generator
from lambda_nli.generators.templates import Source

FILES = [
    "amr/graphs.txt",
    "babi/stories.txt",
    "conll/sentences.conll",
    "conll-srl/layout2004.txt",
    "conll-srl/sample.conllu",
    "conll-srl/sample.gold_conll",
    "conll-srl/sample.props",
    "conll-srl/sample.words",
    "framenet/fulltext/sample.xml",
    "gmb/sentences.csv",
    "propbank/3.1/warn.xml",
    "propbank/3.4/hire.xml",
    "qasrl/bank.jsonl",
    "qasrl/sample.full.csv",
    "qasrl/sample.gold.csv",
    "qasrl/sample.qa",
    "verbnet/lend-4.xml",
]
LINES_KEPT = 54


@pytest.fixture
def corpora(fixtures, tmp_path):
    return shutil.copytree(fixtures / "corpora", tmp_path / "corpora")


def templates(corpora, name):
    kind = name.partition("/")[0]
    rules = load_generator("ner-changed")
    if kind not in rules.SOURCE_KINDS:
        rules = load_generator("role-switched")
    labels = name.replace(".words", ".props").replace(".full.", ".gold.")
    return list(rules.templates(Source(kind, corpora / labels), ReadReport()))


@pytest.mark.parametrize("name", FILES)
def test_mutants_give_sound_pairs_or_an_input_error(corpora, name):
    path = corpora / name
    if len(lines := path.read_text().splitlines(keepends=True)) > LINES_KEPT:
        start = "".join(lines[:LINES_KEPT])
        path.write_text(start.rpartition("\n\n")[0] or start)
    seen = {template.wording for template in templates(corpora, name)}
    assert seen
    for seed, mutant in mutants(path.read_bytes(), 80):
        path.write_bytes(mutant)
        with noting(seed), suppress(InputError):
            for template in templates(corpora, name):
                if template.wording not in seen:
                    seen.add(template.wording)
                    for pair in template.pairs(Fillers(template.split, random.Random(0)), True):
                        assert pair.premise.encode() and pair.hypothesis.encode()


DEEP_GRAPH = "(a / b :mod " * 2000 + "c" + ")" * 2000
DEEP_CLASS = "<SUBCLASSES><VNSUBCLASS>" * 2000 + "</VNSUBCLASS></SUBCLASSES>" * 2000
FAULTS = {
    "deep graph": ("amr/graphs.txt", "(y / clock)", DEEP_GRAPH, "nested too deeply"),
    "deep classes": ("verbnet/lend-4.xml", "</VNCLASS>", f"{DEEP_CLASS}</VNCLASS>", "too deeply"),
    "deep JSON": ("qasrl/bank.jsonl", '"The"', "[" * 2000, "line 1: is not a QA-SRL"),
    "half a character": ("qasrl/bank.jsonl", '"The"', '"\\ud800"', "line 1: is not a QA-SRL"),
    "endless number": ("conll-srl/sample.conllu", "\t2\t", f"\t{'9' * 5000}\t", "a head word"),
    "stray quotes": ("gmb/sentences.csv", "\n,the,", '\n,",', "a quote mark is unmatched"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_named(corpora, fault):
    name, old, new, message = FAULTS[fault]
    (corpora / name).write_text((corpora / name).read_text().replace(old, new))
    with pytest.raises(InputError, match=message):
        templates(corpora, name)


def test_an_amr_bank_that_ends_before_a_graph_is_refused(corpora):
    with (corpora / "amr/graphs.txt").open("a") as file:
        file.write("\n# ::snt Martin repai")
    with pytest.raises(InputError, match="its last sentence has no graph"):
        templates(corpora, "amr/graphs.txt")


@pytest.mark.parametrize(
    ("old", "new"),
    [("</text>", f" {'a' * 2_000_000}</text>"), ('start="0"', f'start="{"9" * 5000}"')],
    ids=["endless word", "endless offset"],
)
def test_propbank_reads_past_an_endless_token(corpora, old, new):
    path = corpora / "propbank/3.4/hire.xml"
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))
    assert templates(corpora, "propbank/3.4/hire.xml")


PACKED = {"é/a.txt": b"one\ntwo\n" * 9, "b.txt": b"three\nfour\n" * 9}
ZIP_METHODS = {"stored.zip": zipfile.ZIP_STORED, "deflated.zip": zipfile.ZIP_DEFLATED}


def packed(name):
    data = io.BytesIO()
    if name in ZIP_METHODS:
        with zipfile.ZipFile(data, "w") as archive:
            for inner, content in PACKED.items():
                archive.writestr(zipfile.ZipInfo(inner), content, ZIP_METHODS[name])
    else:
        with tarfile.open(fileobj=data, mode=f"w:{name.partition('.tar')[2][1:]}") as archive:
            for inner, content in PACKED.items():
                entry = tarfile.TarInfo(inner)
                entry.size = len(content)
                archive.addfile(entry, io.BytesIO(content))
    # gzip records the time.
    return data.getvalue()[:4] + bytes(4) + data.getvalue()[8:] if "gz" in name else data.getvalue()


@pytest.mark.parametrize("name", [*ZIP_METHODS, "a.tar.gz", "a.tar.bz2", "a.tar.xz"])
def test_a_damaged_archive_is_read_whole_or_says_what_it_lost(tmp_path, name):
    expected = sorted(b"".join(PACKED.values()).decode().split())
    for seed, mutant in mutants(packed(name), 300):
        (tmp_path / name).write_bytes(mutant)
        report = ReadReport()
        with noting(seed), suppress(InputError):
            lines = sorted(read_corpus(tmp_path / name, Member.lines, report))
            # A zip has no checksum for its names, and a changed one may be a hidden file's.
            assert report.skipped or lines == expected or (name in ZIP_METHODS and report.files < 2)


def test_a_tar_that_is_cut_between_two_files_is_refused(tmp_path):
    whole = packed("a.tar")
    for size in (whole.index(b"b.txt"), whole.index(b"b.txt") + 100):
        (tmp_path / "a.tar").write_bytes(whole[:size])
        with pytest.raises(InputError, match="damaged or cut short"):
            list(read_corpus(tmp_path / "a.tar", Member.lines))
