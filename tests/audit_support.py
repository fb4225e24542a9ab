"""A suite of 160 pairs, and models whose results on it are known."""

import json

import pytest

from lambda_nli.data.pairs import Pair
from lambda_nli.evaluation.answers import pair_id
from lambda_nli.evaluation.auditing import run
from lambda_nli.evaluation.auditing.suite import Suite

NAMES = ["Zoë", "Omar", "Ines", "Bo"]
VERBS = ["hired", "paid", "sued", "met", "fed", "led", "saw", "told", "held", "left"]


def make_suite(names=NAMES, verbs=VERBS):
    pairs = []
    for verb in verbs:
        for name in names:
            premise = f"{name} {verb} Tom in May."
            edits = {
                "roles_switched": ("contradiction", f"Tom {verb} {name} in May."),
                "date_changed": ("contradiction", f"{name} {verb} Tom in June."),
                "phrase_fronted": ("entailment", f"In May, {name} {verb} Tom."),
                "modifier_dropped": ("entailment", f"{name} {verb} Tom."),
            }
            for kind, (label, hypothesis) in edits.items():
                fields = {"kind": kind, "template_id": verb}
                pairs.append(Pair(premise, hypothesis, label, len(pairs) + 1, fields))
    return Suite("small", 1, pairs)


def with_free_half(suite):
    """Adds 16 pairs. `role_blind` accepts them all, but for the changed month."""
    kinds = {
        "unit": ("ran 2 km", "ran 2,000 metres", "ran 2 miles"),
        "calendar_date": ("left on 2021-05-30", "left in May", "left in June"),
    }
    free = [
        Pair(f"{name} {premise}.", f"{name} {hypothesis}.", label, 0, {"kind": kind})
        for kind, (premise, *hypotheses) in kinds.items()
        for name in NAMES
        for hypothesis, label in zip(hypotheses, ("entailment", "not_entailment"), strict=True)
    ]
    return Suite(suite.name, 2, [*suite.pairs, *free])


SUITE = make_suite()
BOTH_HALVES = with_free_half(SUITE)
_GOLD = {(pair.premise, pair.hypothesis): pair.label for pair in BOTH_HALVES.pairs}


@pytest.fixture(autouse=True)
def small_suite(monkeypatch):
    """Imported by a test file, it stands in for the built-in suite."""
    monkeypatch.setattr(run, "built_in_suite", lambda _: SUITE)


def oracle(pairs):
    return [_GOLD[pair] for pair in pairs]


def role_blind(pairs):
    """Fails every switch of roles, and nothing else."""
    return ["contradiction" if "June" in hypothesis else "entailment" for _, hypothesis in pairs]


def prediction_rows(model=role_blind, suite=SUITE):
    labels = model([(pair.premise, pair.hypothesis) for pair in suite.pairs])
    return [
        {
            "id": pair_id(pair),
            "premise": pair.premise,
            "hypothesis": pair.hypothesis,
            "label": label,
        }
        for pair, label in zip(suite.pairs, labels, strict=True)
    ]


def write_rows(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def read_rows(path):
    return list(map(json.loads, path.read_text().splitlines()))


def kept_rows(out):
    """The answers in an audit's only file of predictions, by id."""
    [path] = (out / "predictions").glob("*.jsonl")
    return {row["id"]: row for row in read_rows(path)[1:]}
