"""What the readers of NLI pairs share: the data that they take, and the label's fields."""

import logging
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from allennlp.data import DatasetReader, Field, Instance
from allennlp.data.fields import MetadataField
from more_itertools import chunked

from lambda_nli.data.labels import LABELS, LabelReader
from lambda_nli.data.pairs import SIDES, Pair, pair_from_record
from lambda_nli.dataset_readers.fields import GoldLabelField, SoftLabelField
from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.files.outdated_cache import remove_cached_text
from lambda_nli.generators.named_sets import find_pair_file

logger = logging.getLogger(__name__)

_PAIRS_PER_CHUNK = 20_000


class MixReader(DatasetReader):
    """Reads any mix of pair files and named sets (see `mixes`). Subclasses give `instances`."""

    length_fields: tuple[str, ...] = SIDES
    """The one or two fields that are padded, by whose lengths batches are made."""

    def __init__(self, wide_passages: bool = False, **kwargs: Any) -> None:
        super().__init__(
            manual_distributed_sharding=True, manual_multiprocess_sharding=True, **kwargs
        )
        self.wide_passages = wide_passages
        remove_cached_text()

    def instances(self, pairs: Sequence[Pair], origin: str | Path = "input") -> list[Instance]:
        """`origin` names the pairs' file in messages."""
        raise NotImplementedError

    def text_to_instance(self, premise: str, hypothesis: str, label: str | None = None) -> Instance:
        record = {"premise": premise, "hypothesis": hypothesis, "label": label}
        return self.instances([pair_from_record(record, labels=LabelReader())])[0]

    def _read(self, file_path: Any) -> Iterator[Instance]:
        # Every file is found first, so that a missing one is not met after minutes of tagging.
        located = [(part, find_pair_file(part.data)) for part in parse_mix(file_path)]
        has_teacher = any(part.teacher for part, _ in located)
        for part, path in located:
            count = 0
            for pairs in chunked(self.shard_iterable(part.pairs(path)), _PAIRS_PER_CHUNK):
                if has_teacher:  # a batch's labels must be of one form
                    pairs = list(map(_with_target, pairs))
                count += len(pairs)
                yield from self.instances(pairs, origin=path)
            logger.info("Read %d pairs of %s", count, part.data)


def label_fields(pair: Pair) -> dict[str, Field]:
    if pair.label is None:
        return {}
    soft = {"label": SoftLabelField(pair.label, pair.target)} if pair.target else {}
    return _shared_fields(pair.label, pair.kind) | soft


def _with_target(pair: Pair) -> Pair:
    return replace(pair, target=pair.target or tuple(float(each == pair.label) for each in LABELS))


# Instances share these objects, which helps to keep a large data set small.
@lru_cache(maxsize=4096)
def _shared_fields(label: str, kind: str) -> dict[str, Field]:
    return {"label": GoldLabelField(label), "kind": MetadataField(kind)}
