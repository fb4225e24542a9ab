"""What a memory network needs from its training run. None is built when an archive is loaded."""

from itertools import chain
from pathlib import Path
from typing import Any, TypeVar

import torch.distributed as distributed
from allennlp.common.checks import ConfigurationError
from allennlp.common.util import is_distributed
from allennlp.data import Instance
from allennlp.models import load_archive
from allennlp.training import GradientDescentTrainer, TrainerCallback

from lambda_nli.data.labels import LABELS
from lambda_nli.dataset_readers.word_loader import indexed_words
from lambda_nli.errors import InputError
from lambda_nli.models.babi_memory_network import BabiMemoryNetwork
from lambda_nli.models.memory_network import MemoryNetwork
from lambda_nli.models.sentence_vectors import SentenceVectorModel
from lambda_nli.modules.memory.bank import StoredPair

ModelT = TypeVar("ModelT")


def _model_of(trainer: GradientDescentTrainer, model_class: type[ModelT], callback: str) -> ModelT:
    if not isinstance(trainer.model, model_class):
        name = type(trainer.model).__name__
        raise ConfigurationError(f'the callback "{callback}" is not for a {name}')
    return trainer.model


def _stored(instance: Instance) -> StoredPair:
    label: Any = instance["label"]
    premise, hypothesis = indexed_words(instance)
    return StoredPair(tuple(premise), tuple(hypothesis), LABELS.index(label.label))


@TrainerCallback.register("fill_memory")
class FillMemory(TrainerCallback):
    """Gives `nli_memnet` its training pairs, unless its loaded weights already hold a memory.

    It takes no arguments.
    """

    def on_start(
        self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any
    ) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        model = _model_of(trainer, MemoryNetwork, "fill_memory")
        if model.is_filled:
            return
        shards = [list(map(_stored, trainer.data_loader.iter_instances()))]
        if is_distributed():  # each worker has read only its own shard
            own, shards = shards[0], shards * distributed.get_world_size()
            distributed.all_gather_object(shards, own)
        model.fill_memory(chain.from_iterable(shards))


@TrainerCallback.register("pretrained_encoder")
class PretrainedEncoder(TrainerCallback):
    """Initializes the embedder and the sentence encoder from a trained model's.

    # Parameters

    archive : `str`
        The path of that model's `model.tar.gz`, such as a Pair-LSTM's. Its encoder must have the
        config's type and sizes.
    """

    def __init__(self, serialization_dir: str, archive: str) -> None:
        super().__init__(serialization_dir)
        self._path = Path(archive).expanduser()
        if not self._path.exists():
            raise InputError(archive, None, "no such file; train the Pair-LSTM first")

    def on_start(
        self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any
    ) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        model = _model_of(trainer, SentenceVectorModel, "pretrained_encoder")
        if trainer._start_after_epochs_completed or trainer._start_after_batches_in_epoch_completed:
            return
        source = load_archive(self._path).model
        if not isinstance(source, SentenceVectorModel):
            raise InputError(self._path, None, "holds no sentence encoder; name a Pair-LSTM")
        words, own_words = (each.vocab.get_token_to_index_vocabulary() for each in (source, model))
        if "token_embedder_tokens.weight" in source.embedder.state_dict() and words != own_words:
            raise InputError(self._path, None, "has trained word vectors for another vocabulary")
        if repr(source.encoder) != repr(model.encoder):
            theirs, ours = (" ".join(repr(each.encoder).split()) for each in (source, model))
            raise InputError(self._path, None, f"its encoder is {theirs}, and the config's {ours}")
        model.encoder.load_state_dict(source.encoder.state_dict())
        try:
            model.embedder.load_state_dict(source.embedder.state_dict())
        except RuntimeError as error:
            raise InputError(self._path, None, f"its embedder does not fit: {error}") from None


@TrainerCallback.register("linear_start")
class LinearStart(TrainerCallback):
    """The linear start of Sukhbaatar et al. (2015): `babi_memnet` begins with no softmax.

    # Parameters

    epochs : `int`
        How many epochs that lasts. It must be fewer than the trainer's `num_epochs`.
    """

    def __init__(self, serialization_dir: str, epochs: int) -> None:
        super().__init__(serialization_dir)
        self._epochs = epochs

    def on_start(
        self, trainer: GradientDescentTrainer, is_primary: bool = True, **kwargs: Any
    ) -> None:
        super().on_start(trainer, is_primary, **kwargs)
        if self._epochs >= trainer._num_epochs:
            raise ConfigurationError("the linear start must end before the last epoch")
        self._after(trainer, trainer._start_after_epochs_completed)

    def on_epoch(  # type: ignore[override]
        self, trainer: GradientDescentTrainer, epoch: int, **kwargs: Any
    ) -> None:
        self._after(trainer, epoch + 1)

    def _after(self, trainer: GradientDescentTrainer, epochs_done: int) -> None:
        model = _model_of(trainer, BabiMemoryNetwork, "linear_start")
        model.hops.linear = epochs_done < self._epochs
