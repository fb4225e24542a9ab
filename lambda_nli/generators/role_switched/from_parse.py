"""Finds propositions in a dependency parse of the user's own text."""

from collections.abc import Iterator

from lambda_nli.corpora.propositions import Argument, Function, Proposition, subtree_span
from lambda_nli.corpora.sentences import EntityType, Sentence
from lambda_nli.generators.role_switched import words
from lambda_nli.generators.role_switched.parties import Cast

_PARTIES = (EntityType.PERSON, EntityType.ORGANISATION)
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_COMPLEMENTS = frozenset({"dobj", "dative", "agent", "oprd", "xcomp", "ccomp", "prt", "attr"})
_ADJUNCTS = frozenset({"advmod", "npadvmod", "advcl"})


def parsed_propositions(sentence: Sentence) -> Iterator[Proposition]:
    for verb, tag in enumerate(sentence.tags):
        if tag.startswith("VB") and (arguments := tuple(_arguments(sentence, verb))):
            lemma = sentence.lemmas[verb].lower()
            yield Proposition(sentence.words, verb, lemma, arguments, sentence.origin)


def named_cast(sentence: Sentence, proposition: Proposition) -> Cast | None:
    """What the subject and the object are, if both are names of people or of organisations.

    The tagger misses many names, so one typed name speaks for an untyped one.
    """
    core = [argument for argument in proposition.arguments if argument.function is Function.CORE]
    if len(core) < 2 or not all(_is_name(sentence, argument) for argument in core[:2]):
        return None
    ends = {argument.end for argument in core[:2]}
    types = {entity.type for entity in sentence.entities if entity.end in ends}
    if EntityType.ORGANISATION in types:
        return Cast.ORGANISATIONS
    return Cast.NAMES if types == {EntityType.PERSON} else None


def _arguments(sentence: Sentence, verb: int) -> Iterator[Argument]:
    for child, head in enumerate(sentence.heads):
        if head == verb != child and (function := _function(sentence, child, verb)):
            span = subtree_span(sentence.words, sentence.heads, child, verb)
            is_party = any(e.end == child + 1 and e.type in _PARTIES for e in sentence.entities)
            yield Argument(span.start, span.stop, function, is_party)


def _function(sentence: Sentence, word: int, verb: int) -> Function | None:
    dependency = sentence.dependencies[word]
    if dependency == "prep":
        is_setting = sentence.words[word].lower() in words.SETTING_OPENERS
        if word < verb:
            return Function.SETTING if is_setting else Function.ADJUNCT
        # "At Bo" and "on Bo" right after the verb are its complement, not a place.
        return Function.SETTING if is_setting and word > verb + 1 else Function.CORE
    if dependency in _SUBJECTS or (dependency in _COMPLEMENTS and word > verb):
        return Function.CORE
    if dependency == "dobj":
        return Function.CORE  # moved to the front, so the clause has a gap and will be refused
    return Function.ADJUNCT if dependency in _ADJUNCTS else None


def _is_name(sentence: Sentence, argument: Argument) -> bool:
    places = range(argument.start, argument.end)
    return all(sentence.tags[n].startswith("NNP") or sentence.words[n] == "by" for n in places)
