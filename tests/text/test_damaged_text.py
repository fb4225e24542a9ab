"""The parsers of free text and of vector files, on seeded damage and on any text at all."""

from contextlib import suppress

import numpy as np
import pytest
from fuzz_support import mutants, noting
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.documents.source import read_source
from lambda_nli.errors import InputError
from lambda_nli.text.features import word_features
from lambda_nli.text.vector_files import open_vector_file

NUMBERS = (
    "On 2019-03-04 Mr. O'Neil paid $1,200.50m, twenty-one point five per cent of minus two hundred "
    "and three thousand, on Sat. Mar 3rd at 10:00; between one and a dozen didn't."
)


def assert_every_letter_has_features(text):
    words, spans, values, shapes = word_features(text)
    assert len(words) == len(spans) == len(values) == len(shapes) > 0
    kept = "".join(text[start:end] for start, end in spans)
    assert list(filter(str.isalnum, kept)) == list(filter(str.isalnum, text))


def test_mutants_of_numbers_and_dates_have_features():
    for seed, mutant in mutants(NUMBERS.encode(), 1000):
        with noting(seed, mutant):
            assert_every_letter_has_features(mutant.decode(errors="ignore") or "a")


@given(st.lists(st.sampled_from(NUMBERS.split()) | st.text(min_size=1, max_size=3), min_size=1))
def test_any_text_has_features(parts):
    assert_every_letter_has_features(" ".join(parts))
    assert_every_letter_has_features("".join(parts))


def test_mutants_of_a_document_keep_their_words_in_order(fixtures, tmp_path):
    for seed, mutant in mutants((fixtures / "verify/report.md").read_bytes(), 500):
        (tmp_path / "report.md").write_bytes(mutant)
        with noting(seed, mutant), suppress(InputError):
            [source] = read_source(tmp_path / "report.md")
            edges = [0, *(edge for unit in source.units for edge in (unit.start, unit.end))]
            assert edges == sorted(edges)
            gaps = zip(edges[::2], [*edges[1::2], None], strict=True)
            left_out = "".join(source.text[start:end] for start, end in gaps)
            fences = [line for line in left_out.split("\n") if "```" in line]
            assert sum(any(map(str.isalnum, word)) for word in left_out.split()) <= len(fences)


@pytest.mark.parametrize("mark", ["```", "~~~"])
def test_a_fence_takes_only_its_language_with_it(mark):
    text = f"{mark}python\nAda left.\n{mark}\n\n{mark}ls{mark} lists 12 files."
    sentences = [unit.wording.text for unit in read_source(text)[0].units]
    assert sentences[0] == "Ada left." and sentences[1].endswith("lists 12 files.")
    assert len(sentences) == 2 and "ls" in sentences[1]


@pytest.mark.filterwarnings("ignore:overflow")
def test_mutants_of_a_vector_file_give_finite_vectors_or_an_input_error(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_CACHE", str(tmp_path))
    vectors = b"3 2\nthe 0.5 -1e-3\ncat 1 2\n. . . 3 4\n"
    for seed, mutant in [*mutants(vectors, 200), ("header", b"9" * 5000 + vectors)]:
        (tmp_path / str(seed)).write_bytes(mutant)
        with noting(seed, mutant), suppress(InputError):
            table, rows = open_vector_file(tmp_path / str(seed))
            assert np.isfinite(table).all() and 0 < len(rows) <= len(table)
