import pytest

from lambda_nli.errors import InputError
from lambda_nli.generators.corpora.babi import read_babi


def test_gives_each_statement_once_with_its_people(tmp_path):
    (tmp_path / "qa1.txt").write_text(
        "1 Yesterday Nora met Felix.\n2 Where is Nora? \thome\t1\n1 Yesterday Nora met Felix.\n"
    )
    (sentence,) = read_babi(tmp_path / "qa1.txt")
    assert [sentence.words[entity.start] for entity in sentence.entities] == ["Nora", "Felix"]


def test_reads_only_the_english_tasks(tmp_path):
    for language in ("en", "hn-10k", "shuffled"):
        (tmp_path / language).mkdir()
        (tmp_path / language / "qa1.txt").write_text(f"1 Nora spoke {language[:2]}.\n")
    assert [sentence.text for sentence in read_babi(tmp_path)] == ["Nora spoke en."]


def test_a_line_without_a_number_is_an_error(tmp_path):
    (tmp_path / "qa1.txt").write_text("1 Nora ran.\nFelix ran.\n")
    with pytest.raises(InputError, match="line 2: expected a bAbI line"):
        list(read_babi(tmp_path / "qa1.txt"))
