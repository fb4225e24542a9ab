"""The generated half shares no name and no wording with anything that our models train on."""

import build_audit_suite as builder
import pytest

from lambda_nli.data.corpus_copies import find_corpora
from lambda_nli.data.pair_files import PairFile
from lambda_nli.evaluation.auditing.suite import built_in_suite
from lambda_nli.generators.corpora.amr import read_amr
from lambda_nli.generators.corpora.babi import read_babi
from lambda_nli.generators.corpora.conll import read_conll
from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.gmb import read_gmb
from lambda_nli.generators.name_lists import names_for
from lambda_nli.generators.named_sets import locate
from lambda_nli.generators.role_switched import generator as roles
from lambda_nli.generators.splits import Split, stable_hash
from lambda_nli.generators.templates import Source


def sentences_of(pairs):
    return {text for pair in pairs for text in (pair.premise, pair.hypothesis)}


def names_of(pairs):
    return {name.lower() for text in sentences_of(pairs) for name in builder.names_in(text)}


PAIRS = built_in_suite(1).pairs


@pytest.fixture(scope="module")
def names():
    return names_of(PAIRS)


@pytest.fixture(scope="module")
def wordings():
    return set(map(builder.wording_of, sentences_of(PAIRS)))


@pytest.fixture
def public_data(shared_data, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shared_data))


def fillers(split):
    lists = names_for(split)
    people = [region for regions in (*lists.given.values(), lists.surnames) for region in regions]
    groups = (*people, lists.cities, lists.countries, lists.firms)
    return {word.lower() for group in groups for name in group for word in name.split()}


def test_names_and_wordings_are_found_in_a_sentence():
    assert builder.names_in("Éric met Dr. Ruiz of Oslo in May.") == {"Éric", "Ruiz", "Oslo"}
    assert builder.names_in("Twelve firms sued Ruiz Foods.") == {"Ruiz"}
    wording = builder.wording_of("Ana sold six goats to Bo in May.")
    assert wording == builder.wording_of("Cy Ruiz sold 40 goats to Di in 2001.")
    assert wording != builder.wording_of("Ana sold six cats to Bo in May.")


def test_every_name_is_one_that_no_generated_training_set_may_hold(names):
    assert len(names) > 1000
    assert names <= fillers(Split.TEST)
    assert names.isdisjoint(fillers(Split.TRAIN) | fillers(Split.DEV))


@pytest.mark.parametrize("data", ["snli", "mnli", "sick"])
def test_no_published_training_set_has_a_name_or_wording(public_data, data, names, wordings):
    seen = builder.Seen()
    seen.add(sentences_of(PairFile(locate(data, "train"))))
    assert len(seen.wordings) > 1000
    assert (names & seen.words, wordings & seen.wordings) == (set(), set())


def test_no_corpus_gives_a_template_with_one_of_its_wordings(public_data, wordings):
    """Generating the sets would take minutes, so this reads what they are made of."""
    readers = {"babi": read_babi, "amr": read_amr, "conll": read_conll, "gmb": read_gmb}
    templates = {
        sentence.text
        for copy in find_corpora(readers)
        for sentence in readers[copy.kind](copy.path, ReadReport())
    }
    for copy in find_corpora(kind for kind in roles.SOURCE_KINDS if kind != "text"):
        clauses = roles.templates(Source(copy.kind, copy.path), ReadReport())
        templates.update(each.wording for each in clauses if each.split is Split.TRAIN)
    assert len(templates) > 40_000
    assert wordings & set(map(builder.wording_of, templates)) == set()


def test_every_pair_comes_from_a_committed_sentence():
    written = {
        (stable_hash(line).hex(), path.stem)
        for path in builder.SENTENCES.iterdir()
        for line in path.read_text(encoding="utf-8").splitlines()
    }
    assert {(pair.fields["template_id"], pair.fields["source"]) for pair in PAIRS} <= written


def test_the_build_leaves_out_what_training_has_seen(tmp_path):
    (tmp_path / "law.txt").write_text(
        "Maria sued Daniel for unpaid rent in March.\n"
        "Daniel evicted Maria from the basement flat in January.\n"
    )
    first = builder.build(tmp_path, builder.Seen(), seed=0)
    seen = builder.Seen(words=names_of(first))
    seen.add(["Ana sued Bo for unpaid rent in June."])
    second = builder.build(tmp_path, seen, seed=0)
    assert second
    assert names_of(second).isdisjoint(seen.words)
    assert [
        seen.wordings.isdisjoint(map(builder.wording_of, sentences_of(pairs)))
        for pairs in (first, second)
    ] == [False, True]
