"""Contrasts of small sums, remainders and products."""

import operator
import random

from lambda_nli.generators.kinds import Label
from lambda_nli.generators.quantities.frames import QuantitySlot, SlotSort
from lambda_nli.generators.quantities.phrases import Contrast, exact, label_of
from lambda_nli.generators.quantities.scales import bounded
from lambda_nli.generators.quantities.writing import digits, spelled

_OPERATIONS = {
    SlotSort.SUM: operator.add,
    SlotSort.REMAINDER: operator.sub,
    SlotSort.PRODUCT: operator.mul,
}
_ATTEMPTS = 200


def totals(slot: QuantitySlot, rng: random.Random) -> Contrast | None:
    """`slot.typical` is the step between values: 1 for people, 50 for a bill."""
    operation, step = _OPERATIONS[slot.sort], int(slot.typical)
    largest = 6 if slot.sort is SlotSort.PRODUCT else rng.choice((7, 12, 20))
    sign = rng.choice("$£€") if slot.unit else ""
    spells_source, spells_claim = (not sign and step == 1 and rng.random() < 0.5 for _ in range(2))

    def written(number: int, is_spelled: bool) -> str:
        return spelled(number) if is_spelled else sign + digits(number)

    def drawn() -> int:
        return step * rng.randint(2, largest)

    first, second = drawn(), drawn()
    if (total := operation(first, second)) < 2:
        return None
    hypothesis = exact(written(total, spells_claim), total)
    if rng.random() < 0.2:
        limit = total + step * rng.randint(-2, 2)
        hypothesis = bounded(written(limit, spells_claim), limit, rng, is_count=not sign)
        if limit < 3 or label_of(exact("", total), hypothesis) is not Label.ENTAILMENT:
            return None
    # Often the other premise holds the claimed number itself, as one of its parts.
    kept = rng.choice((first, second, total))
    for _ in range(_ATTEMPTS):
        other = rng.choice(((kept, drawn()), (drawn(), kept)))
        result = operation(*other)
        if result > 1 and label_of(exact("", result), hypothesis) is Label.CONTRADICTION:
            entailing, contradicting = (
                (written(left, spells_source), written(right, spells_source))
                for left, right in ((first, second), other)
            )
            return Contrast(hypothesis.text, entailing, contradicting, Label.CONTRADICTION)
    return None
