"""How often `mismatches` point at a generated pair's real edit, beside a word diff.

python benchmarks/mismatches.py [--split test] [--pairs 100] [--failures N]

Each method is told the pair's label, or "contradiction" for a pair that keeps its meaning.
"""

import argparse
import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

import records
from label_quality import sample_by_kind

from lambda_nli.checking.mismatches import find_mismatches
from lambda_nli.checking.mismatches.tagging import tag_words
from lambda_nli.checking.results import Mismatch, Span
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.generators.named_sets import find_pair_file
from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.features import word_features
from lambda_nli.text.shapes import Shape

Finder = Callable[[str, str, str], Sequence[Mismatch]]
_PUNCTUATION = (",", "'", "'s")
SETS = ("nc_controls", "rs_controls")


def word_diff(premise: str, hypothesis: str, label: str) -> list[Mismatch]:
    def span(text: str, start: int, end: int) -> Span | None:
        if start == end:
            return None
        spans = word_features(text).spans
        return Span(text[spans[start][0] : spans[end - 1][1]], spans[start][0], spans[end - 1][1])

    words = [word_features(text).words for text in (premise, hypothesis)]
    edits = SequenceMatcher(None, *words, autojunk=False).get_opcodes()
    return [
        Mismatch("word", span(premise, *places[:2]), span(hypothesis, *places[2:]))
        for operation, *places in edits
        if operation in ("replace", "insert")
    ]


def _values(text: str) -> list[str]:
    values = word_features(text).values
    return [value for value in values if value not in FUNCTION_WORDS and value not in _PUNCTUATION]


def restores_the_premise(pair: Pair, found: Sequence[Mismatch]) -> bool:
    """Putting each premise span in place of its hypothesis span undoes the edit."""
    text = pair.hypothesis
    for mismatch in reversed(found):
        if not mismatch.hypothesis or mismatch.premise and len(found) > 2:
            return False
        replacement = mismatch.premise.text if mismatch.premise else ""
        text = text[: mismatch.hypothesis.start] + replacement + text[mismatch.hypothesis.end :]
    return _values(text) == _values(pair.premise)


def marks_the_new_value(pair: Pair, found: Sequence[Mismatch]) -> bool:
    """One pair of spans, which holds every name, number or date that only the hypothesis has."""
    if len(found) != 1 or not found[0].premise or not found[0].hypothesis:
        return False
    _, spans, values, shapes = word_features(pair.hypothesis)
    known, span = set(word_features(pair.premise).values) | FUNCTION_WORDS, found[0].hypothesis
    new = [
        place
        for place, value, shape in zip(spans, values, shapes, strict=True)
        if value not in known and shape not in (Shape.LOWER, Shape.PUNCTUATION)
    ]
    is_gone = Counter(_values(found[0].premise.text)) - Counter(_values(span.text))
    return bool(is_gone) and all(span.start <= start < span.end for start, _ in new)


def marks_a_swap(pair: Pair, found: Sequence[Mismatch]) -> bool:
    """Two pairs of spans, each the other's mirror."""
    sides = [
        [_values(span.text) for span in (one.premise, one.hypothesis) if span] for one in found
    ]
    return len(sides) == 2 and len(sides[0]) == 2 and sides[0] == sides[1][::-1]


def group_of(pair: Pair, kinds: set[str]) -> tuple[str, Callable[[Pair, Sequence[Mismatch]], bool]]:
    kind = pair.kind
    if pair.label == "entailment":
        return "meaning kept: nothing marked", lambda _, found: not found
    if pair.label == "neutral":
        return "detail added", restores_the_premise
    if kind == "roles_switched" or kind.endswith("_traded"):
        return "switched or traded", restores_the_premise
    if kind.endswith("_switched"):
        return "switched and reworded", marks_a_swap
    if re.sub("(_name)?_changed", "", kind) in kinds:
        # Counts may have been reordered without their nouns.
        return (
            "changed and reworded",
            lambda *both: (
                marks_the_new_value(*both) or (kind.startswith("counts") and marks_a_swap(*both))
            ),
        )
    return "changed", restores_the_premise


def measure(find: Finder, pairs: Sequence[Pair], failures: int) -> dict[str, float]:
    kinds = {pair.kind for pair in pairs}
    outcomes, shown, seconds = defaultdict(list), Counter[str](), 0.0
    for pair in pairs:
        for text in (pair.premise, pair.hypothesis):
            tag_words(text)  # the model has split the words, and a long run has met most
        label = "neutral" if pair.label == "neutral" else "contradiction"
        start = time.process_time()
        found = find(pair.premise, pair.hypothesis, label)
        seconds += time.process_time() - start
        group, is_right = group_of(pair, kinds)
        outcomes[group].append(is_right(pair, found))
        kind = pair.kind
        if not outcomes[group][-1] and shown[kind] < failures:
            shown[kind] += 1
            marks = [
                [span and span.text for span in (one.premise, one.hypothesis)] for one in found
            ]
            print(f"{kind}\n  {pair.premise}\n  {pair.hypothesis}\n  {marks}")
    scores = {group: round(100 * sum(hits) / len(hits), 1) for group, hits in outcomes.items()}
    return dict(sorted(scores.items())) | {"microseconds": round(1e6 * seconds / len(pairs))}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["dev", "test"], default="test")
    parser.add_argument("--pairs", type=int, default=100, help="of each kind in each set")
    parser.add_argument("--failures", type=int, default=0, help="to print for each kind")
    args = parser.parse_args()
    files = [PairFile(find_pair_file(f"{name}:{args.split}")) for name in SETS]
    samples = [sample for file in files for sample in sample_by_kind(file, args.pairs, 0).values()]
    pairs = [pair for sample in samples for pair in sample]
    figures = {
        "pairs": len(pairs),
        "mismatches": measure(find_mismatches, pairs, args.failures),
        "word_diff": measure(word_diff, pairs, 0),
    }
    if args.split == "test":
        records.save("mismatches", figures)
    else:
        print(figures)


if __name__ == "__main__":
    main()
