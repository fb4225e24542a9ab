import re
from pathlib import Path

from lambda_nli.generators.generate import GENERATORS, load_generator

DOCS = Path(__file__).resolve().parents[2] / "docs" / "generators.md"
ROW = re.compile(r"^\| `(\w+)` \| (entailment|neutral|contradiction) \| ([A-Z, ]+) \|", re.M)
NAMES = {"NC": "ner-changed", "RS": "role-switched"}


def test_the_docs_table_gives_every_kind_once_with_its_label():
    rows = ROW.findall(DOCS.read_text(encoding="utf-8"))
    documented = {
        (NAMES[short], kind, label)
        for kind, label, used_by in rows
        for short in used_by.split(", ")
    }
    assert documented == {
        (name, kind.name, kind.label) for name in GENERATORS for kind in load_generator(name).KINDS
    }
    assert len({kind for kind, _, _ in rows}) == len(rows)
