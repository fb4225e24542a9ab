"""The labelled pairs on which an export is calibrated and checked."""

import logging
import random
from dataclasses import replace
from typing import Any

from lambda_nli.data.pairs import Pair
from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.errors import LambdaNliError
from lambda_nli.generators.named_sets import find_pair_file

logger = logging.getLogger(__name__)

_SAMPLE_SIZE = 2000


def sample_pairs(data: Any) -> list[Pair]:
    """A seeded sample, in random order, of anything that a config may name as data."""
    parts = [replace(part, teacher=None) for part in parse_mix(data) if part.has_labels]
    pairs = [pair for part in parts for pair in part.pairs(find_pair_file(part.data))]
    return random.Random(0).sample(pairs, min(len(pairs), _SAMPLE_SIZE))


def sample_validation_pairs(config: dict[str, Any]) -> list[Pair]:
    """None, with a warning, where the data that the model was validated on cannot be had."""
    try:
        if not (data := config.get("validation_data_path")):
            raise LambdaNliError("the config names none")
        return sample_pairs(data)
    except LambdaNliError as error:
        logger.warning("The model's validation data cannot be read: %s", error)
        return []
