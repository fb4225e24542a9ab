import zipfile

import pytest

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.corpora import text
from lambda_nli.generators.corpora.sentences import EntityType


def read(folder, content):
    (folder / "notes.txt").write_text(content)
    return list(text.read_text(folder / "notes.txt"))


def test_annotates_paragraphs_wrapped_lines_and_bare_lines(tmp_path):
    sentences = read(
        tmp_path, "It rained. Maria Lopez visited\nthe museum.\nWe left early\nThey stayed late\n"
    )
    assert [sentence.text for sentence in sentences] == [
        "It rained.",
        "Maria Lopez visited the museum.",
        "We left early.",
        "They stayed late.",
    ]
    visit = sentences[1]
    assert visit.entities[0].type is EntityType.PERSON
    assert (visit.tags[2], visit.lemmas[2]) == ("VBD", "visit")
    assert (visit.heads[1], visit.dependencies[1]) == (2, "nsubj")


def test_list_markers_and_citation_marks_are_stripped(tmp_path):
    content = (
        "- Dr. Ito left early\n• The ferry sank [3].\n1. We swam home\n2) They rowed.[4, 5]\n\n"
        "The whole crew of the ferry came ashore safely on the night of March\n12. They slept.\n"
    )
    assert " ".join(sentence.text for sentence in read(tmp_path, content)) == (
        "Dr. Ito left early. The ferry sank. We swam home. They rowed."
        " The whole crew of the ferry came ashore safely on the night of March 12. They slept."
    )


def test_colour_codes_are_stripped(tmp_path):
    [sentence] = read(tmp_path, "\x1b[1;32mThe ferry\x1b[0m sank.\n")
    assert sentence.text == "The ferry sank."


def test_a_word_file_is_not_read_as_an_archive_of_text(tmp_path):
    with zipfile.ZipFile(tmp_path / "report.docx", "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
    with pytest.raises(InputError, match="report.docx: is an office document"):
        list(text.read_text(tmp_path / "report.docx"))


def test_decomposed_accents_read_as_composed_ones(tmp_path):
    [sentence] = read(tmp_path, "Zoe\u0308 met Rene\u0301 in Mu\u0308nster.\n")
    assert sentence.text == "Zo\u00eb met Ren\u00e9 in M\u00fcnster."


def test_many_rounds_on_two_cores_give_the_same_sentences(fixtures, monkeypatch):
    path = fixtures / "corpora" / "text"
    expected = list(text.read_text(path))
    monkeypatch.setattr(text, "_ROUND_CHARS", 200)
    monkeypatch.setattr(text, "_WORTH_MORE_CORES_CHARS", 0)
    monkeypatch.setattr(text, "usable_cores", lambda: 2)
    assert list(text.read_text(path)) == expected


def test_a_paragraph_past_the_limit_is_refused(tmp_path):
    with pytest.raises(InputError, match="line 2: a paragraph is longer"):
        read(tmp_path, "Fine.\n" + "word " * text.MAX_PARAGRAPH_CHARS)


def test_an_empty_file_is_an_error(tmp_path):
    with pytest.raises(InputError, match="holds no text"):
        read(tmp_path, "\n")


def test_a_missing_model_names_the_install_line(tmp_path, monkeypatch):
    monkeypatch.setattr(text, "SPACY_MODEL", "en_absent_model")
    with pytest.raises(LambdaNliError, match="lambda-nli setup"):
        read(tmp_path, "Fine.")
