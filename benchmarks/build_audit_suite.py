"""Builds the built-in suite's generated half from the sentences in benchmarks/audit_sentences/.

python benchmarks/build_audit_suite.py [--out FILE] [--seed 0]

It reads the training split of every named set, and leaves out their names and wordings.
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from lambda_nli.data.pair_files import PairFile
from lambda_nli.data.pairs import Pair
from lambda_nli.errors import LambdaNliError
from lambda_nli.evaluation.auditing.candidates import Candidate, candidates_from
from lambda_nli.evaluation.auditing.kinds import KINDS
from lambda_nli.evaluation.auditing.selection import PAIRS_PER_KIND, balanced_pairs
from lambda_nli.evaluation.auditing.suite import GENERATED_FILE
from lambda_nli.files.atomic import atomic_file
from lambda_nli.generators import gazetteer
from lambda_nli.generators.corpora.text import read_text
from lambda_nli.generators.name_lists import held_out_words, ordinary_words
from lambda_nli.generators.named_sets import NAMED_SETS, locate, splits_of
from lambda_nli.generators.splits import Split, skeleton
from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.numbers import NUMBER_WORDS
from lambda_nli.text.english.titles import TITLES

SENTENCES = Path(__file__).with_name("audit_sentences")
# Random nouns suit everyday deeds, but a poet does not prescribe drugs.
FIELDS_FOR_NOUNS = ("chat", "news")

_WORD = re.compile(r"[^\W\d]+")
_CAPITALISED_ANYWHERE = frozenset(
    [*gazetteer.MONTHS, *gazetteer.WEEKDAYS, *gazetteer.FIRM_ENDINGS, *map(str.title, TITLES), "I"]
)


@dataclass
class Seen:
    """The words, in lower case, and the wordings of some sentences."""

    words: set[str] = field(default_factory=set)
    wordings: set[str] = field(default_factory=set)

    def add(self, sentences: Iterable[str]) -> None:
        for sentence in sentences:
            self.words.update(_WORD.findall(sentence.lower()))
            self.wordings.add(wording_of(sentence))


def wording_of(sentence: str) -> str:
    """What stays of a sentence when its names, dates and numbers change."""
    return " ".join(skeleton(sentence))


def names_in(sentence: str) -> set[str]:
    first, *others = _WORD.findall(sentence)
    words = others if _is_common(first.lower()) else [first, *others]
    return {word for word in words if word[0].isupper()} - _CAPITALISED_ANYWHERE


def _is_common(word: str) -> bool:
    return word in ordinary_words() or word in NUMBER_WORDS or bool(lemmas(word.lower()))


def seen_in_training() -> Seen:
    seen = Seen()
    for name in (name for name in NAMED_SETS if "train" in splits_of(name)):
        pairs = PairFile(locate(name, "train"))
        seen.add({text for pair in pairs for text in (pair.premise, pair.hypothesis)})
    return seen


def build(sentences: Path, seen: Seen, seed: int) -> list[Pair]:
    # A fuller copy of MNLI would have these, and nobody cycles from Harare to Bremen.
    well_known = map(str.lower, gazetteer.CITIES)
    candidates = candidates_from(read_text(sentences), seed, seen.words.union(well_known))
    return balanced_pairs((each for each in candidates if _is_fit(each, seen)), seed)


def _is_fit(candidate: Candidate, seen: Seen) -> bool:
    if candidate.kind.startswith("nouns_") and candidate.source not in FIELDS_FOR_NOUNS:
        return False
    texts = candidate.pair.premise, candidate.pair.hypothesis
    # A name that the tagger missed is still the sentence's own.
    names = {name for text in texts for name in names_in(text)}
    # A clause cut short can lose its sense: "Ana treated Bo". A verb's form may change, though.
    lost_words = set(skeleton(candidate.sentence)) - set(_WORD.findall(texts[0].lower()))
    return (
        len(lost_words) <= 1
        and names <= held_out_words(Split.DEV)
        and seen.words.isdisjoint(map(str.lower, names))
        and seen.wordings.isdisjoint(map(wording_of, texts))
    )


def write(pairs: Sequence[Pair], out: Path) -> None:
    rows = (
        {"sentence1": p.premise, "sentence2": p.hypothesis, "gold_label": p.label, **p.fields}
        for p in pairs
    )
    text = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    with atomic_file(out) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=GENERATED_FILE)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(arguments)
    pairs = build(SENTENCES, seen_in_training(), args.seed)
    sizes = Counter(pair.kind for pair in pairs)
    if short := [kind for kind in KINDS if sizes[kind] < PAIRS_PER_KIND]:
        raise LambdaNliError(f"too few sentences fit these kinds: {', '.join(short)}")
    write(pairs, args.out)
    sentences = {pair.fields["template_id"] for pair in pairs}
    print(f"{len(pairs):,} pairs of {len(sizes)} kinds from {len(sentences)} sentences: {args.out}")


if __name__ == "__main__":
    try:
        main()
    except LambdaNliError as error:
        sys.exit(f"error: {error}")
