"""Picks the sentences of people's pairs that can be put under "claimed that" or "plans to"."""

import re
from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from lambda_nli.data.labels import ENTAILMENT
from lambda_nli.data.pairs import Pair
from lambda_nli.generators.full_stops import without_full_stop
from lambda_nli.generators.name_lists import gender_of
from lambda_nli.text.english import function_words as closed
from lambda_nli.text.english.articles import capitalise
from lambda_nli.text.english.inflections import inflected, lemmas, stem, verb_lemma, verb_tags
from lambda_nli.text.english.modality import CONDITIONS, NEGATIVE_WORDS, REPORTING_VERBS
from lambda_nli.text.english.numbers import NUMBER_WORDS
from lambda_nli.text.english.verbs import DELIBERATE_VERBS
from lambda_nli.text.english.word_lists import word_set

_ONE_CLAUSE = re.compile(r"[A-Z][\w'-]*(?: (?:\$?\d[\d,.]*\d%?|\$?\w[\w'-]*%?)){3,17}\.")
_YEAR = re.compile(r" in \d{4}$")
_ASIDE = re.compile(r" \([^()]*\)|^(?:In|On) (?:\w+ ){0,2}\d{4}, ")
_CONTRACTION = re.compile(r"n't|'(?:m|re|ve|ll|d)\b")
# A second clause could be taken for granted, and the others already say who vouches for it.
_NOT_PLAIN = (
    NEGATIVE_WORDS
    | CONDITIONS
    | REPORTING_VERBS
    | closed.MODALS
    | closed.WH_WORDS
    | closed.SUBORDINATORS - {"as"}
    | closed.COORDINATORS - {"and"}
    | closed.NEGATIVE_POLARITY_ITEMS
    | word_set("""
        i me my we us our you your that so also too however then thus therefore still even only just
        again instead probably likely seem seems seemed believed thought considered claimed alleged
        allegedly reportedly according whilst
    """)
)
_OPENERS = closed.ARTICLES | closed.POSSESSIVES | closed.SUBJECT_PRONOUNS | {"there", "this"}
_POINTS_AT_A_PERSON = closed.PRONOUNS | closed.POSSESSIVES | closed.REFLEXIVES
_NEEDS_A_CONTEXT = word_set("""
    later last next ago earlier previously now today year years age time and there here together
    be being zero person work child due something character century
""")
# A change of voice brings these, and no new meaning.
_VOICE = word_set("was were by")
_WRONG_ARTICLE = re.compile(r"\b(?:a [aeio]|an [^aeiouh\d]|the (?:is|was)\b)", re.IGNORECASE)
# Its "The" would lose the capital: "the Leftovers is a series".
_OPENS_WITH_A_TITLE = re.compile(r"The [A-Z].* (?:is|was) .*\b(?:film|series|novel|album|song)\b")
_REPEATS = re.compile(r"\b(\w+ \w+ \w+)\b.*\b\1\b", re.IGNORECASE)
_LEAST_SHARE_KEPT = 0.55
_MAX_DEED_WORDS = 9


class Rewording(NamedTuple):
    """Two clauses, or two verb phrases in their plain form. The first entails the second."""

    premise: str
    claim: str
    is_equivalent: bool = True

    def equivalent(self) -> "Rewording":
        return self if self.is_equivalent else Rewording(self.premise, self.premise)


class Found(NamedTuple):
    rewording: Rewording
    is_a_deed: bool


def usable_rewordings(pairs: Iterable[Pair]) -> Iterator[Found]:
    """The premises that are plain statements, and the deeds that they tell of."""
    for pair in pairs:
        premise = _clause(_main_clause(pair.premise))
        # People made the other claims up, and many are absurd.
        claim = _clause(pair.hypothesis) if pair.label == ENTAILMENT else None
        if premise and claim:
            statement = _reworded(premise, claim) or Rewording(premise, premise)
            yield Found(statement, is_a_deed=False)
        # Claims in the labeller's own words are often padded: "found a band with a name".
        is_quoted = claim and _content(claim) <= _content(pair.premise)
        for clause in (premise, claim if is_quoted else None):
            if clause and (deed := _deed(clause)):
                yield Found(Rewording(deed, deed), is_a_deed=True)


def _main_clause(text: str) -> str:
    """Less its brackets, an opening date, and a closing phrase such as ", where he died"."""
    text = capitalise(_ASIDE.sub("", text))
    return re.sub(r", (?:which|where|who|[a-z]+ing) .*", ".", text)


def _clause(text: str) -> str | None:
    """A short, well-spelt statement, as it is written after "that"."""
    if not _ONE_CLAUSE.fullmatch(text) or _CONTRACTION.search(text) or re.match("An? [A-Z]", text):
        return None
    if _WRONG_ARTICLE.search(text) or _OPENS_WITH_A_TITLE.match(text) or _REPEATS.search(text):
        return None
    first, *rest = without_full_stop(text).split()
    if not _NOT_PLAIN.isdisjoint(text[:-1].lower().split()) or rest[-1] in closed.PREPOSITIONS:
        return None
    unknown = (w for w in rest if w.isalpha() and w.islower() and not lemmas(w))
    if not closed.FUNCTION_WORDS.issuperset(unknown) or not any(map(_is_finite, rest)):
        return None
    if first.lower() in _OPENERS:
        return " ".join((first.lower(), *rest))
    word = first.lower().removesuffix("'s")
    is_a_name = not (word in closed.FUNCTION_WORDS or word in NUMBER_WORDS or lemmas(word))
    return " ".join((first, *rest)) if is_a_name else None


def _is_finite(word: str) -> bool:
    return word in closed.AUXILIARIES or "VBD" in verb_tags(word)


def _reworded(premise: str, claim: str) -> Rewording | None:
    """Only a claim that reorders or shortens: a new word often says more, as "huge" for "large"."""
    said, claimed = _content(premise), _content(claim)
    if len(claimed) < 3 or not _makes_the_same_point(premise, claim):
        return None
    differing = _words(premise) ^ _words(claim)
    if differing <= _VOICE and _article_count(premise) == _article_count(claim):
        return Rewording(premise, claim)
    remaining = iter(premise.split())
    only_leaves_out = all(word in remaining for word in claim.split())
    # "Made by Ana and sold by Bo" is not "made and sold by Bo".
    keeps_conjuncts = all(pair in premise for pair in re.findall(r"\S+ and ", claim))
    if only_leaves_out and keeps_conjuncts and claimed < said:
        return Rewording(premise, claim, is_equivalent=False)
    return None


def _article_count(clause: str) -> int:
    return sum(word in closed.ARTICLES for word in clause.lower().split())


def _makes_the_same_point(premise: str, claim: str) -> bool:
    """A mere detail holds even where the point is doubted: "if the old mill burned", it is old."""
    said, claimed = _content(premise), _content(claim)
    if len(said & claimed) < _LEAST_SHARE_KEPT * len(said):
        return False
    opening = _subject_and_verb(premise)
    if opening == _subject_and_verb(claim):
        return True
    keeps_a_verb = _verbs(premise) <= claimed or bool(_verbs(claim) - said)
    return keeps_a_verb and _content(" ".join(opening[:-1])) <= claimed


def _subject_and_verb(clause: str) -> list[str]:
    words = clause.split()
    return words[: len(list(takewhile(lambda word: not _is_finite(word), words))) + 1]


def _content(clause: str) -> set[str]:
    words = re.findall(r"\w+", clause)
    return {stem(word) for word in words if word.lower() not in closed.FUNCTION_WORDS}


def _verbs(clause: str) -> set[str]:
    return {stem(word) for word in clause.split() if "VBD" in verb_tags(word)}


def _words(clause: str) -> set[str]:
    return set(re.findall(r"\w+", clause.lower()))


def _deed(clause: str) -> str | None:
    """From "she sold the farm in 1920" comes "sell the farm", which anyone can do at any time."""
    *subject, verb = _subject_and_verb(clause)
    rest = _YEAR.sub("", clause).split()[len(subject) + 1 :]
    if not _is_a_person(subject) or not 2 <= len(rest) < _MAX_DEED_WORDS:
        return None
    lemma = verb_lemma(verb)
    if lemma not in DELIBERATE_VERBS or inflected(lemma, "VBD") != verb:
        return None
    if any(map(_ties_it_down, rest)) or _reads_badly_as_a_deed(rest):
        return None
    return " ".join((lemma, *rest))


def _reads_badly_as_a_deed(rest: list[str]) -> bool:
    is_no_choice = rest[-1].endswith("ly")  # speak fluently
    lacks_its_object = rest[-2] == "to" and rest[-1].islower()  # run off to help
    has_a_participle = any(w.islower() and w.endswith("ing") for w in (rest[0], rest[-1]))
    return is_no_choice or lacks_its_object or has_a_participle


def _is_a_person(subject: list[str]) -> bool:
    is_a_name = 0 < len(subject) < 3 and all(word.istitle() for word in subject)
    return subject in (["he"], ["she"]) or (is_a_name and gender_of(subject[0]) is not None)


def _ties_it_down(word: str) -> bool:
    is_a_date = re.search(r"\d{4}", word) is not None
    return is_a_date or word in _POINTS_AT_A_PERSON | _NEEDS_A_CONTEXT or _is_finite(word)
