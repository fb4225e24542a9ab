"""The version of an archive's format, which travels among the model's weights."""

from typing import Any

import torch
from torch import Tensor

from lambda_nli.errors import LambdaNliError

ARCHIVE_FORMAT_VERSION = 1


def add_format_version(model: torch.nn.Module) -> None:
    """The model then stores the version, and refuses the weights of a later one."""
    model.register_buffer("format_version", torch.tensor(ARCHIVE_FORMAT_VERSION))
    model.register_load_state_dict_pre_hook(_refuse_newer_format)


def _refuse_newer_format(
    model: torch.nn.Module, state: dict[str, Tensor], prefix: str, *_: Any
) -> None:
    version = int(state.get(f"{prefix}format_version", ARCHIVE_FORMAT_VERSION))
    if version > ARCHIVE_FORMAT_VERSION:
        raise LambdaNliError(
            f"this model has format version {version}; upgrade lambda-nli to use it"
        )
