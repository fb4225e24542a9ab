"""What a model's outputs mean: by their own names, by --labels, or as a few plain pairs suggest."""

from collections.abc import Sequence
from itertools import permutations

from lambda_nli.data.gold_labels import agree
from lambda_nli.data.labels import CONTRADICTION, ENTAILMENT, NEUTRAL, NOT_ENTAILMENT, THREE_WAY
from lambda_nli.evaluation.answers import AnswerReader, BadAnswerError, are_nli_labels

_PLAIN_SETS = (
    (
        "A man is playing a guitar on the street.",
        ("A man is playing an instrument.", "A man is playing for money.", "The man is asleep."),
    ),
    (
        "Two dogs are running through a field.",
        ("There are animals outside.", "The dogs are chasing a ball.", "There are no dogs."),
    ),
    (
        "A woman is eating a sandwich in a park.",
        ("A woman is eating.", "A woman is waiting for her sister.", "Nobody is eating."),
    ),
    (
        "The children are swimming in a lake.",
        ("The children are in the water.", "The children are cousins.", "The children are in bed."),
    ),
)
PLAIN_PAIRS = [(premise, each) for premise, hypotheses in _PLAIN_SETS for each in hypotheses]
_PLAIN_LABELS = (ENTAILMENT, NEUTRAL, CONTRADICTION) * len(_PLAIN_SETS)
_RIGHT_TO_SUGGEST = 9
_EXAMPLE = f"--labels {','.join(THREE_WAY)} for 0, 1, 2, or --labels CODE=LABEL,CODE=LABEL"


def name_outputs(outputs: Sequence[str], reader: AnswerReader) -> tuple[str, ...] | None:
    """The label of each output. A name that is neither a label nor a code goes by its place."""
    for codes in (outputs, range(len(outputs))):
        try:
            labels = tuple(map(reader.label, codes))
        except BadAnswerError:
            continue
        if are_nli_labels(labels):
            return labels
    return None


def plain_pairs_right(labels: Sequence[str]) -> int:
    return sum(map(agree, _PLAIN_LABELS, labels))


def best_order(outputs: Sequence[str], chosen: Sequence[str]) -> tuple[str, int] | None:
    """The value of --labels that suits the outputs chosen for the plain pairs, and its score.

    None where no order stands out.
    """
    if len(outputs) not in (2, 3):
        return None
    names = THREE_WAY if len(outputs) == 3 else (ENTAILMENT, NOT_ENTAILMENT)
    meanings = [dict(zip(outputs, order, strict=True)) for order in permutations(names)]
    scores = [plain_pairs_right([meaning[each] for each in chosen]) for meaning in meanings]
    if max(scores) < _RIGHT_TO_SUGGEST or scores.count(max(scores)) > 1:
        return None
    meaning = meanings[scores.index(max(scores))]
    if all(name.upper() in (str(place), f"LABEL_{place}") for place, name in enumerate(outputs)):
        return ",".join(meaning.values()), max(scores)
    return ",".join(f"{name}={label}" for name, label in meaning.items()), max(scores)


def ask_for_order(suggestion: tuple[str, int] | None) -> str:
    if suggestion is None:
        return f"State the meaning, as in {_EXAMPLE}"
    order, right = suggestion
    return (
        f"State the meaning. Its answers to {len(PLAIN_PAIRS)} plain pairs suggest this order, "
        f"which gets {right} of them right: --labels {order}"
    )
