"""Gates give λ: how far a pair of tokens is scored by its vectors rather than its symbols."""

import torch
from allennlp.common import Registrable
from torch import Tensor
from torch.nn.functional import leaky_relu

from lambda_nli.modules.token_features import TokenFeatures
from lambda_nli.text.categories import Category
from lambda_nli.text.shapes import Shape

_NEGATIVE_SLOPE = 0.1
_LIKELY_CATEGORY = {
    **dict.fromkeys([Shape.CAPITALISED, Shape.OPENING, Shape.UPPER, Shape.OTHER], Category.NAME),
    **dict.fromkeys([Shape.YEAR, Shape.CALENDAR], Category.DATE),
    Shape.NUMBER: Category.NUMERIC,
}


class Gate(torch.nn.Module, Registrable):
    default_implementation = "category"

    def forward(
        self,
        vectors_1: Tensor,
        vectors_2: Tensor,
        features_1: TokenFeatures,
        features_2: TokenFeatures,
    ) -> Tensor:
        """λ, of shape (batch, tokens_1, tokens_2)."""
        raise NotImplementedError


def _thesis_weights() -> Tensor:
    """Entities of one kind start on their symbols, and ordinary words on their vectors."""
    weights = torch.full((len(Category), len(Category)), 0.5).fill_diagonal_(0.1)
    weights[Category.OTHER, Category.OTHER] = 0.9
    return weights


def _look_up(table: Tensor, ids_1: Tensor, ids_2: Tensor) -> Tensor:
    rows = torch.nn.functional.embedding(ids_1, table)
    return rows.gather(2, ids_2.unsqueeze(1).expand(-1, rows.size(1), -1))


@Gate.register("category")
class CategoryGate(Gate):
    """The thesis's lambda layer: one weight for each pair of entity categories.

    # Parameters

    initial : `float`, optional
        Initializes all sixteen weights to this value. By default they are the thesis's: 0.1 for two
        entities of one category, 0.9 for two other words, and 0.5 elsewhere.
    trainable : `bool`, optional (default = `True`)
        If false, λ keeps its initial values.
    """

    def __init__(self, initial: float | None = None, trainable: bool = True) -> None:
        super().__init__()
        self.initial = initial
        weights = _thesis_weights()
        if initial is not None:
            weights.fill_(initial)
        self.weight = torch.nn.Parameter(weights, requires_grad=trainable)

    def table(self) -> Tensor:
        """λ by the premise token's category (rows) and the hypothesis token's (columns)."""
        return 1 - leaky_relu(1 - leaky_relu(self.weight, _NEGATIVE_SLOPE), _NEGATIVE_SLOPE)

    def forward(
        self,
        vectors_1: Tensor,
        vectors_2: Tensor,
        features_1: TokenFeatures,
        features_2: TokenFeatures,
    ) -> Tensor:
        return _look_up(self.table(), features_1.categories, features_2.categories)


@Gate.register("word")
class WordGate(Gate):
    """λ from the two tokens' vectors and shapes, with no tagger.

    It is initialized as the thesis's gate would be if shapes were categories, and learns a bilinear
    correction.

    # Parameters

    input_dim : `int`
        The width of the tokens' vectors, which the model supplies.
    size : `int`, optional (default = `16`)
        The rank of the bilinear correction.
    """

    def __init__(self, input_dim: int, size: int = 16) -> None:
        super().__init__()
        likely = torch.tensor([_LIKELY_CATEGORY.get(shape, Category.OTHER) for shape in Shape])
        self.by_shapes = torch.nn.Parameter(_thesis_weights()[likely][:, likely].logit())
        self.from_vector = torch.nn.Linear(input_dim, size)
        self.from_shape = torch.nn.Embedding(len(Shape), size)
        self.agreement = torch.nn.Parameter(torch.zeros(size))

    def forward(
        self,
        vectors_1: Tensor,
        vectors_2: Tensor,
        features_1: TokenFeatures,
        features_2: TokenFeatures,
    ) -> Tensor:
        shapes_1, shapes_2 = features_1.required("shapes"), features_2.required("shapes")
        projected_1, projected_2 = (
            self._project(vectors_1, shapes_1),
            self._project(vectors_2, shapes_2),
        )
        correction = (projected_1 * self.agreement) @ projected_2.transpose(1, 2)
        return (_look_up(self.by_shapes, shapes_1, shapes_2) + correction).sigmoid()

    def _project(self, vectors: Tensor, shapes: Tensor) -> Tensor:
        return (self.from_vector(vectors) + self.from_shape(shapes)).tanh()
