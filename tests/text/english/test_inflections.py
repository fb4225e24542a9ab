import re
import subprocess
import sys
from pathlib import Path

import pytest

from lambda_nli.text.english.inflections import inflected, lemmas, stem, verb_lemma, verb_tags

ROOT = Path(__file__).resolve().parents[3]


def test_lemmas_by_part_of_speech():
    assert lemmas("leaves") == {"noun": "leave", "verb": "leave"}
    assert lemmas("taller") == {"adj": "tall"}
    assert lemmas("Paris") == {"noun": "Paris"}
    assert lemmas("Taller") == lemmas("zzz") == lemmas("") == {}


def test_forms_of_a_verb():
    assert verb_tags("took") == {"VBD"}
    assert verb_tags("paid") == {"VBD", "VBN"}
    assert verb_lemma("took") == stem("taken") == "take"
    assert inflected("take", "VBN") == "taken"


def test_one_file_imports_lemminflect():
    naming = re.compile(r"(import|from) lemminflect|[\"']lemminflect")
    files = [*ROOT.glob("lambda_nli/**/*.py"), *ROOT.glob("benchmarks/*.py")]
    found = [path.name for path in files if naming.search(path.read_text(encoding="utf-8"))]
    assert found == ["inflections.py"]


@pytest.mark.parametrize(
    "steps",
    [
        "look_up(); assert 'spacy' not in sys.modules; import spacy; assert spacy.is_whole",
        "import spacy; look_up(); assert sys.modules['spacy'] is spacy",
    ],
)
def test_spacy_is_left_as_it_was(tmp_path, steps):
    # The real one takes seconds to import. lemminflect leaves so old a version alone.
    (tmp_path / "spacy.py").write_text("__version__, is_whole = '1.0', True")
    code = (
        f"import sys; sys.path.insert(0, {str(tmp_path)!r});"
        "from lambda_nli.text.english.inflections import lemmas;"
        f"look_up = lambda: lemmas('mice')['noun']; {steps}"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
