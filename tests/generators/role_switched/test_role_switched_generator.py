import json
from itertools import combinations

import pytest

from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.corpora.unseen_corpora import UnseenCorpus, qasrl_origin
from lambda_nli.generators.generate import Source, generate
from lambda_nli.generators.role_switched import generator, verbs
from lambda_nli.generators.role_switched.clauses import Clause, Tense
from lambda_nli.generators.role_switched.template import clause_templates
from lambda_nli.generators.splits import Split, split_of_sentence

FOLDERS = {kind: kind for kind in ("verbnet", "propbank", "qasrl", "conll-srl", "framenet")} | {
    "conll": "two-persons"
}


def templates(kind, path):
    return list(generator.templates(Source(kind, path), ReadReport()))


def past_wordings(kind, path):
    return {t.wording for t in templates(kind, path) if t.clause.tense is Tense.PAST}


def generated(fixtures, out, **options):
    sources = [Source(kind, fixtures / "corpora" / folder) for kind, folder in FOLDERS.items()]
    generate("role-switched", sources, out, **options)
    files = {split: (out / f"{split}.jsonl").read_text(encoding="utf-8") for split in Split}
    return {split: list(map(json.loads, text.splitlines())) for split, text in files.items()}


@pytest.fixture(scope="module")
def thesis_set(fixtures, tmp_path_factory):
    return generated(fixtures, tmp_path_factory.mktemp("rs") / "set", controls=False)


def test_every_source_reaches_every_split(thesis_set):
    for rows in thesis_set.values():
        assert {row["source"] for row in rows} == set(FOLDERS)


def test_the_thesis_mode_has_only_copies_and_switches_of_directed_verbs(thesis_set):
    for row in thesis_set[Split.TRAIN]:
        premise, hypothesis = (row[key][:-1].split() for key in ("sentence1", "sentence2"))
        assert sorted(premise) == sorted(hypothesis)
        assert row["gold_label"] == ("entailment" if premise == hypothesis else "contradiction")
        assert {"marry", "meet", "argue"}.isdisjoint(map(verbs.listed_lemma, premise))


def test_splits_share_no_verb_template_or_name(fixtures, thesis_set):
    every = [
        t for kind, name in FOLDERS.items() for t in templates(kind, fixtures / "corpora" / name)
    ]
    used = {
        split: {t.clause.verb for t in every if t.split is split}
        | {row["template_id"] for row in rows}
        | {row["sentence1"].split()[0] for row in rows}
        for split, rows in thesis_set.items()
    }
    for one, other in combinations(used.values(), 2):
        assert one.isdisjoint(other)


def test_the_seed_fixes_the_pairs(fixtures, tmp_path, thesis_set):
    assert generated(fixtures, tmp_path / "same", controls=False) == thesis_set
    assert generated(fixtures, tmp_path / "other", seed=1, controls=False) != thesis_set


def test_verbnet_frames_spread_over_fitting_members_and_three_tenses(fixtures):
    wordings = {t.wording for t in templates("verbnet", fixtures / "corpora/verbnet")}
    assert wordings >= {
        "PersonX lent PersonY a ladder.",
        "PersonX sells a ladder to PersonY.",
        "PersonX will trick PersonY into singing.",
    }
    # Two members that would make nonsense, and a role that only things can fill.
    assert not [w for w in wordings for verb in ("refund", "commemorate", "scratch") if verb in w]


def test_two_persons_need_a_verb_between_them(fixtures):
    assert past_wordings("conll", fixtures / "corpora/two-persons") == {
        "PersonX replaced PersonY on Tuesday.",
        "PersonX apologized to PersonY.",
        "PersonX rescued PersonY near Porto.",
        "PersonX distracted PersonY.",
        "PersonX married PersonY in 1998.",
    }


@pytest.mark.parametrize("modifier", ["in 1998", "in yesterday's final"])
def test_a_dated_clause_keeps_its_tense(modifier):
    dated = clause_templates(Clause("hire", modifier=modifier))
    assert [template.clause.tense for template in dated] == [Tense.PAST]


@pytest.mark.parametrize("origin", [UnseenCorpus.WIKIGOLD, qasrl_origin("Wiki1k:wikinews:12:0:1")])
def test_unseen_corpora_are_for_testing_alone(origin):
    distinctive = clause_templates(Clause("hire", tail="as a night porter"), origin)
    assert {template.split for template in distinctive} == {Split.TEST}
    assert not list(clause_templates(Clause("hire"), origin))


def test_a_sentence_that_another_generator_holds_out_stays_out_of_training():
    jobs = "porter cook guide driver clerk tutor nurse guard baker miner pilot judge coach poet"
    kept = {}
    for job in jobs.split():
        sentence = f"Nell hired Otto as a {job}."
        found = clause_templates(Clause("hire", tail=f"as a {job}"), shared_sentence=sentence)
        kept[sentence] = bool(list(found))
    assert set(kept.values()) == {True, False}
    assert all(kept[sentence] == (split_of_sentence(sentence) is Split.TRAIN) for sentence in kept)


def test_plain_text_gives_clauses_about_people_and_organisations(tmp_path):
    pytest.importorskip("en_core_web_sm")
    path = tmp_path / "notes.txt"
    path.write_text(
        "Sarah was interviewed by the police on Friday. The pump drives the fan.\n"
        "Microsoft acquired Nokia in 2014. Google joined Microsoft.\n"
        "The nurse did not warn the patient until Tuesday.\n"
    )
    assert past_wordings("text", path) == {
        "PersonX interviewed PersonY on Friday.",
        "FirmX acquired FirmY in 2014.",
    }


def test_real_verbnet_gives_more_templates_than_the_thesis(shared_data):
    wordings = {t.wording for t in templates("verbnet", shared_data / "corpora/verbnet")}
    assert len(wordings) > 1611
    assert "PersonX lent PersonY a bicycle." in wordings
