"""Tells whether fine-tuning helped."""

import logging
from typing import Any

import torch
from allennlp.training import GradientDescentTrainer, TrainerCallback
from more_itertools import ilen

logger = logging.getLogger(__name__)

_FEWEST_PAIRS_THAT_TELL = 50


@TrainerCallback.register("compare_with_start")
class CompareWithStart(TrainerCallback):
    """Ends the run's metrics with `dev_pairs`, `dev_accuracy_before` and `dev_accuracy_after`.

    It has no parameters. List it after `start_weights`, so that it measures the loaded checkpoint.
    """

    def __init__(self, serialization_dir: str) -> None:
        super().__init__(serialization_dir)
        self._before: float | None = None

    def on_start(
        self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any
    ) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        if self._before is None and trainer._validation_data_loader is not None:
            with torch.no_grad():
                trainer._validation_loss(epoch=0)
            self._before = trainer.model.get_metrics(reset=True)["accuracy"]

    def on_end(
        self,
        trainer: GradientDescentTrainer,
        metrics: dict[str, Any] | None = None,
        epoch: int | None = None,
        is_primary: bool = True,
        **kwargs: Any,
    ) -> None:
        if not (metrics and is_primary and trainer._validation_data_loader) or self._before is None:
            return
        pairs = ilen(trainer._validation_data_loader.iter_instances())
        after = metrics["best_validation_accuracy"]
        metrics.update(dev_pairs=pairs, dev_accuracy_before=self._before, dev_accuracy_after=after)
        if pairs < _FEWEST_PAIRS_THAT_TELL:
            logger.warning("%d dev pairs are too few to tell whether fine-tuning helped", pairs)
        elif after <= self._before:
            logger.warning("Fine-tuning did not raise the dev accuracy; keep the checkpoint")

    def state_dict(self) -> dict[str, Any]:
        """A resumed run no longer has the first weights to measure."""
        return {"before": self._before}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self._before = state_dict.get("before")
