"""Clues tell the comparison step what a token's aligned vector cannot."""

import torch
from allennlp.common import Registrable
from torch import Tensor
from torch.nn.functional import pad

from lambda_nli.modules.matches import ExactMatch, Match, ValueMatch
from lambda_nli.modules.sentence import Sentence
from lambda_nli.text.quantities.relations import Relation
from lambda_nli.text.roles import Role
from lambda_nli.text.shapes import Shape


class Clue(torch.nn.Module, Registrable):
    """A model passes `input_dim`, the width of its tokens' vectors, to a clue that asks for it."""

    def get_output_dim(self) -> int:
        raise NotImplementedError

    def forward(self, sentence: Sentence, other: Sentence, attention: Tensor) -> Tensor:
        """A vector for each token of `sentence`. `attention` is (batch, tokens, other's tokens)."""
        raise NotImplementedError


def _match_counts(match: Match, sentence: Sentence, other: Sentence) -> Tensor:
    return (match(sentence.features, other.features) > 0).float().sum(dim=-1)


@Clue.register("match")
class MatchClue(Clue):
    """Whether the token has a symbolic match, and as many in the other sentence as in its own.

    # Parameters

    match : `Match`, optional
        What counts as a match: `exact`, which is the default, `value` or `quantity`.
    by_shape : `bool`, optional (default = `False`)
        Learns an embedding for each word shape, so that an unmatched name and an unmatched comma
        differ.
    size : `int`, optional (default = `16`)
        The width of the clue.
    """

    def __init__(self, match: Match | None = None, by_shape: bool = False, size: int = 16) -> None:
        super().__init__()
        self.match = match or ExactMatch()
        self._by_shape = by_shape
        self.embedding = torch.nn.Embedding(3 * (len(Shape) if by_shape else 1), size)

    def get_output_dim(self) -> int:
        return self.embedding.embedding_dim

    def forward(self, sentence: Sentence, other: Sentence, attention: Tensor) -> Tensor:
        in_other = _match_counts(self.match, sentence, other)
        in_own = _match_counts(self.match, sentence, sentence)
        state = (in_other > 0).long() + (in_other >= in_own).long()  # none, fewer, enough
        if self._by_shape:
            state = state + 3 * sentence.features.required("shapes")
        return self.embedding(state)


@Clue.register("quantity")
class QuantityClue(Clue):
    """How the token's quantity stands to the other sentence's: equal, follows, conflicts and so on.

    The reader must have `"relations": true`.

    # Parameters

    size : `int`, optional (default = `16`)
        The width of the clue.
    """

    def __init__(self, size: int = 16) -> None:
        super().__init__()
        self.embedding = torch.nn.Embedding(len(Relation), size, padding_idx=Relation.NONE.value)

    def get_output_dim(self) -> int:
        return self.embedding.embedding_dim

    def forward(self, sentence: Sentence, other: Sentence, attention: Tensor) -> Tensor:
        return self.embedding(sentence.features.required("relations"))


@Clue.register("order")
class OrderClue(Clue):
    """Roles from relative position: which words a token has crossed in the soft alignment.

    In "Ada sued Tom" against "Tom sued Ada", Ada has crossed a verb. In "Ada and Tom" against "Tom
    and Ada" she has crossed only "and". The clue also says if she kept her neighbours.

    # Parameters

    input_dim : `int`
        The width of the tokens' vectors, which the model supplies.
    size : `int`, optional (default = `32`)
        The width of each of the clue's two halves: the crossings and the neighbours.
    """

    def __init__(self, input_dim: int, size: int = 32) -> None:
        super().__init__()
        self._match = ValueMatch()
        self.landmark = torch.nn.Linear(input_dim, size)
        self.landmark_by_match = torch.nn.Embedding(2, size)
        self.mixer = torch.nn.Linear(2 * size, size)
        self.neighbours = torch.nn.Linear(2, size)

    def get_output_dim(self) -> int:
        return 2 * self.mixer.out_features

    def forward(self, sentence: Sentence, other: Sentence, attention: Tensor) -> Tensor:
        attention = attention * sentence.mask.unsqueeze(-1)
        matched = (_match_counts(self._match, sentence, other) > 0).long()
        landmarks = self.landmark(sentence.vectors) * self.landmark_by_match(matched).sigmoid()
        # (batch, i, k): the chance that k comes before i here, and after it in the other sentence.
        later = attention.sum(dim=-1, keepdim=True) - attention.cumsum(dim=-1)
        crossed = (attention @ later.transpose(1, 2)).tril(-1)
        crossings = torch.cat([crossed @ landmarks, crossed.transpose(1, 2) @ landmarks], dim=-1)
        follows = (attention * pad(attention, (1, 0, 1, 0))[:, :-1, :-1]).sum(dim=-1)
        precedes = pad(follows, (0, 1))[:, 1:]
        kept = self.neighbours(torch.stack([follows, precedes], dim=-1))
        return torch.cat([self.mixer(crossings.tanh()), kept], dim=-1)


@Clue.register("parsed_role")
class ParsedRoleClue(Clue):
    """The token's roles beside those of the tokens that it attends to.

    The reader must have `"roles": true`.

    # Parameters

    size : `int`, optional (default = `32`)
        The width of the clue.
    """

    bits: Tensor

    def __init__(self, size: int = 32) -> None:
        super().__init__()
        bits = [[float(roles & role > 0) for role in Role] for roles in range(2 ** len(Role))]
        self.register_buffer("bits", torch.tensor(bits), persistent=False)
        self.mixer = torch.nn.Linear(len(Role) * (len(Role) + 1), size)

    def get_output_dim(self) -> int:
        return self.mixer.out_features

    def forward(self, sentence: Sentence, other: Sentence, attention: Tensor) -> Tensor:
        own = self.bits[sentence.features.required("roles")]
        aligned = attention @ self.bits[other.features.required("roles")]
        both = (own.unsqueeze(-1) * aligned.unsqueeze(-2)).flatten(2)
        return self.mixer(torch.cat([both, (own - aligned).abs()], dim=-1))
