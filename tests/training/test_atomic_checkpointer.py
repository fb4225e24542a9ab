from types import SimpleNamespace

import pytest
import torch
from allennlp.training.trainer import TrainerCheckpoint

from lambda_nli.training.atomic_checkpointer import AtomicCheckpointer


class FillsTheDisk:
    def __reduce__(self):
        raise OSError("No space left on device")


def trainer_after(epochs, weights):
    progress = {"epochs_completed": epochs, "batches_in_epoch_completed": 0}
    return SimpleNamespace(get_checkpoint_state=lambda: TrainerCheckpoint(weights, progress))


def test_a_failed_save_leaves_the_last_checkpoint_as_the_latest(tmp_path):
    checkpointer = AtomicCheckpointer(tmp_path, keep_most_recent_by_count=1)
    checkpointer.save_checkpoint(trainer_after(1, {"weight": torch.ones(1)}))
    with pytest.raises(OSError, match="No space"):
        checkpointer.save_checkpoint(trainer_after(2, {"weight": FillsTheDisk()}))
    assert checkpointer.load_checkpoint().trainer_state["epochs_completed"] == 1
