"""Finds propositions in a dependency parse of the user's own text."""

from collections.abc import Iterator

from lambda_nli.corpora.propositions import Argument, Function, Proposition, subtree_span
from lambda_nli.corpora.sentences import EntityType, Sentence
from lambda_nli.generators.role_switched import words

_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_COMPLEMENTS = frozenset({"dobj", "dative", "agent", "oprd", "xcomp", "ccomp", "prt", "attr"})
_ADJUNCTS = frozenset({"advmod", "npadvmod", "advcl"})


def parsed_propositions(sentence: Sentence) -> Iterator[Proposition]:
    for verb, tag in enumerate(sentence.tags):
        if tag.startswith("VB") and (arguments := tuple(_arguments(sentence, verb))):
            lemma = sentence.lemmas[verb].lower()
            yield Proposition(sentence.words, verb, lemma, arguments, sentence.origin)


def named_parties(sentence: Sentence, proposition: Proposition) -> EntityType | None:
    """The type of the subject and of the phrase after the verb, if both are names of one type."""
    core = [argument for argument in proposition.arguments if argument.function is Function.CORE]
    types = [_entity_type(sentence, argument) for argument in core[:2]]
    return types[0] if len(types) == 2 and types[0] is types[1] else None


def _arguments(sentence: Sentence, verb: int) -> Iterator[Argument]:
    for child, head in enumerate(sentence.heads):
        if head == verb != child and (function := _function(sentence, child, verb)):
            span = subtree_span(sentence.words, sentence.heads, child, verb)
            argument = Argument(span.start, span.stop, function)
            is_named = _entity_type(sentence, argument) in (
                EntityType.PERSON,
                EntityType.ORGANISATION,
            )
            yield Argument(span.start, span.stop, function, is_named)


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


def _entity_type(sentence: Sentence, argument: Argument) -> EntityType | None:
    """The type of the name that ends the argument, if only titles or "by" come before it."""
    for entity in sentence.entities:
        before = sentence.words[argument.start : entity.start]
        is_inside = argument.start <= entity.start and entity.end == argument.end
        if is_inside and all(word.istitle() or word in ("the", "by") for word in before):
            return entity.type
    return None
