"""What any gate has learnt, in the thesis's terms: its λ for each pair of categories.

A table's rows are the premise word's categories, and its columns the hypothesis word's.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from allennlp.models import Archive, Model
from allennlp.predictors import Predictor
from more_itertools import chunked

from lambda_nli.data.pairs import SIDES, Pair
from lambda_nli.errors import LambdaNliError
from lambda_nli.models.align_and_compare import AlignAndCompare
from lambda_nli.models.transformer import TransformerClassifier
from lambda_nli.modules.gates import CategoryGate, Gate
from lambda_nli.text.annotator import NULL_TOKEN
from lambda_nli.text.categories import Category, CategoryTable
from lambda_nli.text.tagged import spread_tags
from lambda_nli.text.tagger import Tagger

_PAIRS_PER_CHUNK = 256
_DECIMALS = 6


def category_tables(model: Model) -> dict[str, CategoryTable] | None:
    """The `initial` and `learnt` λ of the thesis's gate, which is itself such a table."""
    gate = _gate_of(model)
    if not isinstance(gate, CategoryGate):
        return None
    start = CategoryGate(gate.initial)
    return {"initial": _table(start.table().tolist()), "learnt": _table(gate.table().tolist())}


def mean_tables(archive: Archive, pairs: Sequence[Pair]) -> dict[str, CategoryTable]:
    """The `initial` and `learnt` λ of any other gate: means over the pairs.

    A cell is None where the pairs have no words of its two categories.
    """
    model = archive.model
    if not isinstance(model, AlignAndCompare | TransformerClassifier):
        raise LambdaNliError(f"a {type(model).__name__} has no lambda attention, and so no λ")
    learnt = _mean_lambda(archive, pairs)
    if _gate_of(model) is None:  # a transformer's gates start at exactly 1
        initial = [[None if share is None else 1.0 for share in row] for row in learnt]
        return {"initial": initial, "learnt": learnt}
    untrained: Any = Model.from_params(archive.config["model"].duplicate(), vocab=model.vocab)
    return {
        "initial": _mean_lambda(archive._replace(model=untrained.eval()), pairs),
        "learnt": learnt,
    }


def _gate_of(model: Model) -> Gate | None:
    return next((part for part in model.modules() if isinstance(part, Gate)), None)


def _mean_lambda(archive: Archive, pairs: Sequence[Pair]) -> CategoryTable:
    """spaCy's tags only sort the words here. A model with no tagger never sees them."""
    predictor, tagger = Predictor.from_archive(archive), Tagger()
    sums, counts = np.zeros((2, len(Category), len(Category)))
    for chunk in chunked(pairs, _PAIRS_PER_CHUNK):
        records = [{side: getattr(pair, side) for side in SIDES} for pair in chunk]
        tagged = iter(tagger.tag([text for record in records for text in record.values()]))
        for answer in predictor.predict_batch_json(records):
            if "lambda" not in answer:
                raise LambdaNliError("this model has no lambda attention, and so no λ")
            sides = ([w for w in answer["tokens"][side] if w != NULL_TOKEN] for side in SIDES)
            rows, columns = (list(spread_tags(next(tagged), words)) for words in sides)
            shares = np.array(answer["lambda"])[: len(rows), : len(columns)]
            np.add.at(sums, np.ix_(rows, columns), shares)
            np.add.at(counts, np.ix_(rows, columns), 1)
    return _table((sums / np.where(counts, counts, np.nan)).tolist())


def _table(shares: list[list[float]]) -> CategoryTable:
    return [
        [None if np.isnan(share) else round(share, _DECIMALS) for share in row] for row in shares
    ]
