"""A trained transformer as plain arrays and settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]


@dataclass(frozen=True)
class NetworkParameters:
    """All that `LambdaTransformer` holds. `arrays` has its names, without peft's `base_layer`."""

    config: Mapping[str, Any]  # the pretrained model's config.json
    arrays: Mapping[str, NDArray[Any]]
    label_rows: Sequence[int]
    match_weight: float | None
    top_layers: int | None

    def has(self, module: str) -> bool:
        return f"{module}.weight" in self.arrays

    def weight(self, module: str) -> Floats:
        """With its adapter added, if it has one."""
        weight = self._floats(f"{module}.weight")
        down, up = (f"{module}.lora_{half}.default" for half in "AB")
        return weight + self.weight(up) @ self.weight(down) if self.has(down) else weight

    def bias(self, module: str) -> Floats:
        return self._floats(f"{module}.bias")

    def _floats(self, name: str) -> Floats:
        return self.arrays[name].astype(np.float32, copy=False)
