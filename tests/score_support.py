"""Labelled rows, and models whose results on them are known."""

import json

# A hypothesis is the answer that `parrot` gives it.
PAIRS = [
    ("entailment", "entailment", "plain"),
    ("entailment", "entailment", "plain"),
    ("entailment", "entailment", "plain"),
    ("entailment", "neutral", "hard"),
    ("neutral", "entailment", "hard"),
    ("neutral", "contradiction", "hard"),
    ("neutral", "neutral", "plain"),
    ("contradiction", "contradiction", "plain"),
    ("contradiction", "contradiction", "plain"),
]
POOL = "The pool opens in May. It has six lanes."


def write_jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def pair_rows(pairs=PAIRS):
    return [
        {"premise": f"Premise {place}.", "hypothesis": said, "label": gold, "kind": kind}
        for place, (gold, said, kind) in enumerate(pairs)
    ]


def claim_row(claim, supported, **others):
    return {"document": POOL, "claim": claim, "supported": supported, **others}


def parrot(pairs):
    labels = ("entailment", "neutral", "contradiction")
    return [{each: 0.8 if each == said else 0.1 for each in labels} for _, said in pairs]


def two_way_parrot(pairs):
    return ["entailment" if said == "entailment" else "not_entailment" for _, said in pairs]


def copyist(pairs):
    """Entailed only if the premise has the hypothesis as it is."""
    return ["entailment" if b.rstrip(".") in a else "not_entailment" for a, b in pairs]
