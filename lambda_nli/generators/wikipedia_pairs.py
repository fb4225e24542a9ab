"""Mends the training pairs of the sets that were cut from tokenised Wikipedia."""

import json
import re
from pathlib import Path

from lambda_nli.data.labels import NEUTRAL
from lambda_nli.data.local_sets import locate_local
from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.files.cache import made_once
from lambda_nli.generators.corpora.detokenize import detokenize
from lambda_nli.generators.splits import Split, stable_hash
from lambda_nli.locations import cache_dir
from lambda_nli.text.english.function_words import FUNCTION_WORDS

WIKIPEDIA_SETS = ("vitaminc", "fever", "paws_wiki")

_RULES_VERSION = 2
# A few premises are whole lists, which no transformer here can read.
_LONGEST_PREMISE = 1000
_NAME = re.compile(r"\b[A-Z][\w-]+(?: [A-Z][\w-]+)*")


def locate_mended(name: str, split: str) -> Path:
    """Dev stays as it is, so that scores on it compare with anyone's."""
    source = locate_local(name, split)
    if split != Split.TRAIN:
        return source

    def write(draft: Path) -> None:
        with draft.open("w", encoding="utf-8") as out:
            pairs = PairFile(source, skip_bad=True)
            short = (pair for pair in pairs if len(pair.premise) <= _LONGEST_PREMISE)
            for pair in filter(names_its_subject, short):
                premise, hypothesis = map(_as_typed, (pair.premise, pair.hypothesis))
                row = {"premise": premise, "hypothesis": hypothesis, "label": pair.label}
                print(json.dumps(row), file=out)

    status = source.stat()
    key = stable_hash(f"{_RULES_VERSION} {status.st_size} {status.st_mtime_ns}").hex()
    return made_once(cache_dir() / "generated" / f"{name}-{key}" / "train.jsonl", write)


def names_its_subject(pair: Pair) -> bool:
    """Their labellers saw the page's title. Without it, "She sang" would entail "Ada sang"."""
    names = (
        [word for word in name.lower().split() if word not in FUNCTION_WORDS]
        for name in _NAME.findall(pair.hypothesis)
    )
    subject, premise = next(filter(None, names), []), pair.premise.lower()
    return pair.label == NEUTRAL or not subject or any(word in premise for word in subject)


def _as_typed(text: str) -> str:
    # U+FFFD stands where the page had a no-break space.
    return detokenize(text.replace("\ufffd", " ").split())
