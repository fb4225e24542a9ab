"""Turns a question and one of its answers into a statement, by rules of English word order."""

import re
from difflib import get_close_matches

from lambda_nli.documents.grammar import Parse
from lambda_nli.documents.inversion import (
    CLAUSE_OPENERS,
    Uninverted,
    Words,
    can_follow,
    is_noun_phrase,
    main_verb,
    possible_verbs,
    uninverted,
    without_negation,
)
from lambda_nli.text.english.articles import capitalise
from lambda_nli.text.english.dates import DAYS_FROM_NOW
from lambda_nli.text.english.discourse import NO, YES
from lambda_nli.text.english.function_words import (
    AUXILIARIES,
    BE,
    DETERMINERS,
    FUNCTION_WORDS,
    NONFINITE_BE,
    PREPOSITIONS,
    SUBJECT_PRONOUNS,
    SUBORDINATORS,
    WH_WORDS,
)
from lambda_nli.text.english.inflections import has_part_of_speech, stem, verb_tags
from lambda_nli.text.english.numbers import NUMBER_WORDS
from lambda_nli.text.english.questions import (
    CALENDAR_NOUNS,
    CATENATIVE_VERBS,
    DITRANSITIVE_VERBS,
    MOTION_VERBS,
    PLACE_ADVERBS,
    REASON_OPENERS,
    TIME_OPENERS,
)

_BLANK = re.compile(r"(?<!\w)_+(?!\w)|_{2,}|\[(?:blank|mask)\]", re.IGNORECASE)
_CLOCK_TIME = re.compile(r"\d:\d|\d ?[ap]\.?m\b|o'clock|^noon|^midnight|^\d\d?$", re.IGNORECASE)
_DAY = re.compile(r"days?\b|\b\d\d?(st|nd|rd|th)?\b")
# As alike as "grey" and "gray".
_SAME_WORD = 0.75
_SELDOM_NAMES = FUNCTION_WORDS | NUMBER_WORDS | DAYS_FROM_NOW
_OPENS_ADVERBIAL = PREPOSITIONS | DAYS_FROM_NOW | TIME_OPENERS | {"now"}


def statement_of(question: str, answer: str) -> str:
    """Wherever a rule is unsure, it is the question with the answer after it."""
    question, answer = (" ".join(text.replace("’", "'").split()) for text in (question, answer))
    phrase = _as_phrase(answer)
    if _BLANK.search(question):
        return _finished(_BLANK.sub(lambda _: phrase, question, count=1))
    words = _words(question)
    if not words:
        return answer
    if _restates(question, answer):
        return _finished(answer)
    statement = _yes_or_no(words, phrase) or _choice(words, phrase) or _wh_statement(words, phrase)
    if statement:
        return _finished(" ".join(statement))
    if question.endswith(("?", ".")):
        return f"{question} {_finished(answer)}"
    if without_negation(words[0]) in AUXILIARIES | WH_WORDS:
        return f"{question}? {_finished(answer)}"
    return _finished(f"{question.rstrip(':… ')} {phrase}")


def is_yes_no_question(question: str) -> bool:
    """Whether "yes" and "no" each make a statement with it."""
    words = _words(question.replace("’", "'"))
    return bool(words) and _yes_or_no(words, "yes") is not None


def _words(question: str) -> list[str]:
    question = re.sub(r"(?i)\b(who|what|where|when|how)'s\b(?! got)", r"\1 is", question)
    return question.rstrip("?. ").split()


def _as_phrase(answer: str) -> str:
    answer = answer.rstrip(".!") or answer
    first, *others = answer.split()
    # "Seven Dials" is a name.
    ordinary = FUNCTION_WORDS if "".join(others)[:1].isupper() else _SELDOM_NAMES
    is_ordinary = first.lower() in ordinary and first.istitle() and first not in ("I", "Will")
    return answer[0].lower() + answer[1:] if is_ordinary else answer


def _finished(text: str) -> str:
    text = re.sub(r"^,? | (?=,)", "", text.rstrip("?"))
    return capitalise(text) + ("" if text.endswith((".", "!")) else ".")


def _restates(question: str, answer: str) -> bool:
    """Whether the answer is a sentence that has all of the question in it."""
    asked, given = (
        [stem(word) for word in re.findall(r"\w+", text.lower()) if word not in FUNCTION_WORDS]
        for text in (question, answer)
    )
    has_all = all(get_close_matches(word, given, 1, _SAME_WORD) for word in asked)
    return bool(asked) and has_all and Parse(answer).finite_verb() is not None


def _yes_or_no(words: Words, answer: str) -> Words | None:
    reply, auxiliary = answer.lower(), without_negation(words[0])
    if reply not in YES | NO or auxiliary not in AUXILIARIES:
        return None
    # "Didn't she pay? Yes." says that she paid.
    clause = uninverted(auxiliary, _without_not(auxiliary, words[1:]), negated=reply in NO)
    return [*clause.head, *clause.rest] if clause else None


def _without_not(auxiliary: str, words: Words) -> Words:
    """Without the question's own "not". One past the main verb belongs to something else."""
    end = main_verb(auxiliary, words) or len(words)
    if "not" not in words[:end] or not CLAUSE_OPENERS.isdisjoint(words[1 : words.index("not")]):
        return words
    return [*words[: words.index("not")], *words[words.index("not") + 1 :]]


def _choice(words: Words, answer: str) -> Words | None:
    """For "Is it red or blue?", where the two choices have as many words as the answer."""
    if "or" not in words:
        return None
    at, chosen = words.index("or"), answer.split()
    start, end = at - len(chosen), at + 1 + len(chosen)
    choices = [" ".join(choice).lower() for choice in (words[start:at], words[at + 1 : end])]
    ends_there = end == len(words) or end < len(words) and words[end] in _OPENS_ADVERBIAL
    if start > 1 and ends_there and get_close_matches(answer.lower(), choices, 1, _SAME_WORD):
        return _yes_or_no([*words[:start], *chosen, *words[end:]], "yes")
    return None


def _wh_statement(words: Words, answer: str) -> Words | None:
    at = next((i for i, word in enumerate(words) if word.lower() in WH_WORDS), None)
    if at is None or without_negation(words[0]) in AUXILIARIES:
        return None
    opening, preposition = list(words[:at]), []
    if opening and opening[-1].lower() in PREPOSITIONS:
        preposition = [opening.pop().lower()]
    end = _end_of_wh_phrase(words, at)
    asked = [words[at].lower(), *words[at + 1 : end]]
    is_adverbial = asked in (["when"], ["where"], ["why"], ["how"])
    is_linked = answer.split()[0].lower() in SUBORDINATORS | {"when"}
    if asked != ["why"] and not is_linked and Parse(answer).is_clause():
        return None
    filler = [*preposition, *_filler(asked, _without(preposition, answer))]
    if opening and not opening[-1].endswith((",", ".", ":")):
        # The question has a statement's order: "Ada paid whom?"
        return [*opening, *filler] if end == len(words) and not is_adverbial else None
    if end == len(words):
        return None
    auxiliary, rest = without_negation(words[end]), words[end + 1 :]
    may_be_subject = not (preposition or is_adverbial)
    if auxiliary not in AUXILIARIES or not rest:
        return [*opening, *filler, *words[end:]] if may_be_subject else None
    if may_be_subject and _asks_for_subject(asked, auxiliary, rest):
        return [*opening, *filler, *words[end:]]
    if not CLAUSE_OPENERS.isdisjoint(rest):
        return None  # the answer could belong in either clause
    clause = _clause_with_gap(asked, words[end], rest, is_adverbial=not may_be_subject)
    if clause is None:
        return None
    ending = [*clause.rest, *filler] if preposition else _filled(clause, asked, " ".join(filler))
    return [*opening, *clause.head, *ending] if ending else None


def _without(preposition: Words, answer: str) -> str:
    return answer.removeprefix(f"{preposition[0]} ") if preposition else answer


def _end_of_wh_phrase(words: Words, at: int) -> int:
    """Past "which of the red cars" or "how many people"; past them all if no verb is seen."""
    wh, end = words[at].lower(), at + 1
    if wh not in ("what", "which", "whose", "how"):
        return end
    for position in range(end, len(words)):
        word = words[position]
        if word in CLAUSE_OPENERS:
            break
        if without_negation(word) in AUXILIARIES:
            return position
        follows_noun = position > end and words[position - 1] not in FUNCTION_WORDS
        may_be_verb = follows_noun or (position == end and wh == "what")
        before_auxiliary = position + 1 < len(words) and words[position + 1] in AUXILIARIES
        may_be_plural = words[end] == "many" or not has_part_of_speech(word, "NOUN")
        tenses = {"VBD", "VBZ", "VB"} if may_be_plural else {"VBD", "VBZ"}
        if may_be_verb and not before_auxiliary and verb_tags(word) & tenses:
            return position
    return len(words)


def _filler(asked: Words, answer: str) -> list[str]:
    """The answer, with the noun that it counts or owns if it lacks that."""
    if asked[0] == "whose":
        owner = answer if "'" in answer else f"{answer}'s"
        return [owner] if re.search(r"'s? ", answer) else [owner, *asked[1:]]
    noun = asked[2:]
    if list(asked[:2]) not in (["how", "many"], ["how", "much"]) or not noun:
        return [answer]
    if get_close_matches(noun[-1], answer.split(), 1, _SAME_WORD):
        return [answer]
    return [answer, *(["of"] if asked[1] == "much" and noun[0] != "of" else []), *noun]


def _asks_for_subject(asked: Words, auxiliary: str, rest: Words) -> bool:
    """As "Who was paid?" does, and "Who was Ada paid by?" does not."""
    first, verb = rest[0], main_verb(auxiliary, rest)
    if first in NONFINITE_BE | PREPOSITIONS | {"not", "never"}:
        return True
    if auxiliary in BE and verb is None and asked[0] == "which":
        return rest[-1] not in PREPOSITIONS
    if first in DETERMINERS | SUBJECT_PRONOUNS | {"there"} or not first.islower():
        return auxiliary not in BE and not possible_verbs(auxiliary, rest)
    if auxiliary in BE and verb is None:
        return len(rest) > 1 and rest[1] in PREPOSITIONS or not has_part_of_speech(first, "NOUN")
    return can_follow(auxiliary, first) and verb != 1


def _clause_with_gap(
    asked: Words, first: str, words: Words, *, is_adverbial: bool
) -> Uninverted | None:
    auxiliary = without_negation(first)
    plain = _without_not(auxiliary, words)
    negated = auxiliary != first.lower() or plain != words
    has_predicate = asked[0] == "why" or words[-1] in PREPOSITIONS
    if auxiliary not in BE or has_predicate or main_verb(auxiliary, plain) is not None:
        return uninverted(auxiliary, plain, negated=negated)
    # The answer is the predicate, so all the rest must be the subject.
    may_have_one = is_adverbial and any(word in PREPOSITIONS - {"of"} for word in words)
    if negated or may_have_one or not is_noun_phrase(words):
        return None
    return Uninverted([*words, auxiliary], [], "be")


def _filled(clause: Uninverted, asked: Words, answer: str) -> Words | None:
    """What follows the verb, with the answer in its place."""
    rest = clause.rest
    if list(asked) not in (["when"], ["why"], ["how"]):
        for at, word in enumerate(rest, start=1):
            if word in PREPOSITIONS and (at == len(rest) or rest[at] in _OPENS_ADVERBIAL):
                return [*rest[:at], _without([word], answer), *rest[at:]]
    wh = "when" if len(asked) == 2 and asked[1] in CALENDAR_NOUNS else asked[0]
    if wh in ("when", "where", "why") or list(asked) == ["how"]:
        link = _link(wh, answer, clause.lemma)
        return None if link is None else [*rest, *link, answer]
    if wh == "how" and (asked[1] not in ("many", "much") or asked[-1] == "times"):
        return [*rest, answer]
    gap = _place_of_object(clause, wh)
    return None if gap is None else [*rest[:gap], answer, *rest[gap:]]


def _place_of_object(clause: Uninverted, wh: str) -> int | None:
    rest = clause.rest
    gap = 2 if len(rest) > 1 and rest[0] == "to" and "VB" in verb_tags(rest[1]) else 0
    if gap and (clause.lemma not in CATENATIVE_VERBS or wh in ("who", "whom")):
        return None  # "What did Ada take to work?", "Who did Ada want to win?"
    verb = rest[1] if gap else clause.lemma
    if verb == "do":
        return None  # the answer is itself a verb
    if gap == len(rest) or rest[gap] in _OPENS_ADVERBIAL:
        return gap
    if verb in DITRANSITIVE_VERBS and wh not in ("who", "whom"):
        ends = (at for at in range(gap, len(rest)) if rest[at] in _OPENS_ADVERBIAL - {"of"})
        return next(ends, len(rest))
    return None


def _link(wh: str, answer: str, verb: str) -> Words | None:
    """The words that a bare time, place or reason needs before it. A means could need any."""
    first = answer.split()[0].lower()
    if wh == "why":
        if first in REASON_OPENERS:
            return []
        if Parse(answer).is_clause():
            return ["because"]
        return ["because", "of"] if Parse(answer).finite_verb() is None else None
    if first in _OPENS_ADVERBIAL | SUBORDINATORS | PLACE_ADVERBS or answer.endswith(" ago"):
        return []
    if wh == "how":
        return None
    if wh == "where":
        return ["to" if verb in MOTION_VERBS else "in"]
    return ["at" if _CLOCK_TIME.search(answer) else "on" if _DAY.search(answer) else "in"]
