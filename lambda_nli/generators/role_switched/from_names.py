"""Finds propositions in sentences that mark persons but have no parse: PERSON verb ... PERSON."""

from collections.abc import Iterator

from lambda_nli.generators.corpora.propositions import Argument, Function, Proposition
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, EntityType
from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.text.english.function_words import ARTICLES, AUXILIARIES

_BEFORE_VERB = AUXILIARIES | {
    "been",
    "be",
    "also",
    "then",
    "later",
    "just",
    "who",
    ",",
}
_STOPS = frozenset({".", ",", ";", "!", "?", "and", "but"})


def two_person_propositions(sentence: AnnotatedSentence) -> Iterator[Proposition]:
    """One of the two may be a pronoun."""
    named = {e.start: e.end for e in sentence.entities if e.type is EntityType.PERSON}
    pronouns = {
        place: place + 1
        for place, word in enumerate(sentence.words)
        if word.lower() in words.PERSONAL_PRONOUNS - {"her"}
    }
    for start, end in (pronouns | named).items():
        verb = end
        while verb < len(sentence.words) - 1 and sentence.words[verb] in _BEFORE_VERB:
            verb += 1
        lemma = verbs.listed_lemma("".join(sentence.words[verb : verb + 1]))
        others = pronouns | named if start in named else named
        if lemma and (following := _following_arguments(sentence, verb, others)):
            arguments = (Argument(start, end, Function.CORE, is_person=True), *following)
            yield Proposition(sentence.words, verb, lemma, arguments, sentence.origin)


def _following_arguments(
    sentence: AnnotatedSentence, verb: int, persons: dict[int, int]
) -> list[Argument]:
    """The second person, and the rest of the clause if a word that can open a phrase follows."""
    tokens = sentence.words
    has_preposition = not words.PREPOSITIONS.isdisjoint(tokens[verb + 1 : verb + 2])
    end = persons.get(verb + 1 + has_preposition)
    if end is None:
        return []
    person = Argument(verb + 1, end, Function.CORE, is_person=True)
    stop = next((n for n in range(end, len(tokens)) if tokens[n] in _STOPS), len(tokens))
    if stop == end or tokens[end] not in words.PREPOSITIONS | ARTICLES | {"that"}:
        return [person]
    function = Function.SETTING if tokens[end] in words.SETTING_OPENERS else Function.CORE
    return [person, Argument(end, stop, function)]
