"""Reads NLI pairs into token fields with aligned features."""

import logging
import sys
from array import array
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Field, Instance, Token, TokenIndexer
from allennlp.data.fields import TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer

from lambda_nli.data.pairs import SIDES, Pair
from lambda_nli.dataset_readers.fields import TokenIdsField
from lambda_nli.dataset_readers.file_categories import tags_from_file
from lambda_nli.dataset_readers.mix_reader import MixReader, label_fields
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.text.annotator import Annotated, Annotator, token_ids
from lambda_nli.text.tagged import TaggedSentence
from lambda_nli.text.tagger import Tagger

logger = logging.getLogger(__name__)

# Instances share these objects, which is most of what keeps a large data set small.
_token = lru_cache(maxsize=1 << 18)(Token)


@DatasetReader.register("nli_pairs")
class PairReader(MixReader):
    """Reads pair files, named sets and mixes of them into words and their token features.

    # Parameters

    token_indexers : `dict[str, TokenIndexer]`, optional
        How words become ids. By default, `single_id` under the name "tokens".
    categories : `str`, optional (default = `"spacy"`)
        Where entity categories come from: "spacy"; "file", for the rows' own `premiseUF` and
        `hypothesisUF`; or "none", which splits words by rule and needs no tagger.
    spacy_model : `str`, optional (default = `"en_core_web_sm"`)
        The spaCy pipeline that tags and parses.
    cache_tags : `bool`, optional (default = `True`)
        Caches each sentence's tags under its digest, so that it is tagged once. No text is stored.
    null_token : `bool`, optional (default = `False`)
        Ends each sentence with a token that DecAtt can attend to in place of a word.
    roles : `bool`, optional (default = `False`)
        Adds roles from spaCy's dependency parser, which the `parsed_role` clue needs.
    relations : `bool`, optional (default = `False`)
        Adds the relations between quantities, which the `quantity` match and clue need.
    wide_passages : `bool`, optional (default = `False`)
        Says that the model is trained on claim files, so `verify` may give it a whole paragraph.
    """

    def __init__(
        self,
        token_indexers: dict[str, TokenIndexer] | None = None,
        categories: str = "spacy",
        spacy_model: str = "en_core_web_sm",
        cache_tags: bool = True,
        null_token: bool = False,
        roles: bool = False,
        relations: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(**kwargs)
        if categories not in ("spacy", "file", "none"):
            raise ConfigurationError(
                f'categories must be "spacy", "file" or "none", not "{categories}"'
            )
        self._token_indexers = token_indexers or {"tokens": SingleIdTokenIndexer()}
        self._tagger_for_file = (
            Tagger(spacy_model, use_cache=cache_tags) if categories == "file" else None
        )
        self._annotator = Annotator(
            entities=categories != "none",
            roles=roles,
            relations=relations,
            null_token=null_token,
            spacy_model=spacy_model,
            use_cache=cache_tags,
        )

    def apply_token_indexers(self, instance: Instance) -> None:
        for side in SIDES:
            cast(TextField, instance[side]).token_indexers = self._token_indexers

    def instances(self, pairs: Sequence[Pair], origin: str | Path = "input") -> list[Instance]:
        """Tags the pairs in one batch."""
        sentences = [sentence for pair in pairs for sentence in (pair.premise, pair.hypothesis)]
        tagger = self._tagger_for_file
        given = _tags_from_file(pairs, sentences, tagger, origin) if tagger else None
        annotated = self._annotator.annotate(sentences, given)
        return list(map(_instance, pairs, annotated[::2], annotated[1::2]))


def _tags_from_file(
    pairs: Sequence[Pair], sentences: Sequence[str], tagger: Tagger, origin: str | Path
) -> list[TaggedSentence]:
    given = []
    for pair in pairs:
        for side in SIDES:
            try:
                text = getattr(pair, side)
                given.append(tags_from_file(text, pair.fields, f"{side}UF", tagger))
            except LambdaNliError as error:
                raise InputError(origin, pair.line, str(error)) from None
    misaligned = [index for index, tags in enumerate(given) if tags is None]
    if misaligned:
        logger.warning(
            "%s: %d sentences (the first on line %d) do not have one UF row for each word, "
            "so spaCy tags them",
            origin,
            len(misaligned),
            pairs[misaligned[0] // 2].line,
        )
    retagged = iter(tagger.tag([sentences[index] for index in misaligned]))
    return [tags or next(retagged) for tags in given]


def _instance(pair: Pair, premise: Annotated, hypothesis: Annotated) -> Instance:
    fields: dict[str, Field] = {}
    sentences = (premise, hypothesis)
    for side, sentence, features in zip(SIDES, sentences, token_ids(*sentences), strict=True):
        fields[side] = TextField(list(map(_token, sentence.words)))
        for name, ids in features.items():
            compact = ids if isinstance(ids, bytes) else array("H", ids)
            fields[sys.intern(f"{side}_{name}")] = TokenIdsField(compact)
    return Instance(fields | label_fields(pair))
