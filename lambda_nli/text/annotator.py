"""Turns sentences into what ESIM and DecAtt read, for training and for serving alike."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from lambda_nli.text.categories import Category
from lambda_nli.text.features import match_ids, word_features
from lambda_nli.text.quantities.intervals import Quantity
from lambda_nli.text.quantities.pairing import quantity_ids
from lambda_nli.text.quantities.reading import read_quantities
from lambda_nli.text.shapes import Shape, word_shapes
from lambda_nli.text.tagged import TaggedSentence, spread_tags
from lambda_nli.text.tagger import Tagger, Tags
from lambda_nli.text.values import value_keys

NULL_TOKEN = "@@NULL@@"


class Annotated(NamedTuple):
    words: Sequence[str]
    values: Sequence[str]
    shapes: bytes
    categories: bytes
    roles: bytes | None  # None without the parser
    quantities: Sequence[Quantity] | None = None  # None unless relations are read


class Annotator:
    """With `entities`, spaCy finds the words and their categories. Without, rules find the words.

    `roles` adds spaCy's parser, and `relations` the quantities. `null_token` ends each sentence
    with a token that is no word.
    """

    def __init__(
        self,
        *,
        entities: bool,
        roles: bool = False,
        relations: bool = False,
        null_token: bool = False,
        spacy_model: str = "en_core_web_sm",
        use_cache: bool = True,
    ) -> None:
        self._tagger = Tagger(spacy_model, use_cache=use_cache) if entities else None
        self._parser = Tagger(spacy_model, Tags.ROLES, use_cache=use_cache) if roles else None
        self._relations = relations
        self._null_token = null_token

    def annotate(
        self, sentences: Sequence[str], tagged: Sequence[TaggedSentence] | None = None
    ) -> list[Annotated]:
        """`tagged` stands in for the tagger's answers."""
        if tagged is None and self._tagger:
            tagged = self._tagger.tag(sentences)
        annotated = list(map(_from_rules, sentences) if tagged is None else map(_from_tags, tagged))
        if self._parser:
            parses = self._parser.tag(sentences)
            annotated = [
                each._replace(roles=spread_tags(parse, each.words))
                for each, parse in zip(annotated, parses, strict=True)
            ]
        if self._relations:
            annotated = list(map(_with_quantities, annotated, sentences))
        return list(map(_with_null, annotated)) if self._null_token else annotated


def token_ids(premise: Annotated, hypothesis: Annotated) -> list[dict[str, Sequence[int]]]:
    """The fields of `TokenFeatures`, for the premise and for the hypothesis."""
    sides: list[dict[str, Sequence[int]]] = [
        {
            "categories": sentence.categories,
            "match_ids": exact,
            "value_ids": by_value,
            "shapes": sentence.shapes,
            **({} if sentence.roles is None else {"roles": sentence.roles}),
        }
        for sentence, exact, by_value in zip(
            (premise, hypothesis),
            match_ids(premise.words, hypothesis.words),
            match_ids(premise.values, hypothesis.values),
            strict=True,
        )
    ]
    if premise.quantities is not None and hypothesis.quantities is not None:
        lengths = len(premise.words), len(hypothesis.words)
        found = quantity_ids(premise.quantities, hypothesis.quantities, lengths)
        for ids, (relations, links) in zip(sides, found, strict=True):
            ids["relations"], ids["link_ids"] = relations, links
    return sides


def _from_rules(sentence: str) -> Annotated:
    words, _, values, shapes = word_features(sentence)
    return Annotated(words, values, shapes, bytes([Category.OTHER]) * len(words), None)


def _from_tags(sentence: TaggedSentence) -> Annotated:
    values = value_keys(sentence.words)
    return Annotated(
        sentence.words, values, word_shapes(sentence.words, values), sentence.tags, None
    )


def _with_quantities(annotated: Annotated, sentence: str) -> Annotated:
    quantities: Sequence[Quantity] = read_quantities(sentence)
    if quantities and (by_rule := word_features(sentence).words) != annotated.words:
        # spaCy splits otherwise, so the places are carried over by counting characters.
        offsets = list(accumulate(map(len, by_rule), initial=0))
        starts = list(accumulate(map(len, annotated.words[:-1]), initial=0))
        quantities = [
            each._replace(
                start=bisect_right(starts, offsets[each.start]) - 1,
                end=bisect_left(starts, offsets[each.end]),
            )
            for each in quantities
        ]
    return annotated._replace(quantities=quantities)


def _with_null(sentence: Annotated) -> Annotated:
    return Annotated(
        [*sentence.words, NULL_TOKEN],
        [*sentence.values, NULL_TOKEN],
        sentence.shapes + bytes([Shape.PUNCTUATION]),
        sentence.categories + bytes([Category.OTHER]),
        None if sentence.roles is None else sentence.roles + bytes(1),
        sentence.quantities,
    )
