"""The readers of VerbNet, PropBank, QA-SRL, CoNLL roles and FrameNet."""

import gzip
import shutil
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.conll_srl import read_conll_srl
from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.framenet import read_framenet
from lambda_nli.generators.corpora.propbank import read_propbank
from lambda_nli.generators.corpora.propositions import Function
from lambda_nli.generators.corpora.qasrl import read_qasrl
from lambda_nli.generators.corpora.verbnet import read_verbnet

READERS = {
    "verbnet": read_verbnet,
    "propbank": read_propbank,
    "qasrl": read_qasrl,
    "conll-srl": read_conll_srl,
    "framenet": read_framenet,
}
# The first proposition of each layout; a setting is in brackets.
LAYOUTS = {
    "propbank/3.4/hire.xml": "hired: The manager | her | as a gardener",
    "propbank/3.1/warn.xml": "warn: The guard | the tourists | about the tide | (on Sunday)",
    "qasrl/bank.jsonl": "followed: the hikers | The ranger | (during the storm)",
    "qasrl/sample.gold.csv": "phoned: the baker | the miller | (At dawn)",
    "qasrl/sample.qa": "sued: The tailor | the weaver | (in the autumn)",
    "conll-srl/layout2004.txt": "thanked: The mayor | the nurse | (on Friday)",
    "conll-srl/layout2005.txt": "flattered: The teacher | the inspector | (at lunch)",
    "conll-srl/sample.props": "greeted: He | the visitor | (at noon)",
    "conll-srl/sample.gold_conll": "helped: We | the farmer | (on Monday)",
    "conll-srl/sample.conllu": "smiled: She | at the driver",
    "framenet/lu/lu1.xml": "accused: The landlord | him | of hiding the spare key",
    "framenet/fulltext/sample.xml": "persuaded: Her aunt | her | to sell the boat",
}


def read(name, path):
    return list(READERS[name.partition("/")[0]](path))


def summary(proposition):
    phrases = [
        ("({})" if a.function is Function.SETTING else "{}").format(
            " ".join(proposition.words[a.start : a.end])
        )
        for a in proposition.arguments
    ]
    return f"{proposition.words[proposition.verb]}: {' | '.join(phrases)}"


@pytest.fixture
def corpora(fixtures, tmp_path):
    """A copy that a test may damage."""
    return shutil.copytree(fixtures / "corpora", tmp_path / "corpora")


@pytest.mark.parametrize("name", LAYOUTS)
def test_each_layout_gives_the_verb_and_its_arguments(fixtures, name):
    assert summary(read(name, fixtures / "corpora" / name)[0]) == LAYOUTS[name]


@pytest.mark.parametrize("name", LAYOUTS)
@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: gzip.compress(f"\n{text.rstrip()}".encode()),
    ],
    ids=["windows", "utf-16", "gzip"],
)
def test_how_a_file_was_saved_does_not_matter(corpora, name, save):
    path = corpora / name
    expected = read(name, path)
    path.write_bytes(save(path.read_text()))
    assert read(name, path) == expected


@pytest.mark.parametrize("kind", ["propbank", "qasrl", "conll-srl", "framenet"])
@pytest.mark.parametrize("archive", ["gztar", "zip"])
def test_an_archive_reads_like_its_folder(fixtures, tmp_path, kind, archive):
    packed = shutil.make_archive(tmp_path / "corpus", archive, fixtures / "corpora", kind)
    from_archive, from_folder = (
        {replace(proposition, origin="") for proposition in read(kind, path)}
        for path in (tmp_path / packed, fixtures / "corpora" / kind)
    )
    assert from_archive == from_folder != set()


def test_props_find_their_words_in_the_shared_task_folders(corpora):
    for suffix in ("words", "props"):
        (corpora / suffix).mkdir()
        (corpora / f"conll-srl/sample.{suffix}").rename(corpora / suffix / f"sample.{suffix}")
    assert [p.lemma for p in read_conll_srl(corpora / "props/sample.props")] == ["greet"]


def test_conll_2009_heads_become_spans(tmp_path):
    path = tmp_path / "roles.txt"
    rows = """1 We we we PRP PRP _ _ 2 2 SBJ SBJ _ _ A0
2 paid pay pay VBD VBD _ _ 0 0 ROOT ROOT Y pay.01 _
3 the the the DT DT _ _ 4 4 NMOD NMOD _ _ _
4 cook cook cook NN NN _ _ 2 2 OBJ OBJ _ _ A2"""
    path.write_text(rows.replace(" ", "\t"))
    assert [summary(p) for p in read_conll_srl(path)] == ["paid: We | the cook"]


def test_verbnet_subclasses_inherit_frames_and_restrictions_are_read(fixtures):
    frame = next(read_verbnet(fixtures / "corpora/verbnet/lend-4.xml"))
    assert frame.verbs == ("lend", "give", "refund", "sell", "hand")
    assert frame.admits_person == (True, False, True)


@pytest.mark.parametrize("kind", READERS)
@pytest.mark.parametrize("name", ["verbnet/meet-5.xml", *LAYOUTS])
def test_a_file_of_another_kind_is_named(fixtures, kind, name):
    if not name.startswith(kind):
        with pytest.raises(InputError, match=name):
            read(kind, fixtures / "corpora" / name)


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("propbank/3.4/hire.xml", "</rel>", "</arg>", "line 9: malformed XML"),
        ("framenet/lu/lu1.xml", 'start="0"', 'start="x"', "sentence 1 has a label"),
        ("qasrl/bank.jsonl", "verbEntries", "verbs", "line 1: .*lacks 'verbEntries'"),
        ("qasrl/bank.jsonl", "[[0, 2]]", "[[0, 99]]", "line 1: .*outside the sentence"),
        ("qasrl/sample.gold.csv", "Sample:3", "Sample:9", "line 2: .*lacks the sentence Sample:9"),
        ("qasrl/sample.gold.csv", "answer_range", "span", "line 1: lacks the column answer_range"),
        ("qasrl/sample.qa", "sued\t3", "sued\t4", "ends inside a sentence"),
        ("conll-srl/layout2004.txt", "*A0)", "*", "line 1: the role A0 is never closed"),
        ("conll-srl/layout2005.txt", "(A0*", "*", "line 2: closes a role"),
        ("conll-srl/layout2005.txt", "VBD", "", "line 3: has 4 columns"),
        ("conll-srl/sample.props", "greet", "- *\ngreet", "do not line up"),
        ("conll-srl/sample.conllu", "\t5\tcase", "\t9\tcase", "line 4: column 7"),
    ],
)
def test_a_malformed_file_is_named_with_the_cause(corpora, name, old, new, message):
    path = corpora / name
    path.write_text(path.read_text().replace(old, new))
    with pytest.raises(InputError, match=f"{path.name}.*{message}"):
        read(name, path)


@pytest.mark.parametrize(
    ("name", "companion"),
    [("qasrl/sample.gold.csv", "sample.full.csv"), ("conll-srl/sample.props", "sample.words")],
)
def test_a_missing_companion_is_named(corpora, name, companion):
    (corpora / name).with_name(companion).unlink()
    with pytest.raises(InputError, match=f"put {companion} beside it"):
        read(name, corpora / name)


def test_a_file_without_sentence_breaks_is_refused_early(tmp_path):
    (tmp_path / "roles.txt").write_text("word - *\n" * 20_000)
    with pytest.raises(InputError, match="line 10001: a sentence passes"):
        read("conll-srl", tmp_path / "roles.txt")


def test_a_bad_member_is_counted_and_skipped(corpora):
    (corpora / "propbank/3.4/hire.xml").write_text("<frameset>")
    report = ReadReport()
    lemmas = {proposition.lemma for proposition in read_propbank(corpora / "propbank", report)}
    assert lemmas == {"warn", "invite", "encourage"}
    assert report.files == 3
    assert ["hire.xml" in cause for cause in report.skipped] == [True]


@pytest.fixture(scope="module")
def scratch(fixtures, tmp_path_factory):
    return shutil.copytree(fixtures / "corpora", tmp_path_factory.mktemp("damaged") / "corpora")


@pytest.mark.parametrize("name", LAYOUTS)
@given(place=st.floats(0, 1), cut=st.integers(0, 12), junk=st.text('()*\t\n ,:"<-019V', max_size=3))
def test_damage_gives_a_clear_error_or_sound_spans(fixtures, scratch, name, place, cut, junk):
    text = (fixtures / "corpora" / name).read_text()
    start = int(place * len(text))
    (scratch / name).write_text(text[:start] + junk + text[start + cut :])
    with suppress(InputError):
        for proposition in read(name, scratch / name):
            assert 0 <= proposition.verb < len(proposition.words)
            assert all(
                0 <= a.start < a.end <= len(proposition.words) for a in proposition.arguments
            )


@pytest.mark.parametrize(
    ("kind", "path", "count"),
    [
        ("conll-srl", "srl_conll/conll05-spec-example.conll", 2),
        ("conll-srl", "srl_conll/ewt.dev.props.gz", 3807),
        ("conll-srl", "srl_conll/ewt.dev.gold_conll.gz", 3807),
    ],
)
def test_real_files_give_their_published_counts(shared_data, kind, path, count):
    assert len(read(kind, shared_data / "corpora" / path)) == count
