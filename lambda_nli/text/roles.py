"""Who acts and who is acted on, from a dependency parse, with passives and relatives undone."""

from __future__ import annotations

from enum import IntFlag
from typing import TYPE_CHECKING

from lambda_nli.text.english.function_words import RELATIVE_PRONOUNS

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token


class Role(IntFlag):
    """A word may have several: in "Ada, whom Tom sued, left", Ada is patient and agent."""

    AGENT = 1
    PATIENT = 2
    RECIPIENT = 4
    OBLIQUE = 8


_ROLE_OF_DEPENDENCY = {
    "nsubj": Role.AGENT,
    "nsubjpass": Role.PATIENT,
    "dobj": Role.PATIENT,
    "dative": Role.RECIPIENT,
    "pobj": Role.OBLIQUE,
}
_ROLE_OF_PREPOSITION = {"agent": Role.AGENT, "dative": Role.RECIPIENT}
_WITHIN_PHRASE = frozenset({"compound", "amod", "nummod", "det", "nmod", "appos", "conj"})
_NO_ROLE = Role(0)


def _own_role(token: Token) -> Role:
    if token.dep_ == "pobj" and token.head.dep_ in _ROLE_OF_PREPOSITION:
        return _ROLE_OF_PREPOSITION[token.head.dep_]
    return _ROLE_OF_DEPENDENCY.get(token.dep_, _NO_ROLE)


def _antecedent(token: Token) -> Token | None:
    if token.lower_ not in RELATIVE_PRONOUNS:
        return None
    verb = token.head.head if token.dep_ == "pobj" else token.head
    if verb.dep_ == "relcl":
        return verb.head
    # A cleft: "it was Ada who sued Tom".
    return next((word for word in verb.head.children if word.dep_ == "attr"), None)


def parsed_roles(doc: Doc) -> bytes:
    """One Role for each token. The words of a phrase, and conjuncts, share their head's."""
    roles = list(map(_own_role, doc))
    for token in doc:
        if (antecedent := _antecedent(token)) is not None:
            roles[antecedent.i] |= _own_role(token)
    heads = []
    for token in doc:
        while token.dep_ in _WITHIN_PHRASE and token.head != token:
            token = token.head
        heads.append(token.i)
    return bytes(roles[head] for head in heads)
