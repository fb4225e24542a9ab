"""How often `verify` is right, and how long it takes, for each model with the same retrieval.

python benchmarks/verify.py --on test
python benchmarks/verify.py --on dev --models fast --no-timing
"""

import argparse
import json
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any, NamedTuple

import records
from contenders import open_model, title
from grounded_samples import sample

from lambda_nli.checking.model import NliModel
from lambda_nli.checking.verdicts import CONTRADICTED, SUPPORTED, Verdict
from lambda_nli.checking.verification import verify
from lambda_nli.data.pair_files import PairFile
from lambda_nli.generators.named_sets import locate

CLAIMS = Path(__file__).parent / "verify_claims"
WORDS_PER_PAGE, PAGES, TIMED_CLAIMS, TIMED_ANSWERS = 500, 100, 50, 8


class Claim(NamedTuple):
    text: str
    label: str
    change: str
    evidence: list[tuple[int, int]]


def read_claims(folder: Path) -> dict[str, list[Claim]]:
    """By the text of their document."""
    claims = defaultdict(list)
    for line in (folder / "claims.jsonl").read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        text = (folder / row["document"]).read_text(encoding="utf-8")
        places = [(text.index(s), text.index(s) + len(s)) for s in row["evidence"]]
        claims[text].append(Claim(row["claim"], row["label"], row["change"], places))
    return claims


def overlaps(gold: tuple[int, int], found: Iterable[Any]) -> bool:
    """By more than half of the shorter, since a list's mark or a split may differ."""
    start, end = gold
    return any(
        min(end, f.end) - max(start, f.start) > min(end - start, f.end - f.start) / 2 for f in found
    )


def percent(hits: Iterable[bool]) -> float | None:
    values = list(hits)
    return round(100 * fmean(values), 1) if values else None


def score(checked: Sequence[tuple[Claim, Verdict]]) -> dict[str, Any]:
    true = [verdict for claim, verdict in checked if claim.label == SUPPORTED]
    others = [(claim, verdict) for claim, verdict in checked if claim.label != SUPPORTED]
    return {
        "evidence_recall": percent(
            any(overlaps(gold, verdict.evidence) for gold in claim.evidence)
            for claim, verdict in checked
            if claim.evidence
        ),
        "three_way_accuracy": percent(claim.label == verdict.label for claim, verdict in checked),
        "altered_caught": percent(
            v.label != SUPPORTED for c, v in others if c.label == CONTRADICTED
        ),
        "absent_caught": percent(
            v.label != SUPPORTED for c, v in others if c.label != CONTRADICTED
        ),
        "false_alarms": percent(verdict.label != SUPPORTED for verdict in true),
        "true_called_contradicted": percent(verdict.label == CONTRADICTED for verdict in true),
        "caught_by_change": {
            change: percent(v.label != SUPPORTED for c, v in others if c.change == change)
            for change in sorted({claim.change for claim, _ in others})
        },
    }


def check_all(claims: dict[str, list[Claim]], model: NliModel) -> list[tuple[Claim, Verdict]]:
    return [
        pair
        for text, of_document in claims.items()
        for pair in zip(
            of_document, verify(text, [c.text for c in of_document], model=model), strict=True
        )
    ]


def long_job(claims: dict[str, list[Claim]]) -> tuple[str, list[str]]:
    """The documents, spread among MNLI's premises up to 100 pages, and claims about them."""
    filler, words = [], sum(len(text.split()) for text in claims)
    for premise in dict.fromkeys(pair.premise for pair in PairFile(locate("mnli", "train"))):
        if premise.endswith(".") and words < PAGES * WORDS_PER_PAGE:
            filler.append(premise)
            words += len(premise.split())
    paragraphs = [" ".join(filler[at : at + 5]) for at in range(0, len(filler), 5)]
    for number, text in enumerate(claims):
        paragraphs.insert(number * len(paragraphs) // len(claims), text)
    texts = [claim.text for of_document in claims.values() for claim in of_document]
    return "\n\n".join(paragraphs), texts[:: len(texts) // TIMED_CLAIMS][:TIMED_CLAIMS]


def seconds_for(source: str, claims: str | list[str], model: NliModel) -> float:
    start = time.perf_counter()
    verify(source, claims, model=model)
    return round(time.perf_counter() - start, 3)


def record_against_prose(model: NliModel) -> float:
    """The time for RAGTruth's descriptions of JSON records, over that for its summaries of news.

    Each is divided by the length of the answers.
    """
    costs = []
    for name in ("ragtruth_data2txt", "ragtruth_summary"):
        rows = sample(name, "dev")[:TIMED_ANSWERS]
        seconds = sum(seconds_for(row["document"], row["claim"], model) for row in rows)
        costs.append(seconds / sum(len(row["claim"]) for row in rows))
    return round(costs[0] / costs[1], 2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--on", choices=("dev", "test"), required=True)
    parser.add_argument("--models", nargs="+", default=["fast", "accurate", "old_accurate"])
    parser.add_argument("--no-timing", action="store_true")
    parser.add_argument("--threads", type=int, default=2)
    args = parser.parse_args()
    claims = read_claims(CLAIMS / args.on)
    job = None if args.no_timing else long_job(claims)
    by_model = {}
    for name in args.models:
        model = open_model(name, args.threads)
        scores = by_model[title(name)] = score(check_all(claims, model))
        if job:
            scores["seconds_for_50_claims_and_100_pages"] = seconds_for(*job, model)
            scores["record_against_prose"] = record_against_prose(model)
    figures = {"claims": sum(map(len, claims.values()))}
    records.save(f"verify_{args.on}", {**figures, "threads": args.threads, "models": by_model})


if __name__ == "__main__":
    main()
