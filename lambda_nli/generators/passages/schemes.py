"""The ways to make a passage and a claim. Each gives its label by construction."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from lambda_nli.generators.derived_sets import Origin
from lambda_nli.generators.full_stops import without_full_stop
from lambda_nli.generators.kinds import Kind, Label
from lambda_nli.generators.mentions import Mention, SentenceWithMentions, Sort
from lambda_nli.generators.name_lists import Gender, gender_of
from lambda_nli.generators.passages.pool import NoFitError, Pool, SourcePair
from lambda_nli.text.english.bounds import BOUNDS

_GENERATED = (Origin.ENTITIES, Origin.ROLES)
_ANY = (*_GENERATED, Origin.MNLI, Origin.MNLI, Origin.SNLI)
_PRONOUNS = {Gender.FEMALE: "She", Gender.MALE: "He"}
_NAME_AND_VERB = re.compile(r"<name> (\w+ed|says|said|is|was|has|had|will) ")


@dataclass(frozen=True)
class Draft:
    parts: Sequence[str]
    """The sentences that matter, in any order. Those of one part stay side by side."""
    claim: str
    example: SourcePair
    sentences: int


def among_unrelated(pool: Pool, label: Label) -> Draft:
    example = pool.example(label, _ANY)
    return Draft([example.premise.text], example.hypothesis.text, example, 1)


def unrelated(pool: Pool, label: Label) -> Draft:
    example = pool.example(pool.rng.choice(list(Label)), _ANY)
    return Draft([], example.hypothesis.text, example, 0)


def among_similar(pool: Pool, label: Label) -> Draft:
    example = pool.example(label, _GENERATED)
    parts = [example.premise.text, _about_someone_else(pool, example).text]
    return Draft(parts, example.hypothesis.text, example, 2)


def mixed_up(pool: Pool, label: Label) -> Draft:
    """A true claim takes one name or value from the similar sentence beside its own."""
    example = pool.example(Label.ENTAILMENT, _GENERATED)
    premise, claim = example.premise, example.hypothesis
    twin, differences = _twin(pool, example)
    # Two lists add up to a longer one, and a bound admits other values.
    if "> and <" in premise.frame or not BOUNDS.isdisjoint(premise.text.lower().split()):
        raise NoFitError
    own, borrowed = pool.rng.choice(differences)
    if own.sort is Sort.NAME and sum(bool(own.keys & m.keys) for m in claim.mentions) > 1:
        raise NoFitError
    return Draft(
        [premise.text, twin.text], claim.with_mentions({own.text: borrowed.text}), example, 2
    )


def someone_else(pool: Pool, label: Label) -> Draft:
    """The claim's own sentence is absent, and the similar ones differ from it more than once."""
    example = pool.example(Label.ENTAILMENT, _GENERATED)
    twins = sorted({_twin(pool, example)[0].text for _ in range(pool.rng.randint(1, 2))})
    return Draft(twins, example.hypothesis.text, example, len(twins))


def same_people(pool: Pool, label: Label) -> Draft:
    """Another sentence tells of something else that the claim's people did."""
    example = pool.example(label, [Origin.ROLES])
    parts = [example.premise.text, _other_deed(pool, example)]
    return Draft(parts, example.hypothesis.text, example, 2)


def other_fact(pool: Pool, label: Label) -> Draft:
    """The passage is about the claim's subject, and is silent on the claim."""
    example = pool.example(Label.ENTAILMENT, _GENERATED)
    if example.origin is Origin.ROLES:
        part = _other_deed(pool, example)
    elif _NAME_AND_VERB.match(example.hypothesis.frame):
        part = _also_about(pool, example.hypothesis.mentions[0].text, example).premise.text
    else:
        raise NoFitError
    return Draft([part], example.hypothesis.text, example, 1)


def pronoun(pool: Pool, label: Label) -> Draft:
    """The claim names someone whom its sentence calls "he" or "she"."""
    example = pool.example(label, _GENERATED)
    subject = _person(example.premise)
    before = _also_about(pool, subject, example).premise
    part = f"{before.text} {_with_pronoun(example.premise, before)}"
    return Draft([part], example.hypothesis.text, example, 2)


def joined(pool: Pool, label: Label) -> Draft:
    """Two claims in one sentence, of which one has the label and the other is true."""
    first, second = pool.example(label, _ANY[:-1]), pool.example(Label.ENTAILMENT, _ANY[:-1])
    if _topic(first) & _topic(second) or _words(first, second) > 28:
        raise NoFitError
    claims = [first.hypothesis, second.hypothesis]
    pool.rng.shuffle(claims)
    opening = without_full_stop(claims[0].text)
    claim = f"{opening}{pool.rng.choice((', and', ' and'))} {claims[1].as_clause}"
    return Draft([first.premise.text, second.premise.text], claim, first, 2)


def half_found(pool: Pool, label: Label) -> Draft:
    """A joined claim, with a sentence for only one of its halves."""
    whole = pool.rng.choice((joined, joined, joined_deeds))(pool, Label.ENTAILMENT)
    return Draft([whole.example.premise.text], whole.claim, whole.example, 1)


def joined_deeds(pool: Pool, label: Label) -> Draft:
    """From "Ana hired Bo. She paid Cy." comes "Ana hired Bo and paid Cy"."""
    example = pool.example(label, _GENERATED)
    subject = _person(example.premise)
    if example.hypothesis.subject != subject:
        raise NoFitError
    examples = [example, _also_about(pool, subject, example)]
    if examples[1].hypothesis.subject != subject:
        raise NoFitError
    pool.rng.shuffle(examples)
    first, second = examples
    follows = second.premise.text
    if pool.rng.random() < 0.6:
        follows = _with_pronoun(second.premise, first.premise)
    opening = without_full_stop(first.hypothesis.text)
    claim = f"{opening} and{second.hypothesis.text.removeprefix(subject)}"
    return Draft([f"{first.premise.text} {follows}"], claim, example, 2)


def _about_someone_else(pool: Pool, example: SourcePair) -> SentenceWithMentions:
    premise, claim = example.premise, example.hypothesis
    for sibling in pool.siblings(example):
        is_elsewhere = sibling.names - premise.names and claim.names - sibling.names
        if is_elsewhere and not sibling.names & (claim.names - premise.names):
            return sibling
    raise NoFitError


def _twin(
    pool: Pool, example: SourcePair
) -> tuple[SentenceWithMentions, list[tuple[Mention, Mention]]]:
    """The premise's wording with a name and more changed, and those changes in the claim."""
    premise = example.premise
    claimed = {mention.text for mention in example.hypothesis.mentions}
    for twin in pool.siblings(example):
        if twin.frame != premise.frame:
            continue
        differences = {
            own.text: (own, other)
            for own, other in zip(premise.mentions, twin.mentions, strict=True)
            if own.text in claimed and _lacks(twin, own) and _lacks(premise, other)
        }
        if len(differences) > 1 and any(own.sort is Sort.NAME for own, _ in differences.values()):
            return twin, list(differences.values())
    raise NoFitError


def _lacks(sentence: SentenceWithMentions, mention: Mention) -> bool:
    return not any(mention.keys & other.keys for other in sentence.mentions)


def _other_deed(pool: Pool, example: SourcePair) -> str:
    people = _names_in(example.premise)
    other = pool.example(Label.ENTAILMENT, [Origin.ROLES]).premise
    others = _names_in(other)
    if len(people) != 2 or len(others) != 2 or other.topic & _topic(example):
        raise NoFitError
    pool.rng.shuffle(people)
    pool.rng.shuffle(others)
    return other.with_mentions(dict(zip(others[: pool.rng.randint(1, 2)], people, strict=False)))


def _also_about(pool: Pool, subject: str, example: SourcePair) -> SourcePair:
    """A true pair on another matter, with `subject` in place of its own."""
    for _ in range(20):
        try:
            other = pool.example(Label.ENTAILMENT, [example.origin])
        except NoFitError:
            continue
        own = other.premise.subject
        if not own or bool(_gender(own)) != bool(_gender(subject)):
            continue
        has_pronoun = re.search(r"\b(he|she|him|his|her)\b", other.premise.text)
        if not has_pronoun and not _topic(other) & _topic(example):
            premise, claim = (
                pool.sentence(sentence.with_mentions({own: subject}))
                for sentence in (other.premise, other.hypothesis)
            )
            return SourcePair(premise, claim, other.origin, other.template_id)
    raise NoFitError


def _with_pronoun(sentence: SentenceWithMentions, before: SentenceWithMentions) -> str:
    subject = _person(sentence)
    gender = _gender(subject)
    rivals = [name for name in _names_in(before) if name != subject and _gender(name) is gender]
    if gender is None or rivals:
        raise NoFitError
    return _PRONOUNS[gender] + sentence.text.removeprefix(subject)


def _person(sentence: SentenceWithMentions) -> str:
    if not sentence.subject or not _gender(sentence.subject):
        raise NoFitError
    return sentence.subject


def _gender(name: str) -> Gender | None:
    return gender_of(name.split()[0])


def _names_in(sentence: SentenceWithMentions) -> list[str]:
    return [mention.text for mention in sentence.mentions if mention.sort is Sort.NAME]


def _topic(example: SourcePair) -> frozenset[str]:
    return example.premise.topic | example.hypothesis.topic


def _words(*examples: SourcePair) -> int:
    return sum(len(example.premise.text.split()) for example in examples)


@dataclass(frozen=True)
class Scheme:
    kind: Kind
    draft: Callable[[Pool, Label], Draft]
    fewest_sentences: int
    weight: float


def _schemes(draft: Callable[[Pool, Label], Draft], fewest: int, **weights: float) -> list[Scheme]:
    """A kind is named for its scheme, and for its label too where the scheme has several."""
    names = {label: draft.__name__ + f"_{label}" * (len(weights) > 1) for label in weights}
    return [
        Scheme(Kind(names[label], Label(label)), draft, fewest, weight)
        for label, weight in weights.items()
    ]


SCHEMES = (
    *_schemes(among_unrelated, 1, entailment=11, neutral=4, contradiction=9),
    *_schemes(unrelated, 1, neutral=8),
    *_schemes(among_similar, 2, entailment=14, neutral=1.5, contradiction=7),
    *_schemes(mixed_up, 2, contradiction=7),
    *_schemes(someone_else, 1, neutral=5),
    *_schemes(same_people, 2, entailment=4, contradiction=3),
    *_schemes(other_fact, 1, neutral=4),
    *_schemes(pronoun, 2, entailment=3, contradiction=2),
    *_schemes(joined, 2, entailment=4.5, neutral=1, contradiction=3),
    *_schemes(joined_deeds, 2, entailment=3, contradiction=2),
    *_schemes(half_found, 1, neutral=3),
)
