"""Reads NLI pairs into word pieces, for a pretrained transformer."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from allennlp.data import DatasetReader, Field, Instance

from lambda_nli.data.pairs import Pair
from lambda_nli.dataset_readers.mix_reader import MixReader, label_fields
from lambda_nli.errors import InputError
from lambda_nli.modules.transformer.building import load_cutter
from lambda_nli.modules.transformer.outlines import OUTLINE_FOLDER, is_outline
from lambda_nli.text.pieces import PairPieces, PairTooLongError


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
class PieceReader(MixReader):
    """Tokenizes a pair as one sequence for `nli_transformer`, and refuses one that is too long.

    # Parameters

    pretrained : `str`
        The model whose tokenizer is used, as in the model's own `pretrained`.
    wide_passages : `bool`, optional (default = `False`)
        Says that the model is trained on claim files, so `verify` may give it a whole paragraph.
    """

    length_fields = ("pieces",)

    def __init__(
        self,
        pretrained: str,
        serialization_dir: str | None = None,
        **kwargs: Any,
    ) -> None:
        super().__init__(serialization_dir=serialization_dir, **kwargs)
        outline = Path(serialization_dir or "", OUTLINE_FOLDER)
        self.cutter = load_cutter(
            str(outline) if serialization_dir and is_outline(outline) else pretrained
        )

    def instances(self, pairs: Sequence[Pair], origin: str | Path = "input") -> list[Instance]:
        return [self._instance(pair, origin) for pair in pairs]

    def _instance(self, pair: Pair, origin: str | Path) -> Instance:
        try:
            pieces = self.cutter.cut(pair.premise, pair.hypothesis)
        except PairTooLongError as error:
            raise InputError(origin, pair.line or None, str(error)) from None
        return Instance({"pieces": PiecesField(pieces), **label_fields(pair)})
