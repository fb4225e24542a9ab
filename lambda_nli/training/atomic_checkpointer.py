"""Checkpoints that a kill or a full disk cannot leave half-written."""

from pathlib import Path

import torch
from allennlp.training import Checkpointer, Trainer

from lambda_nli.files.atomic import atomic_file


@Checkpointer.register("atomic")
class AtomicCheckpointer(Checkpointer):
    """Writes each checkpoint file whole or not at all. It takes only AllenNLP's own arguments."""

    def save_checkpoint(self, trainer: Trainer) -> None:
        if (state := trainer.get_checkpoint_state()) is not None:
            progress = state.trainer_state
            when = progress["epochs_completed"], progress["batches_in_epoch_completed"]
            # The model's file marks a checkpoint as present, so it comes last.
            for content, path in (
                (progress, self._training_state_path(*when)),
                (state.model_state, self._model_state_path(*when)),
            ):
                with atomic_file(Path(path)) as draft, draft.open("wb") as stream:
                    torch.save(content, stream)
        # Finds both files written, and then removes old checkpoints.
        super().save_checkpoint(trainer)
