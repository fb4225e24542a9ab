"""What any gate has learnt, in the thesis's terms: its mean λ for each pair of categories."""

from collections.abc import Sequence

import numpy as np
from allennlp.models import Archive
from allennlp.predictors import Predictor
from more_itertools import chunked

from lambda_nli.data.pairs import SIDES, Pair
from lambda_nli.errors import LambdaNliError
from lambda_nli.models.align_and_compare import AlignAndCompare
from lambda_nli.text.annotator import NULL_TOKEN
from lambda_nli.text.tagged import Category, spread_tags
from lambda_nli.text.tagger import Tagger

_PAIRS_AT_ONCE = 256


def mean_lambda(archive: Archive, pairs: Sequence[Pair]) -> dict[str, dict[str, float | None]]:
    """By the premise word's category, then the hypothesis word's; None where no such words meet.

    spaCy's tags only sort the words here. A model with no tagger never sees them.
    """
    if not isinstance(archive.model, AlignAndCompare):
        raise LambdaNliError("mean λ by category is for ESIM and DecAtt, which have one gate")
    predictor, tagger = Predictor.from_archive(archive), Tagger()
    sums, counts = np.zeros((2, len(Category), len(Category)))
    for chunk in chunked(pairs, _PAIRS_AT_ONCE):
        records = [{side: getattr(pair, side) for side in SIDES} for pair in chunk]
        tagged = iter(tagger.tag([text for record in records for text in record.values()]))
        for answer in predictor.predict_batch_json(records):
            sides = ([w for w in answer["tokens"][side] if w != NULL_TOKEN] for side in SIDES)
            rows, columns = (list(spread_tags(next(tagged), words)) for words in sides)
            shares = np.array(answer["lambda"])[: len(rows), : len(columns)]
            np.add.at(sums, np.ix_(rows, columns), shares)
            np.add.at(counts, np.ix_(rows, columns), 1)
    return {
        row.name.title(): {
            column.name.title(): (
                float(sums[row, column] / counts[row, column]) if counts[row, column] else None
            )
            for column in Category
        }
        for row in Category
    }
