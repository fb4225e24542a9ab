"""The memory network of Sukhbaatar et al. (2015) on bAbI, as a check of the shared hops."""

from typing import Any

import torch
from allennlp.data import Vocabulary
from allennlp.models import Model
from torch import Tensor
from torch.nn.functional import embedding, pad

from lambda_nli.models.archive_format import add_format_version
from lambda_nli.modules.memory.hops import MemoryHops
from lambda_nli.modules.memory.positional import positional_sum
from lambda_nli.modules.memory.selectors import require_count

_INITIAL_STD = 0.1
_MAX_GRADIENT_NORM = 40.0
_FIRST_WORD = 2  # after padding and the unknown token
_ERROR_SMOOTHING = 0.02  # of the running mean by which the best restart is chosen
_LOSS_WEIGHT = 0.01  # the loss only breaks ties between equal errors


@Model.register("babi_memnet")
class BabiMemoryNetwork(Model):
    """Answers a question about a story, with adjacent weight tying.

    The first layer's embeddings encode the question, and the last layer's score the answers.

    # Parameters

    hops : `int`, optional (default = `3`)
        How many times the memory is read.
    width : `int`, optional (default = `20`)
        The width of the embeddings.
    memory_size : `int`, optional (default = `50`)
        How many of the latest statements are read.
    empty_memories : `float`, optional (default = `0.1`)
        In training, up to this many empty memories for each statement are inserted at random.
    starts : `int`, optional (default = `10`)
        The number of random restarts, which are trained side by side. The one with the lowest
        training error answers.
    """

    default_predictor = "babi_questions"
    training_errors: Tensor

    def __init__(
        self,
        vocab: Vocabulary,
        hops: int = 3,
        width: int = 20,
        memory_size: int = 50,
        empty_memories: float = 0.1,
        starts: int = 10,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        sizes = {"hops": hops, "width": width, "memory_size": memory_size, "starts": starts}
        for name, size in sizes.items():
            require_count(name, size)
        self.words = _embeddings(vocab.get_vocab_size(), hops + 1, starts, width)
        self.times = _embeddings(memory_size, hops + 1, starts, width)
        self.hops = MemoryHops()
        self._empty_memories = empty_memories
        self._correct = self._total = 0
        self.register_buffer("training_errors", torch.zeros(starts))
        add_format_version(self)

    def forward(
        self, story: Tensor, question: Tensor, answer: Tensor | None = None
    ) -> dict[str, Tensor]:
        best = int(self.training_errors.argmin())
        starts = slice(None) if self.training else slice(best, best + 1)
        words, times = self.words[:, :, starts], self.times[:, :, starts]
        question = question.squeeze(1)
        query = positional_sum(words[:, 0], question, question != 0).transpose(0, 1)
        layers, mask = self._memories(story[:, : len(times)], words, times)
        state, weights = self.hops(query, layers, mask)
        logits = state @ words[:, -1].permute(1, 2, 0)  # (starts, batch, words)
        reported = best if self.training else 0
        predictions = _FIRST_WORD + logits[..., _FIRST_WORD:].argmax(dim=-1)
        output = {
            "prediction": predictions[reported],
            "probabilities": logits[reported].detach().softmax(dim=-1),
            "memory_weights": torch.stack(
                [hop[reported, :, 1:] for hop in weights], dim=1
            ).detach(),
        }
        if answer is not None:
            gold = answer.view(1, -1).expand_as(predictions)
            losses = -logits.log_softmax(dim=-1).gather(-1, gold.unsqueeze(-1)).squeeze(-1)
            # The recipe's rate is for a loss summed over the batch.
            output["loss"] = losses.sum() if self.training else losses.mean()
            self._count(predictions == gold, losses.detach(), reported)
        return output

    def _memories(
        self, story: Tensor, words: Tensor, times: Tensor
    ) -> tuple[tuple[Tensor, ...], Tensor]:
        """For each layer (starts, batch, slots, width), and which slots may be read.

        The first slot is all zeros, so that a hop can choose to read nothing.
        """
        story = pad(story, (0, 0, 1, 0))
        is_statement = (story != 0).any(dim=-1)
        ages = self._ages(is_statement).clamp(0, len(times) - 1)
        sentences = story.flatten(0, 1)
        memories = positional_sum(words, sentences, sentences != 0)
        timed = embedding((ages + 1) * is_statement, pad(times.flatten(1), (0, 0, 1, 0)), 0)
        memories = memories.unflatten(0, story.shape[:2]) + timed.unflatten(2, times.shape[1:])
        mask = is_statement.clone()
        mask[:, 0] = True
        return memories.permute(2, 3, 0, 1, 4).contiguous().unbind(), mask

    def _ages(self, is_statement: Tensor) -> Tensor:
        """How many memories lie between each statement and the question, empty ones included."""
        ages = is_statement.cumsum(dim=1) - 1
        if not self.training:
            return ages
        counts = is_statement.sum(dim=1, keepdim=True)
        most = (counts.float() * self._empty_memories).ceil()
        empties = (torch.rand_like(most) * (most + 1)).floor()
        places = torch.rand(len(counts), int(most.max()), device=counts.device) * (counts + 1)
        is_used = torch.arange(places.size(1), device=counts.device) < empties
        comes_before = places.floor().unsqueeze(1) <= ages.unsqueeze(2)
        return ages + (comes_before & is_used.unsqueeze(1)).sum(dim=-1)

    def _count(self, is_correct: Tensor, losses: Tensor, reported: int) -> None:
        self._correct += int(is_correct[reported].sum())
        self._total += is_correct.size(1)
        if self.training:
            errors = (~is_correct + _LOSS_WEIGHT * losses).mean(dim=1)
            self.training_errors.lerp_(errors, _ERROR_SMOOTHING)

    def get_metrics(self, reset: bool = False) -> dict[str, float]:
        metrics = {"accuracy": self._correct / max(1, self._total)}
        if reset:
            self._correct = self._total = 0
        return metrics


def _embeddings(rows: int, layers: int, starts: int, width: int) -> torch.nn.Parameter:
    table = torch.nn.Parameter(_INITIAL_STD * torch.randn(rows, layers, starts, width))
    table.register_hook(_clip_each_matrix)
    return table


def _clip_each_matrix(gradient: Tensor) -> Tensor:
    """The trainer's clipping takes one norm over everything, which would couple the restarts."""
    norms = gradient.square().sum(dim=(0, 3), keepdim=True).sqrt()
    return gradient * (_MAX_GRADIENT_NORM / norms.clamp(min=_MAX_GRADIENT_NORM))
