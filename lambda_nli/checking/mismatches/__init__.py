"""Points at the words on which a premise and a hypothesis differ. It uses rules, and no model."""

from lambda_nli.checking.mismatches.alignment import Alignment
from lambda_nli.checking.mismatches.differences import Certainty, Difference, Words
from lambda_nli.checking.mismatches.phrases import Phrases, read_phrases
from lambda_nli.checking.mismatches.polarity import find_negations, find_opposites
from lambda_nli.checking.mismatches.quantities import revise_by_quantities
from lambda_nli.checking.mismatches.replacements import find_altered, find_replaced
from lambda_nli.checking.mismatches.swaps import find_swaps
from lambda_nli.checking.mismatches.tags import Tag
from lambda_nli.checking.results import Mismatch, Span

KINDS = (
    "name", "number", "unit", "currency", "bound", "sign", "date", "role", "negation", "word",
    "added",
)  # fmt: skip

_FINDERS = (find_swaps, find_negations, find_altered, find_opposites, find_replaced)


def find_mismatches(premise: str, hypothesis: str, label: str) -> tuple[Mismatch, ...]:
    """The differences that best account for a model's `label`, in the hypothesis's order."""
    if label == "entailment":
        return ()
    alignment = Alignment(read_phrases(premise), read_phrases(hypothesis))
    differences = [difference for find in _FINDERS for difference in find(alignment)]
    differences = revise_by_quantities(alignment, differences)
    mismatches = [
        Mismatch(kind, _span(alignment.premise, theirs), _span(alignment.hypothesis, ours))
        for _, kind, theirs, ours in _without_overlaps(_worth_reporting(differences, label))
    ]
    mismatches.sort(key=lambda found: found.hypothesis.start if found.hypothesis else -1)
    return tuple(mismatches)


def _worth_reporting(differences: list[Difference], label: str) -> list[Difference]:
    """One firm difference makes a contradiction, and the rest is then likely to be rewording."""
    certainties = {difference.certainty for difference in differences}
    if label != "contradiction":
        kept = certainties - {Certainty.PROBABLY_HARMLESS}
    else:
        graded = (Certainty.CERTAIN, Certainty.LIKELY, Certainty.MAYBE_REWORDED)
        kept = certainties & {
            Certainty.SAME_SLOT,
            next((one for one in graded if one in certainties), None),
        }
    return [
        difference for difference in differences if difference.certainty in (kept or certainties)
    ]


def _without_overlaps(differences: list[Difference]) -> list[Difference]:
    if len(differences) < 2:
        return differences
    kept, marked = [], set[tuple[int, int]]()
    for difference in sorted(differences, key=lambda difference: difference.certainty):
        places = {
            (side, place)
            for side, words in enumerate((difference.premise, difference.hypothesis))
            if words
            for place in range(words.first, words.last + 1)
        }
        if marked.isdisjoint(places):
            kept.append(difference)
            marked |= places
    return kept


def _span(text: Phrases, words: Words | None) -> Span | None:
    if words is None:
        return None
    tags, _, spans = text.words
    first = words.first
    # "didn't" and "cannot" were split in two.
    if first and tags[first] == Tag.NEGATION and tags[first - 1] in (Tag.AUXILIARY, Tag.BE):
        first -= spans[first - 1][1] == spans[first][0]
    start, end = spans[first][0], spans[words.last][1]
    return Span(text.text[start:end], start, end)
