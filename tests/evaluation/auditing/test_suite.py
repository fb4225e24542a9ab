import hashlib
import subprocess
import sys
from collections import Counter, defaultdict

from lambda_nli.data.shortcuts import score_shortcuts
from lambda_nli.evaluation.auditing.free_kinds import FREE_KINDS, GROUP_TITLES
from lambda_nli.evaluation.auditing.kinds import KINDS
from lambda_nli.evaluation.auditing.scoring import summarise
from lambda_nli.evaluation.auditing.suite import GENERATED_FILE, built_in_suite
from lambda_nli.generators.generate import GENERATORS, load_generator

SUITE = built_in_suite(1)


def test_a_released_version_never_changes():
    digest = hashlib.sha256(GENERATED_FILE.read_bytes()).hexdigest()[:16]
    assert (SUITE.version, digest) == (1, "caea50cc6794785a")


def test_each_version_keeps_its_digest():
    digests = [summarise(built_in_suite(version)).digest for version in (1, 2)]
    assert digests == ["4f6a57cef0e528c7", "0fac550d403dd944"]


def test_the_default_is_version_1_with_the_free_pairs():
    suite = built_in_suite()
    assert suite.version == 2 and suite.half("generated").pairs == list(SUITE.pairs)
    assert {pair.kind for pair in suite.half("free").pairs} == set(FREE_KINDS)
    assert {kind.group for kind in FREE_KINDS.values()} == set(GROUP_TITLES)
    assert FREE_KINDS.keys().isdisjoint(KINDS)


def test_it_has_thirty_equal_kinds_and_half_keep_the_meaning():
    assert Counter(pair.kind for pair in SUITE.pairs) == dict.fromkeys(KINDS, 70)
    assert list(map(SUITE.keeps_meaning, SUITE.kinds)) == [False] * 15 + [True] * 15
    assert len(set(map(SUITE.describe, SUITE.kinds))) == 30
    for pair in SUITE.pairs:
        assert pair.label == ("entailment" if SUITE.keeps_meaning(pair.kind) else "contradiction")


def test_each_kind_gathers_generated_kinds_of_its_own_label():
    labels = {k.name: k.label for name in GENERATORS for k in load_generator(name).KINDS}
    for kind in KINDS.values():
        expected = "entailment" if SUITE.keeps_meaning(kind.name) else "contradiction"
        assert {labels[name] for name in kind.generated_as} == {expected}


def test_no_pair_is_a_copy_or_comes_twice():
    assert len({(pair.premise, pair.hypothesis) for pair in SUITE.pairs}) == len(SUITE.pairs)
    assert all(pair.premise != pair.hypothesis for pair in SUITE.pairs)


def test_every_kind_rests_on_many_sentences_and_every_field_has_its_share():
    sentences = defaultdict(set)
    for pair in SUITE.pairs:
        sentences[pair.kind].add(pair.fields["template_id"])
    assert min(map(len, sentences.values())) >= 30
    fields = Counter(pair.fields["source"] for pair in SUITE.pairs)
    assert sorted(fields) == ["chat", "finance", "law", "medicine", "news"]
    assert min(fields.values()) > 350


def test_shortcuts_score_near_chance():
    scores = score_shortcuts(SUITE.pairs).balanced_accuracy
    assert scores["string_equality"] == 0.5
    assert max(scores.values()) < 0.6


def test_it_loads_without_any_heavy_package():
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['spacy', 'torch', 'faker', 'requests']));"
        " from lambda_nli.evaluation.auditing.suite import built_in_suite;"
        " assert built_in_suite().pairs"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
