"""Reads NLI pairs into token fields with aligned features."""

import logging
import sys
from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, cast

from allennlp.common.checks import ConfigurationError
from allennlp.data import DatasetReader, Field, Instance, Token, TokenIndexer
from allennlp.data.fields import MetadataField, TextField
from allennlp.data.token_indexers import SingleIdTokenIndexer
from more_itertools import chunked

from lambda_nli.data.labels import LabelReader
from lambda_nli.data.pairs import SIDES, Pair, pair_from_record
from lambda_nli.dataset_readers.fields import GoldLabelField, TokenIdsField
from lambda_nli.dataset_readers.given_categories import tags_from_file
from lambda_nli.dataset_readers.mixes import parse_mix
from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.named_sets import find_pair_file
from lambda_nli.text.annotator import Annotated, Annotator, token_ids
from lambda_nli.text.tagged import TaggedSentence
from lambda_nli.text.tagger import Tagger

logger = logging.getLogger(__name__)

_PAIRS_PER_CHUNK = 20_000

# Instances share these objects, which is most of what keeps a large data set small.
_token = lru_cache(maxsize=1 << 18)(Token)
_label_field = lru_cache(maxsize=None)(GoldLabelField)


@lru_cache(maxsize=1024)
def _kind_field(kind: str) -> Field:
    return MetadataField(kind)


@DatasetReader.register("nli_pairs")
class PairReader(DatasetReader):
    """Reads any mix of pair files and named sets (see `mixes`).

    `categories` is "spacy", "file" for the rows' own `premiseUF` and `hypothesisUF`, or "none",
    which splits words by rule and needs no tagger. `roles` adds spaCy's parser.
    `null_token` ends each sentence with a token that DecAtt can attend to in place of a word.
    """

    def __init__(
        self,
        token_indexers: dict[str, TokenIndexer] | None = None,
        categories: str = "spacy",
        spacy_model: str = "en_core_web_sm",
        cache_tags: bool = True,
        null_token: bool = False,
        roles: bool = False,
        **kwargs: Any,
    ) -> None:
        super().__init__(
            manual_distributed_sharding=True, manual_multiprocess_sharding=True, **kwargs
        )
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
            null_token=null_token,
            spacy_model=spacy_model,
            use_cache=cache_tags,
        )

    def _read(self, file_path: Any) -> Iterator[Instance]:
        # Every file is found first, so that a missing one is not met after minutes of tagging.
        located = [(part, find_pair_file(part.data)) for part in parse_mix(file_path)]
        for part, path in located:
            count = 0
            for pairs in chunked(self.shard_iterable(part.pairs(path)), _PAIRS_PER_CHUNK):
                count += len(pairs)
                yield from self.instances(pairs, origin=path)
            logger.info("Read %d pairs of %s", count, part.data)

    def text_to_instance(self, premise: str, hypothesis: str, label: str | None = None) -> Instance:
        record = {"premise": premise, "hypothesis": hypothesis, "label": label}
        return self.instances([pair_from_record(record, labels=LabelReader())])[0]

    def apply_token_indexers(self, instance: Instance) -> None:
        for side in SIDES:
            cast(TextField, instance[side]).token_indexers = self._token_indexers

    def instances(self, pairs: Sequence[Pair], origin: str | Path = "input") -> list[Instance]:
        """Tags the pairs in one batch. `origin` names their file in messages."""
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
    misfits = [index for index, tags in enumerate(given) if tags is None]
    if misfits:
        logger.warning(
            "%s: %d sentences (the first on line %d) do not have one UF row for each word, "
            "so spaCy tags them",
            origin,
            len(misfits),
            pairs[misfits[0] // 2].line,
        )
    retagged = iter(tagger.tag([sentences[index] for index in misfits]))
    return [tags or next(retagged) for tags in given]


def _instance(pair: Pair, premise: Annotated, hypothesis: Annotated) -> Instance:
    fields: dict[str, Field] = {}
    sentences = (premise, hypothesis)
    for side, sentence, features in zip(SIDES, sentences, token_ids(*sentences), strict=True):
        fields[side] = TextField(list(map(_token, sentence.words)))
        for name, ids in features.items():
            compact = ids if isinstance(ids, bytes) else array("H", ids)
            fields[sys.intern(f"{side}_{name}")] = TokenIdsField(compact)
    if pair.label is not None:
        fields["label"] = _label_field(pair.label)
        fields["kind"] = _kind_field(pair.kind)
    return Instance(fields)
