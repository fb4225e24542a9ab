"""Finds propositions in a dependency parse of the user's own text."""

from collections.abc import Iterator

from lambda_nli.generators.corpora.propositions import Argument, Function, Proposition, subtree_span
from lambda_nli.generators.corpora.sentences import AnnotatedSentence, EntityType
from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.generators.role_switched.casting import noun_cast

_PARTIES = (EntityType.PERSON, EntityType.ORGANISATION)
_SUBJECTS = frozenset({"nsubj", "nsubjpass"})
_COMPLEMENTS = frozenset({"dobj", "dative", "agent", "oprd", "xcomp", "ccomp", "prt", "attr"})
_ADJUNCTS = frozenset({"advmod", "npadvmod", "advcl"})


def parsed_propositions(sentence: AnnotatedSentence) -> Iterator[Proposition]:
    for verb, tag in enumerate(sentence.tags):
        if tag.startswith("VB") and (arguments := tuple(_arguments(sentence, verb))):
            lemma = verbs.text_lemma(sentence.words[verb], sentence.lemmas[verb].lower())
            yield Proposition(sentence.words, verb, lemma, arguments, sentence.origin)


def _arguments(sentence: AnnotatedSentence, verb: int) -> Iterator[Argument]:
    for child, head in enumerate(sentence.heads):
        if head == verb != child and (function := _function(sentence, child, verb)):
            span = subtree_span(sentence.words, sentence.heads, child, verb)
            yield Argument(span.start, span.stop, function, _is_party(sentence, child))


def _is_party(sentence: AnnotatedSentence, head: int) -> bool:
    if sentence.dependencies[head] in ("prep", "agent", "dative"):
        objects = (n for n, above in enumerate(sentence.heads) if above == head != n)
        head = next((n for n in objects if sentence.dependencies[n] == "pobj"), head)
    is_named = any(e.end == head + 1 and e.type in _PARTIES for e in sentence.entities)
    # "BioNTech" and "IBM" are often left untyped.
    word = sentence.words[head]
    is_brand = sentence.tags[head].startswith("NNP") and not word[1:].islower()
    return is_named or is_brand or noun_cast(word) is not None


def _function(sentence: AnnotatedSentence, word: int, verb: int) -> Function | None:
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
