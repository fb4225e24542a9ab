"""Which split a name or a sentence belongs to.

Each is a hash of the thing itself, so sets made by any generator, mode and seed can be mixed
without a test name or template reaching training.
"""

import hashlib
import re
import unicodedata
from enum import StrEnum

from lambda_nli.generators.corpora.unseen_corpora import UnseenCorpus
from lambda_nli.text.english.function_words import ARTICLES, FEMALE_PRONOUNS, MALE_PRONOUNS
from lambda_nli.text.english.numbers import NUMBER_WORDS


class Split(StrEnum):
    TRAIN = "train"
    DEV = "dev"
    TEST = "test"


_WORD = re.compile(r"\w+")
# Filling a template can change these, so they must not decide its split.
_VARIABLE_WORDS = ARTICLES | MALE_PRONOUNS | FEMALE_PRONOUNS | NUMBER_WORDS | {"s"}
_DISTINCTIVE_WORDS = 5


def stable_hash(text: str) -> bytes:
    return hashlib.blake2b(text.encode(), digest_size=8).digest()


def split_of(key: str) -> Split:
    """Eight keys in ten go to training, and one each to dev and test."""
    tenth = int.from_bytes(stable_hash(key)) % 10
    return {0: Split.TEST, 1: Split.DEV}.get(tenth, Split.TRAIN)


def split_of_word(word: str) -> Split:
    """Case and accents do not count, so José and Jose stay together."""
    return split_of(unicodedata.normalize("NFKD", word.lower()).encode("ascii", "ignore").decode())


def split_of_name(name: str) -> Split | None:
    """The split that all of the name's words belong to, if there is one."""
    splits = {split_of_word(word) for word in _WORD.findall(name)}
    return splits.pop() if len(splits) == 1 else None


def skeleton(text: str) -> list[str]:
    """The words of a sentence that stay when its names, dates and numbers change."""
    words = _WORD.findall(text.replace("n't", " n't").replace("cannot", "can not"))
    return [w for w in words if w.isalpha() and w.islower() and w not in _VARIABLE_WORDS]


def split_of_sentence(text: str, origin: str = "") -> Split | None:
    """The split of a sentence, and of any template made of it with capitalised placeholders.

    A sentence from an unseen corpus is for testing alone. It gets None where it is so short that
    another corpus may give the same template to training.
    """
    words = skeleton(text)
    split = split_of(" ".join(words))
    if split is Split.TEST or not is_unseen_corpus(origin):
        return split
    return Split.TEST if len(words) >= _DISTINCTIVE_WORDS else None


def is_unseen_corpus(origin: str) -> bool:
    return isinstance(origin, UnseenCorpus)
