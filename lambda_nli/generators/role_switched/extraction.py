"""Lifts a clause with two parties out of an annotated sentence.

The clause is rebuilt as a sentence of its own, so a negation, a condition or a pronoun elsewhere
in the source cannot make its label wrong.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from lambda_nli.generators.corpora.propositions import Argument, Function, Proposition
from lambda_nli.generators.role_switched import verbs, words
from lambda_nli.generators.role_switched.clauses import Clause, Tense, join
from lambda_nli.text.english.dates import FUTURE_WORDS
from lambda_nli.text.english.function_words import AUXILIARIES, BE, NONFINITE_BE

MAX_OWN_WORDS = 12
_PASSIVE_AUXILIARIES = BE | NONFINITE_BE | {"got"}
_DESCRIPTION = re.compile(r"(as|to be|\w+ being) ")
_BOUNDARIES = words.CLAUSE_OPENERS | {".", ",", ";", "!", "--", "...", ")", "''", '"'}


@dataclass(frozen=True)
class ArgumentPhrase:
    words: tuple[str, ...]
    function: Function
    is_person: bool

    @property
    def preposition(self) -> str:
        return self.words[0] if self.words[0] in words.PREPOSITIONS and self.words[1:] else ""

    @property
    def noun(self) -> Sequence[str]:
        return self.words[1:] if self.preposition else self.words

    @property
    def is_one_person(self) -> bool:
        return words.is_one_person(self.noun) or (self.is_person and self.noun[-1].istitle())

    @property
    def is_party(self) -> bool:
        noun = self.noun
        if self.function is not Function.CORE or noun[0] in words.PREPOSITIONS:
            return False
        if noun[0] in words.PERSONAL_PRONOUNS - {"her"} and len(noun) > 1:
            return False  # a whole clause, as in "saw [him leave]"
        if noun[0] in words.CLAUSE_OPENERS or AUXILIARIES.intersection(noun[:4]):
            return False
        return self.is_person or words.is_personal(noun)


def extract_clause(
    proposition: Proposition, *, further_patterns: frozenset[str] = frozenset()
) -> Clause | None:
    """The proposition's clause, if it can stand alone between any two parties.

    The verb may take `further_patterns` as well as those that `verb_lists` gives it.
    """
    is_known = further_patterns or verbs.is_listed(proposition.lemma)
    if not is_known or not _is_affirmed_verb(proposition):
        return None
    phrases = _in_active_order(proposition)
    if phrases is None:
        return None
    place = next((place for place, phrase in enumerate(phrases) if phrase.is_party), None)
    if place is None:
        return None
    link = _link(phrases[:place], phrases[place].preposition)
    rest = _usable_start(phrases[place + 1 :])
    if link is None or rest is None:
        return None
    if rest and not _can_follow(phrases[place], proposition.lemma, rest):
        return None
    if not _is_licensed(proposition.lemma, link, rest, further_patterns):
        return None
    tail, modifier = _split_modifier(link, rest, _fronted_setting(proposition))
    clause = Clause(proposition.lemma, _text(link), _text(tail), _text(modifier))
    if len(clause.own_words) > MAX_OWN_WORDS:
        return None
    return replace(clause, tense=_tense(proposition, clause))


def party_arguments(proposition: Proposition) -> list[Argument]:
    return [a for a in proposition.arguments if _phrase(proposition, a.start, a).is_party]


def _is_affirmed_verb(proposition: Proposition) -> bool:
    """A negation licenses words ("until Monday", "a dime") that would be wrong without it."""
    is_verb = proposition.words[proposition.verb] in vars(verbs.forms(proposition.lemma)).values()
    return is_verb and {"not", "n't", "never"}.isdisjoint(_before_verb(proposition))


def _in_active_order(proposition: Proposition) -> list[ArgumentPhrase] | None:
    """The phrases that follow the verb when its agent is the subject."""
    subjects = [
        _phrase(proposition, argument.start, argument)
        for argument in proposition.arguments
        if argument.function is Function.CORE and argument.start <= proposition.verb
    ]
    phrases = _following_phrases(proposition)
    if len(subjects) != 1 or phrases is None or not subjects[0].is_party:
        return None
    agents = [phrase for phrase in phrases if phrase.preposition == "by" and phrase.is_party]
    if proposition.words[proposition.verb] != verbs.forms(proposition.lemma).participle:
        return None if agents else phrases
    if agents:
        return [subjects[0], *(phrase for phrase in phrases if phrase is not agents[0])]
    return None if _PASSIVE_AUXILIARIES.intersection(_before_verb(proposition)) else phrases


def _following_phrases(proposition: Proposition) -> list[ArgumentPhrase] | None:
    """The unbroken run of arguments after the verb; None if it leaves out a needed word."""
    position = proposition.verb + 1
    phrases = []
    for argument in sorted(proposition.arguments, key=lambda a: (a.start, -a.end)):
        if argument.start < position:
            continue
        gap = proposition.words[position : argument.start]
        # Some corpora leave the preposition out of the argument.
        if len(gap) > 1 or (gap and gap[0] not in words.PREPOSITIONS | {"that"}):
            break
        phrases.append(_phrase(proposition, position, argument))
        position = argument.end
    if any(a.function is Function.CORE and a.end > position for a in proposition.arguments):
        return None
    ends_cleanly = position >= len(proposition.words) or proposition.words[position] in _BOUNDARIES
    return phrases if ends_cleanly else None


def _phrase(proposition: Proposition, start: int, argument: Argument) -> ArgumentPhrase:
    return ArgumentPhrase(
        proposition.words[start : argument.end], argument.function, argument.is_person
    )


def _link(before: Sequence[ArgumentPhrase], preposition: str) -> list[str] | None:
    """The words between the verb and the second party: nothing, "at" or "a book to"."""
    objects = [phrase for phrase in before if phrase.function is Function.CORE]
    if not objects:
        return [preposition] if preposition else []
    thing = objects[0].words
    if len(objects) > 1 or not preposition or thing[0] in words.PREPOSITIONS:
        return None
    return [*thing, preposition] if words.is_usable(thing) and words.is_simple(thing) else None


def _usable_start(phrases: Sequence[ArgumentPhrase]) -> list[ArgumentPhrase] | None:
    """The phrases up to the first that cannot be kept; None if that loses a core argument."""
    for place, phrase in enumerate(phrases):
        is_loose = phrase.function is Function.ADJUNCT and not phrase.preposition
        if is_loose or not words.is_usable(phrase.words):
            needed = any(later.function is Function.CORE for later in phrases[place:])
            return None if needed else list(phrases[:place])
    return list(phrases)


def _is_licensed(
    verb: str, link: Sequence[str], rest: Sequence[ArgumentPhrase], further: frozenset[str]
) -> bool:
    def takes(pattern: str) -> bool:
        return pattern in further or verbs.takes(verb, pattern)

    if len(link) > 1:
        return any(takes(f"{thing} {link[-1]} Y") for thing in ("*", "..."))
    if verbs.is_symmetric(verb, "".join(link)):
        # "X met Y to ask a favour" does not say the same of Y.
        return all(phrase.function is Function.SETTING for phrase in rest)
    endings = [""]
    if complement := next((phrase for phrase in rest if phrase.function is Function.CORE), None):
        opener = complement.words[0]
        endings += ["...", opener if opener in words.PREPOSITIONS | {"that"} else "*"]
    return any(takes(join(*link, "Y", ending)) for ending in endings)


def _can_follow(party: ArgumentPhrase, verb: str, rest: Sequence[ArgumentPhrase]) -> bool:
    tail = [word for phrase in rest for word in phrase.words]
    if verbs.stands_alone(verb) and any(phrase.function is not Function.SETTING for phrase in rest):
        return False
    if party.preposition and not rest[0].preposition:
        return False  # "wrote to Y a long letter"
    is_plural = re.search(r"[^su]s$", tail[-1])
    if _DESCRIPTION.match(" ".join(tail)) and (is_plural or not party.is_one_person):
        return False  # "as helpers" and "for being a chain hotel" would not fit a name
    if tail[0] == "of" and not verbs.takes(verb, "Y of"):
        return False  # the rest of the party's own phrase
    return tail[0] != "by" and not tail[0].istitle() and {"when", "while"}.isdisjoint(tail)


def _split_modifier(
    link: Sequence[str], rest: Sequence[ArgumentPhrase], fronted: Sequence[str]
) -> tuple[list[str], Sequence[str]]:
    tail = list(chain.from_iterable(phrase.words for phrase in rest))
    if rest and _is_modifier(rest[-1].words, rest[-1].function):
        kept = tail[: -len(rest[-1].words)]
        if words.is_simple([*link[:-1], *kept]):
            return kept, rest[-1].words
    has_setting = any(phrase.function is Function.SETTING for phrase in rest)
    return tail, fronted if words.is_simple(tail) and not has_setting else ()


def _fronted_setting(proposition: Proposition) -> Sequence[str]:
    for argument in proposition.arguments:
        if argument.start == 0 and argument.end <= proposition.verb:
            first, *others = proposition.words[: argument.end]
            if _is_modifier([first.lower(), *others], argument.function):
                return [first.lower(), *others]
    return ()


def _is_modifier(phrase: Sequence[str], function: Function) -> bool:
    if function is not Function.SETTING or phrase[0] not in words.SETTING_OPENERS:
        return False
    return words.is_usable(phrase) and words.is_simple(phrase)


def _tense(proposition: Proposition, clause: Clause) -> Tense:
    own_words = set(clause.own_words)
    if {"will", "'ll", "shall"}.intersection(_before_verb(proposition)):
        return Tense.FUTURE
    forms = verbs.forms(proposition.lemma)
    if proposition.words[proposition.verb] in (forms.past, forms.participle):
        return Tense.PAST
    if own_words & FUTURE_WORDS:
        return Tense.FUTURE
    is_present = own_words & {"is", "are", "has", "have", "can", "does", "do"}
    return Tense.PRESENT if is_present else Tense.PAST


def _before_verb(proposition: Proposition) -> Sequence[str]:
    return proposition.words[max(proposition.verb - 3, 0) : proposition.verb]


def _text(phrase: Sequence[str]) -> str:
    return " ".join(phrase).replace(" 's", "'s").replace("$ ", "$")
