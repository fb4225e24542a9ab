import pytest

from lambda_nli.generators.corpora.corpus_files import ReadReport
from lambda_nli.generators.role_switched import text_lists, verbs
from lambda_nli.generators.role_switched.clauses import Tense
from lambda_nli.generators.role_switched.from_text import text_templates


@pytest.fixture
def templates(tmp_path):
    pytest.importorskip("en_core_web_sm")

    def read(*sentences):
        path = tmp_path / "notes.txt"
        path.write_text("\n".join(sentences))
        return list(text_templates(path, ReadReport()))

    return read


def wordings(templates, tense=Tense.PAST):
    return {template.wording for template in templates if template.clause.tense is tense}


def test_reciprocal_and_unknown_verbs_are_left_out_with_one_warning(templates, caplog):
    found = ["duelled", "espoused", "snogged", "complemented", "accompanied", "tangoed"]
    assert not templates(*(f"Laura Webb {verb} Peter Stone." for verb in found))
    (warning,) = (record.getMessage() for record in caplog.records if "left out" in record.message)
    assert all(verb in warning for verb in found)


def test_a_verb_that_is_symmetric_in_any_pattern_is_undirected():
    assert all(map(verbs.is_undirected, ["duel", "spar", "merge", "rival", "partner", "match"]))
    for lists in (text_lists.DIRECTED, text_lists.DIRECTED_BETWEEN_FIRMS):
        assert not list(filter(verbs.is_undirected, lists["Y"].split()))


def test_symmetric_verbs_for_text_do_not_reach_the_corpora():
    assert not any(map(verbs.is_listed, text_lists.SYMMETRIC["with Y"]))


def test_a_merger_is_symmetric(templates):
    found = templates("Siemens merged with Bayer.")
    assert wordings(found) == {"FirmX merged with FirmY."}
    assert all(template.clause.symmetric for template in found)


def test_verb_forms_come_from_the_lists_and_not_from_a_guessed_lemma(templates):
    found = templates("Laura Webb texted Peter Stone.", "Toyota outsold Renault.")
    assert wordings(found, Tense.PRESENT) == {"PersonX texts PersonY.", "FirmX outsells FirmY."}
    assert verbs.text_lemma("texted", "texte") == "text"


@pytest.mark.parametrize(
    ("sentence", "wording"),
    [
        ("Mia is dating Noah.", "PersonX dated PersonY."),
        ("Velmora acquired Dunn for $3 billion.", "FirmX acquired FirmY"),
        ("Nokia sued Velmora.", "FirmX sued FirmY."),
        ("Henry Ford sued Dr. Lake.", "PersonX sued PersonY."),
        ("The radiologist thanked the midwife.", "PersonX thanked PersonY."),
        ("Clara sold Peter a canoe.", "PersonX sold PersonY a canoe."),
    ],
)
def test_people_and_firms_keep_their_own_clauses(templates, sentence, wording):
    (found,) = wordings(templates(sentence))
    assert found.startswith(wording)


def test_a_refused_clause_is_cut_short_if_its_verb_can_stand_so(templates):
    found = templates("Clara blamed Peter for her mistake.", "Clara sold Peter her canoe.")
    assert wordings(found) == {"PersonX blamed PersonY."}
