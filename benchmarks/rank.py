"""How often `rank` puts the right answer, or the faithful summary, first.

OMP_NUM_THREADS=1 python benchmarks/rank.py --on dev
python benchmarks/rank.py --on dev --sets questions --models fast --errors

Choose on dev; test is for the docs' figures. The model's readings are kept, so a stopped run
resumes. Only a run of both sets is saved.
"""

import argparse
import hashlib
import json
import shelve
from collections import defaultdict
from collections.abc import Callable, Iterable, MutableMapping, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import records
from contenders import contents_key, title
from document_tables import rank_table
from grounded_samples import all_rows

import lambda_nli
from lambda_nli.checking.model import NliModel
from lambda_nli.data.claim_files import LabelledClaim
from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.evaluation.intervals import share_of
from lambda_nli.evaluation.scoring.overlap import overlap_answer
from lambda_nli.runtime.engine import TextPair

QUESTIONS = Path(__file__).with_name("rank_questions")
BUMP_PAIRS = {"dev": 40, "test": 100}
SETS = ("questions", "bump")


class Case(NamedTuple):
    premise: str
    candidates: list[str]
    """The right one is first."""
    question: str | None = None
    kind: str | None = None


Scorer = Callable[[Case], list[float]]


def questions(split: str) -> list[Case]:
    lines = (QUESTIONS / f"{split}.jsonl").read_text(encoding="utf-8").splitlines()
    return [
        Case(row["passage"], [row["right"], *row["wrong"]], row["question"], row["kind"])
        for row in map(json.loads, lines)
    ]


def summary_pairs(rows: Sequence[dict[str, Any]]) -> list[Case]:
    """Each reference summary, with the first of the wrong edits whose ids extend its own."""
    edits: dict[str, dict[str, Any]] = {}
    for row in rows:
        if not row["supported"]:
            edits.setdefault(row["response_id"].rpartition(":")[0], row)
    return [
        Case(row["document"], [row["claim"], edits[row["response_id"]]["claim"]])
        for row in rows
        if row["supported"] and row["response_id"] in edits
    ]


def cases_of(name: str, split: str) -> list[Case]:
    if name == "questions":
        return questions(split)
    return summary_pairs(all_rows(name, split))[: BUMP_PAIRS[split]]


class RememberingModel(NliModel):
    """Keeps answers by their texts, so they stay good when passages or statements are reworded."""

    def __init__(self, model: NliModel, kept: MutableMapping[str, Any]) -> None:
        vars(self).update(vars(model))
        self._kept = kept

    def probabilities(self, pairs: Iterable[TextPair]) -> np.ndarray:
        keys = [json.dumps(pair) for pair in pairs]
        new = [key for key in dict.fromkeys(keys) if key not in self._kept]
        rows = super().probabilities(map(json.loads, new)).tolist()
        self._kept.update(zip(new, rows, strict=True))
        return np.array([self._kept[key] for key in keys])


def readings_key(model: str) -> str:
    """Changes with the model, and with the code that feeds and runs it."""
    package, total = Path(lambda_nli.__file__).parent, hashlib.sha256(contents_key(model).encode())
    for path in sorted([*package.glob("text/**/*.py"), *package.glob("runtime/**/*.py")]):
        total.update(path.read_bytes())
    return total.hexdigest()[:16]


def by_chance(case: Case) -> list[float]:
    return [0.0] * len(case.candidates)


def by_overlap(case: Case) -> list[float]:
    """An answer takes the best sentence, since wrong ones are made of the passage's words too."""
    parts = case.premise.split(". ") if case.question else [case.premise]
    claims = [f"{case.question or ''} {candidate}" for candidate in case.candidates]
    return [max(_overlap(part, claim) for part in parts) for claim in claims]


def _overlap(document: str, claim: str) -> float:
    return overlap_answer(LabelledClaim(document, claim, ENTAILMENT)).probabilities[ENTAILMENT]


def by_rank(model: NliModel, case: Case) -> list[float]:
    ranked = lambda_nli.rank(case.premise, case.candidates, question=case.question, model=model)
    return [each.score for each in sorted(ranked, key=lambda each: each.index)]


def as_they_are(model: NliModel, case: Case) -> list[float]:
    claims = [f"{case.question} {answer}." for answer in case.candidates]
    return [verdict.score for verdict in lambda_nli.verify(case.premise, claims, model=model)]


def credit(scores: Sequence[float]) -> float:
    """Candidates that tie for first place share it, so their order gives nothing away."""
    return 1 / scores.count(scores[0]) if scores[0] == max(scores) else 0.0


def figures(cases: Sequence[Case], credits: Sequence[float]) -> dict[str, Any]:
    by_kind = defaultdict(list)
    for case, earned in zip(cases, credits, strict=True):
        by_kind[case.kind].append(earned)
    first = share_of(credits, [case.premise for case in cases]).estimate()
    kinds = {kind: round(fmean(earned), 4) for kind, earned in by_kind.items() if kind}
    return {"first": asdict(first), "by_kind": kinds}


def measure(cases: Sequence[Case], scorer: Scorer, *, show_errors: bool = False) -> dict[str, Any]:
    scores = list(map(scorer, cases))
    for case, own in zip(cases, scores, strict=True):
        if show_errors and credit(own) < 1:
            scored = zip(own, case.candidates, strict=True)
            print(case.question or "", *(f"  {s:.3f}  {text}" for s, text in scored), sep="\n")
    return figures(cases, list(map(credit, scores)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--on", choices=BUMP_PAIRS, required=True)
    parser.add_argument("--sets", nargs="+", choices=SETS, default=SETS)
    parser.add_argument("--models", nargs="+", default=["accurate"])
    parser.add_argument("--errors", action="store_true", help="print what `rank` gets wrong")
    parser.add_argument("--work", type=Path, default=records.ROOT / "runs" / "rank")
    args = parser.parse_args()
    args.work.mkdir(parents=True, exist_ok=True)
    sets = {name: cases_of(name, args.on) for name in args.sets}
    found = {
        name: {"chance": measure(cases, by_chance), "overlap": measure(cases, by_overlap)}
        for name, cases in sets.items()
    }
    for model_name in args.models:
        with shelve.open(str(args.work / readings_key(model_name))) as kept:
            model, shown = RememberingModel(lambda_nli.load(model_name), kept), title(model_name)
            for name, cases in sets.items():
                score = measure(cases, partial(by_rank, model), show_errors=args.errors)
                found[name][shown] = score
                if name == "questions":
                    score["as_they_are"] = measure(cases, partial(as_they_are, model))
    result = {
        "split": args.on,
        "sets": {name: {"cases": len(sets[name]), "rankers": found[name]} for name in sets},
    }
    if set(args.sets) == set(SETS):
        records.write(f"rank_{args.on}", result)
    print(rank_table(result))


if __name__ == "__main__":
    main()
