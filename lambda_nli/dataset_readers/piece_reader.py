"""Reads NLI pairs into word pieces, for a pretrained transformer."""

import logging
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from allennlp.data import DatasetReader, Field, Instance
from allennlp.data.fields import MetadataField

from lambda_nli.data.labels import LabelReader
from lambda_nli.data.pairs import Pair, pair_from_record
from lambda_nli.dataset_readers.fields import GoldLabelField
from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.errors import InputError
from lambda_nli.generators.named_sets import find_pair_file
from lambda_nli.text.pieces import PairPieces, PairTooLongError
from lambda_nli.transformer.building import load_cutter
from lambda_nli.transformer.outlines import OUTLINE_FOLDER, is_outline

logger = logging.getLogger(__name__)


class PiecesField(Field):
    __slots__ = ["pieces"]

    def __init__(self, pieces: PairPieces) -> None:
        self.pieces = pieces

    def get_padding_lengths(self) -> dict[str, int]:
        return {"pieces": len(self)}

    def as_tensor(self, padding_lengths: dict[str, int]) -> torch.Tensor:
        padding = (0, padding_lengths["pieces"] - len(self)), (0, 0)
        return torch.from_numpy(np.pad(self.pieces.table, padding)).long()

    def empty_field(self) -> "PiecesField":
        return PiecesField(self.pieces._replace(table=self.pieces.table[:0]))

    def human_readable_repr(self) -> list[list[int]]:
        return self.pieces.table.tolist()

    def __len__(self) -> int:
        return len(self.pieces.table)

    def __str__(self) -> str:
        return f"PiecesField of {len(self)} pieces"


@DatasetReader.register("nli_pieces")
class PieceReader(DatasetReader):
    """Reads any mix of pair files and named sets, and refuses a pair that is too long."""

    length_fields = ("pieces",)

    def __init__(
        self, pretrained: str, serialization_dir: str | None = None, **kwargs: Any
    ) -> None:
        super().__init__(
            manual_distributed_sharding=True,
            manual_multiprocess_sharding=True,
            serialization_dir=serialization_dir,
            **kwargs,
        )
        outline = Path(serialization_dir or "", OUTLINE_FOLDER)
        self.cutter = load_cutter(
            str(outline) if serialization_dir and is_outline(outline) else pretrained
        )

    def _read(self, file_path: Any) -> Iterator[Instance]:
        located = [(part, find_pair_file(part.data)) for part in parse_mix(file_path)]
        for part, path in located:
            instances = self.instances(list(self.shard_iterable(part.pairs(path))), origin=path)
            logger.info("Read %d pairs of %s", len(instances), part.data)
            yield from instances

    def text_to_instance(self, premise: str, hypothesis: str, label: str | None = None) -> Instance:
        record = {"premise": premise, "hypothesis": hypothesis, "label": label}
        return self.instances([pair_from_record(record, labels=LabelReader())])[0]

    def instances(self, pairs: Sequence[Pair], origin: str | Path = "input") -> list[Instance]:
        """`origin` names the pairs' file in messages."""
        return [self._instance(pair, origin) for pair in pairs]

    def _instance(self, pair: Pair, origin: str | Path) -> Instance:
        try:
            pieces = self.cutter.cut(pair.premise, pair.hypothesis)
        except PairTooLongError as error:
            raise InputError(origin, pair.line or None, str(error)) from None
        fields: dict[str, Field] = {"pieces": PiecesField(pieces)}
        if pair.label is not None:
            fields["label"] = GoldLabelField(pair.label)
            fields["kind"] = MetadataField(pair.kind)
        return Instance(fields)
