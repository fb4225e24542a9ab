import re
from pathlib import Path

from lambda_nli.generators.generate import GENERATORS, load_generator

DOCS = Path(__file__).resolve().parents[2] / "docs" / "generators.md"
KINDS_ROW = re.compile(r"^\| (`.+`) \| (entailment|neutral|contradiction) \| ([A-Z, ]+) \|", re.M)
EDIT_ROW = re.compile(r"^\| `(\w+)` \| ([A-Z, ]+) \|", re.M)
NAMES = {"NC": "ner-changed", "RS": "role-switched"}
SUFFIXES = {"NC": ["_changed"], "RS": ["_roles_switched", "_name_changed"]}


def documented_kinds(text):
    for kinds, label, used_by in KINDS_ROW.findall(text):
        for short in used_by.split(", "):
            yield from ((NAMES[short], kind, label) for kind in re.findall(r"\w+", kinds))
    for edit, used_by in EDIT_ROW.findall(text):
        for short in used_by.split(", "):
            yield NAMES[short], edit, "entailment"
            yield from ((NAMES[short], edit + end, "contradiction") for end in SUFFIXES[short])


def test_the_docs_tables_give_every_kind_once_with_its_label():
    declared = {
        (name, kind.name, kind.label) for name in GENERATORS for kind in load_generator(name).KINDS
    }
    assert sorted(documented_kinds(DOCS.read_text(encoding="utf-8"))) == sorted(declared)
    assert len({kind[1:] for kind in declared}) == len({kind[1] for kind in declared})
