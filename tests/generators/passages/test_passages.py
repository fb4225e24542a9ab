import json
import random
import re
from collections import Counter

import pytest

from lambda_nli.data.slices import slice_position
from lambda_nli.generators.derived_sets import Origin, derived_folder, source_files
from lambda_nli.generators.fillers import Fillers
from lambda_nli.generators.passages import generator
from lambda_nli.generators.passages.schemes import SCHEMES
from lambda_nli.generators.splits import Split

VERBS = {
    Split.TRAIN: "hired blamed thanked praised called",
    Split.DEV: "warned helped chased",
    Split.TEST: "sued fined teased",
}
FACT = re.compile(r"(\w+) ([a-z]+ed) (\w+)")
SIZES = {Split.TRAIN: 600, Split.DEV: 60, Split.TEST: 60}


def role_pairs(split):
    """Facts so plain that a few lines can work out the label of any passage made of them."""
    fillers = Fillers(split, random.Random(0))
    for verb in VERBS[split].split():
        for _ in range(12):
            x = fillers.given_name()
            y = fillers.given_name(avoid=x)
            for claim, label in (
                (f"{x} {verb} {y}.", "entailment"),
                (f"{y} {verb} {x}.", "contradiction"),
                (f"{x} {verb} {fillers.given_name(avoid=f'{x} {y}')}.", "contradiction"),
            ):
                yield {
                    "premise": f"{x} {verb} {y}.",
                    "hypothesis": claim,
                    "label": label,
                    "template_id": verb,
                }


def plain_pairs(mark):
    for n in range(120):
        premise = f"The a{n}{mark} is a b{n}{mark} on c{n}{mark}."
        yield {"premise": premise, "hypothesis": premise, "label": "entailment"}
        yield {"premise": premise, "hypothesis": premise[:-1] + " too.", "label": "neutral"}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sources")

    def locate(name, split):
        generated = name in (Origin.ENTITIES, Origin.ROLES)
        pairs = role_pairs(Split(split)) if generated else plain_pairs(f"{name}{split}")
        path = folder / f"{name}-{split}.jsonl"
        path.write_text("".join(json.dumps(pair) + "\n" for pair in pairs))
        return path

    return source_files(locate)


@pytest.fixture(scope="module")
def written(sources, tmp_path_factory):
    folder = tmp_path_factory.mktemp("passages") / "set"
    generator.write_passages(sources, folder, SIZES)
    return folder


def rows(folder, split):
    return [json.loads(line) for line in (folder / f"{split}.jsonl").read_text().splitlines()]


def facts(text):
    found, subject = set(), None
    for first, verb, second in FACT.findall(text):
        subject = subject if first in ("He", "She", "and") else first
        found.add((subject, verb, second))
    return found | set(re.findall(r"a\d+\w+ is a \w+ on \w+(?: too)?", text))


def test_a_claim_is_entailed_exactly_when_the_passage_has_all_its_facts(written):
    train = rows(written, "train")
    for row in train:
        claimed = facts(row["sentence2"])
        assert claimed and (claimed <= facts(row["sentence1"])) == (
            row["gold_label"] == "entailment"
        ), row
    # The sources have no neutral pair with names in it.
    expected = {scheme.kind.name for scheme in SCHEMES} - {"among_similar_neutral"}
    assert {row["kind"] for row in train} == expected


def test_a_contradiction_needs_the_same_deed_and_one_of_the_same_people(written):
    for row in rows(written, "train"):
        known = [fact for fact in facts(row["sentence1"]) if isinstance(fact, tuple)]
        missing = facts(row["sentence2"]) - facts(row["sentence1"])
        clashes = any(
            len({*fact} & {*other}) > 1 and fact[1] == other[1]
            for fact in missing
            for other in known
        )
        if row["gold_label"] == "contradiction" or row["kind"] == "someone_else":
            assert clashes == (row["gold_label"] == "contradiction"), row


def test_the_sentence_that_matters_may_stand_anywhere(written):
    places = Counter(
        row["sentence1"].startswith(row["sentence2"])
        for row in rows(written, "train")
        if row["kind"] == "among_similar_entailment"
    )
    assert min(places[True], places[False]) > places.total() / 4


@pytest.mark.parametrize("split", list(Split))
def test_nothing_crosses_from_another_split(written, split):
    text = " ".join(f"{row['sentence1']} {row['sentence2']}" for row in rows(written, split))
    assert {verb for _, verb, _ in FACT.findall(text)} == set(VERBS[split].split())
    assert set(re.findall(r"snli(\w+)", text)) == {split}
    assert set(re.findall(r"mnli(\w+)", text)) == {
        "dev_matched" if split is Split.TEST else "train"
    }
    for premise in re.findall(r"The a\d+mnlitrain is a \w+ on \w+\.", text):
        assert (slice_position(premise) < 0.05) == (split is Split.DEV)


def test_the_set_is_built_once_for_each_version_of_its_rules(sources, written):
    def write(*paths):
        generator.write_passages(*paths, SIZES)

    folder = derived_folder("passages", -1, write, sources)
    assert (folder / "dev.jsonl").read_bytes() == (written / "dev.jsonl").read_bytes()
    assert derived_folder("passages", -1, print, sources) == folder
    assert derived_folder("passages", -2, lambda _, path: path.mkdir(), sources) != folder
