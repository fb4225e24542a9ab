"""Repairs to optimizers and schedulers whose library classes have changed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

import torch

from lambda_nli.errors import LambdaNliError


class _HuggingfaceAdamW(torch.optim.AdamW):
    def __init__(self, params: Any, *, correct_bias: bool = True, **settings: Any) -> None:
        if not correct_bias:
            raise LambdaNliError(
                "huggingface_adamw: transformers no longer has an AdamW without bias correction; "
                'remove "correct_bias": false from the config'
            )
        super().__init__(params, **settings)


@contextmanager
def with_huggingface_adamw(module: Any) -> Iterator[None]:
    """AllenNLP subclasses `transformers.AdamW`, which is gone."""
    # transformers swaps its own module object as it loads, so look it up only now.
    vars(sys.modules["transformers"]).setdefault("AdamW", _HuggingfaceAdamW)
    yield


@contextmanager
def quiet_plateau(module: Any) -> Iterator[None]:
    """AllenNLP passes `verbose`, which torch's ReduceLROnPlateau no longer takes."""
    yield
    wrapper = module.ReduceOnPlateauLearningRateScheduler

    @wraps(wrapper.__init__)  # AllenNLP reads the config's keys from the signature
    def initialise(self: Any, optimizer: Any, verbose: bool = False, **settings: Any) -> None:
        scheduler = torch.optim.lr_scheduler.ReduceLROnPlateau(optimizer, **settings)
        super(wrapper, self).__init__(scheduler)

    wrapper.__init__ = initialise
