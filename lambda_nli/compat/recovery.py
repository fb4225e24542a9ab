"""Repairs that let `--recover` finish a run, wherever it was killed."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import torch

from lambda_nli.files.atomic import atomic_file, is_scratch, remove_if_abandoned
from lambda_nli.files.model_archives import CONFIG_FILE, VOCABULARY_FOLDER

_BEST_WEIGHTS_FILE = "best.th"


@contextmanager
def from_the_start(module: Any) -> Iterator[None]:
    """AllenNLP expects to find the config and, with several processes, the vocabulary."""
    yield
    stock = module.create_serialization_dir

    def create_serialization_dir(params: Any, folder: str, recover: bool, force: bool) -> None:
        run = Path(folder)
        for scratch in filter(is_scratch, [*run.glob("*"), *run.glob(f"{VOCABULARY_FOLDER}/*")]):
            remove_if_abandoned(scratch)
        is_empty = run.is_dir() and not any(run.iterdir())
        stock(params, folder, recover and not is_empty, force)
        if recover and params.get("distributed", None) and not (run / VOCABULARY_FOLDER).exists():
            params.to_file(run / CONFIG_FILE)  # first, as it marks the folder as a run's
            module.make_vocab_from_params(params.duplicate(), folder)

    module.create_serialization_dir = create_serialization_dir


@contextmanager
def from_an_epochs_end(module: Any) -> Iterator[None]:
    """An epoch's checkpoint comes before its best.th and before the decision to stop."""
    yield
    trainer = module.GradientDescentTrainer
    stock_restore, stock_train = trainer._maybe_restore_checkpoint, trainer._try_train

    def restore(self: Any) -> None:
        stock_restore(self)
        if not self._start_after_epochs_completed:
            return
        if not (self._ddp_wrapped_model and self._ddp_wrapped_model.is_sharded):
            _restore_best_weights(self)
        if self._metric_tracker.should_stop_early():
            self._num_epochs = self._start_after_epochs_completed

    def train(self: Any) -> tuple[dict[str, Any], int]:
        metrics, epoch = stock_train(self)
        recorded = Path(self._serialization_dir, f"metrics_epoch_{epoch}.json")
        if "epoch" not in metrics and recorded.is_file():  # no epoch was left to train
            metrics = json.loads(recorded.read_bytes())
        return metrics, epoch

    trainer._maybe_restore_checkpoint, trainer._try_train = restore, train
    trainer._save_model_state = _save_model_state


def _restore_best_weights(trainer: Any) -> None:
    # The checkpoint has no name for the first epoch's file, and a stale one in a moved folder.
    best = Path(trainer._serialization_dir, _BEST_WEIGHTS_FILE)
    if _checkpoint_is_best(trainer):
        trainer._best_model_filename = str(best)
        if trainer._primary:
            trainer._finalize_model()  # takes the moving average, if there is one
            _save_model_state(trainer, str(best))
            if trainer._moving_average is not None:
                trainer._moving_average.restore()
    elif best.exists():
        trainer._best_model_filename = str(best)


def _checkpoint_is_best(trainer: Any) -> bool:
    if trainer._start_after_batches_in_epoch_completed:
        return False
    last_epoch = trainer._start_after_epochs_completed - 1
    is_validated = trainer._validation_data_loader is not None
    return not is_validated or trainer._metric_tracker.best_epoch == last_epoch


def _save_model_state(trainer: Any, path: str) -> None:
    with atomic_file(Path(path)) as draft, draft.open("wb") as stream:
        torch.save((trainer._ddp_wrapped_model or trainer.model).state_dict(), stream)
