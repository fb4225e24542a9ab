"""Turns a question and one of its answers into a statement, by rules of English word order."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from lambda_nli.text.english.function_words import FUNCTION_WORDS
from lambda_nli.text.english.inflections import has_part_of_speech, inflected, verb_lemma, verb_tags
from lambda_nli.text.english.word_lists import word_set

Words = Sequence[str]


_WH_WORDS = word_set("who whom whose what which when where why how")
_BE = word_set("am is are was were")
_HAVE = word_set("has have had")
_DO_TENSES = {"do": "VB", "does": "VBZ", "did": "VBD"}
_MODALS = word_set("can could will would shall should may might must")
_AUXILIARIES = _BE | _HAVE | _MODALS | set(_DO_TENSES)
_PREPOSITIONS = word_set("""
    about above across after against along among around at before behind below beside between by
    during for from in inside into near of on outside over since through to under until with
""")
_DETERMINERS = word_set("a an the this that these those my your his her its our their each every")
_PRONOUNS = word_set("i you he she it we they there")
_TIME_OPENERS = word_set("yesterday today tomorrow tonight last next this every when while once")
_PLACE_WORDS = word_set("home here there abroad upstairs downstairs outdoors indoors nowhere")
_MOTIONS = word_set("go move travel fly drive walk run return send sail ride take bring head")
_DATIVES = word_set("pay give lend owe send sell offer show tell hand teach")
_SORTS = word_set("colour color kind type sort size shape time day date month year")
_MEASURES = word_set("old tall high wide deep heavy big large")
_YES, _NO = word_set("yes true"), word_set("no false")
_BLANK = re.compile(r"(?<!\w)_+(?!\w)|_{2,}|\[(?:blank|mask)\]", re.IGNORECASE)
_CONTRACTED = {"won't": "will", "can't": "can", "cannot": "can"}


class _Clause(NamedTuple):
    subject: Words
    verbs: Words
    rest: Words
    lemma: str


def statement_of(question: str, answer: str) -> str:
    """Where no rule fits, it is the question with the answer after it."""
    question, answer = (" ".join(text.replace("’", "'").split()) for text in (question, answer))
    phrase = _as_phrase(answer)
    if _BLANK.search(question):
        return _finished(_BLANK.sub(lambda _: phrase, question, count=1))
    words = _words(question)
    if not words:
        return answer
    if _restates(words, answer):
        return _finished(answer)
    statement = _yes_or_no(words, phrase) or _choice(words, phrase) or _wh_statement(words, phrase)
    if statement is None and not question.endswith(("?", ".")):
        statement = [question.rstrip(":… "), phrase]
    return _finished(" ".join(statement)) if statement else f"{question} {_finished(answer)}"


def is_yes_no_question(question: str) -> bool:
    words = _words(question.replace("’", "'"))
    return bool(words) and _yes_or_no(words, "yes") is not None


def _words(question: str) -> list[str]:
    question = re.sub(r"\b(who|what|where|when|how)'s\b", r"\1 is", question, flags=re.IGNORECASE)
    return question.rstrip("?. ").split()


def _as_phrase(answer: str) -> str:
    answer = answer.rstrip(".!") or answer
    first = answer.split()[0]
    is_ordinary = first.lower() in FUNCTION_WORDS and first.istitle() and first not in ("I", "Will")
    return answer[0].lower() + answer[1:] if is_ordinary else answer


def _finished(text: str) -> str:
    text = re.sub(r"^,? | (?=,)", "", text.rstrip("?"))
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!")) else ".")


def _restates(question: Words, answer: str) -> bool:
    """Whether the answer is a whole statement already."""
    asked = {word.lower()[:4] for word in question if word.lower() not in FUNCTION_WORDS}
    given = {word[:4] for word in re.findall(r"\w+", answer.lower())}
    if [word.lower() for word in question[:2]] == ["what", "happened"]:
        return len(given) > 2
    is_choice = "or" in question
    return not is_choice and len(asked & given) >= max(2, 0.6 * len(asked)) and len(given) > 2


def _yes_or_no(words: Words, answer: str) -> Words | None:
    reply = re.split(r"\W", answer.lower())[0]
    if reply not in _YES | _NO or _auxiliary(words[0])[0] not in _AUXILIARIES:
        return None
    # "Didn't she pay? Yes." says that she paid.
    clause = _uninverted(_auxiliary(words[0])[0], words[1:], negated=reply in _NO)
    return [*clause.subject, *clause.verbs, *clause.rest] if clause else None


def _choice(words: Words, answer: str) -> Words | None:
    """For "Is it red or blue?", where the two choices have as many words as the answer."""
    if "or" not in words or words[0].lower() not in _AUXILIARIES:
        return None
    at, chosen = words.index("or"), answer.lower().split()
    start, end = at - len(chosen), at + 1 + len(chosen)
    choices = (words[start:at], words[at + 1 : end])
    for choice in choices if start > 1 else ():
        if [word.lower() for word in choice] == chosen:
            return _yes_or_no([*words[:start], *choice, *words[end:]], "yes")
    return None


def _auxiliary(word: str) -> tuple[str, bool]:
    """The word without any "n't", and whether it had one."""
    plain = _CONTRACTED.get(word.lower(), word.lower().removesuffix("n't"))
    return plain, plain != word.lower()


def _wh_statement(words: Words, answer: str) -> Words | None:
    at = next((i for i, word in enumerate(words) if word.lower() in _WH_WORDS), None)
    if at is None:
        return None
    opening, preposition = list(words[:at]), []
    if opening and opening[-1].lower() in _PREPOSITIONS:
        preposition = [opening.pop().lower()]
    if opening and not opening[-1].endswith((",", ".", ":")):
        # The question has a statement's order: "Ada paid whom?"
        return [*words[:at], _without(preposition, answer), *words[at + 1 :]]
    end = _end_of_wh_phrase(words, at)
    asked = [word.lower() if i == at else word for i, word in enumerate(words) if at <= i < end]
    if end == len(words):
        return None
    filler = [*preposition, *_filler(asked, _without(preposition, answer))]
    auxiliary, negated = _auxiliary(words[end])
    rest = words[end + 1 :]
    is_adverbial = bool(preposition) or asked in (["when"], ["where"], ["why"], ["how"])
    if auxiliary not in _AUXILIARIES or not rest:
        return None if is_adverbial else [*opening, *filler, *words[end:]]
    picks_one = asked[0] == "which" and auxiliary in _BE and _main_verb(auxiliary, rest) is None
    if not is_adverbial and (picks_one or _asks_for_subject(auxiliary, rest)):
        return [*opening, *filler, *words[end:]]
    if clause := _uninverted(auxiliary, rest, negated, gap_may_end=True):
        return [*opening, *_filled(clause, asked, filler, bool(preposition))]
    return None


def _without(preposition: Words, answer: str) -> str:
    return answer.removeprefix(f"{preposition[0]} ") if preposition else answer


def _end_of_wh_phrase(words: Words, at: int) -> int:
    """Past "which of the red cars" or "how many people"."""
    wh, end = words[at].lower(), at + 1
    if wh not in ("what", "which", "whose", "how"):
        return end
    for position in range(end, len(words)):
        word = words[position]
        if _auxiliary(word)[0] in _AUXILIARIES:
            return position
        follows_noun = position > at + 1 and words[position - 1] not in FUNCTION_WORDS
        may_be_verb = follows_noun or (position == end and wh == "what")
        before_auxiliary = position + 1 < len(words) and words[position + 1] in _AUXILIARIES
        if may_be_verb and not before_auxiliary and verb_tags(word) & {"VBD", "VBZ"}:
            return position
    return min(end + (2 if wh == "how" else 1), len(words))


def _filler(asked: Words, answer: str) -> list[str]:
    """The answer, with the noun that it counts or owns if it lacks that."""
    if asked[0] == "whose":
        owner = answer if re.search(r"'s?$| ", answer) and "'" in answer else f"{answer}'s"
        return [owner, *(word for word in asked[1:] if word not in answer.split())]
    if list(asked[:2]) == ["how", "many"] and not set(asked[2:]) & set(answer.split()):
        return [answer, *asked[2:]]
    if asked[0] == "how" and asked[-1] in _MEASURES and not answer.endswith(asked[-1]):
        return [answer, *(["years"] if asked[-1] == "old" and answer.isdigit() else []), asked[-1]]
    return [answer]


def _asks_for_subject(auxiliary: str, rest: Words) -> bool:
    """As "Who was paid?" does, and "Who was Ada paid by?" does not."""
    first = rest[0]
    if first in ("not", "never", "been", "be") or first in _PREPOSITIONS:
        return True
    if first in _DETERMINERS | _PRONOUNS or not first.islower():
        has_verb = _main_verb(auxiliary, rest) is not None
        return auxiliary not in _BE and not has_verb
    if auxiliary in _BE and _main_verb(auxiliary, rest) is None:
        return len(rest) > 1 and rest[1] in _PREPOSITIONS or not has_part_of_speech(first, "NOUN")
    return bool(verb_tags(first) & _tags_after(auxiliary)) and _main_verb(auxiliary, rest) != 1


def _uninverted(
    auxiliary: str, words: Words, negated: bool, gap_may_end: bool = False
) -> _Clause | None:
    """From "did" and "Ada pay Tom" comes "Ada paid Tom"."""
    if "not" in words[1:]:
        words, negated = [word for word in words if word != "not"], negated or gap_may_end
    verbs = [auxiliary, "not"] if negated else [auxiliary]
    at = _main_verb(auxiliary, words)
    if at is None:
        if auxiliary not in _BE | _HAVE or not words:
            return None
        at = _end_of_subject(words, gap_may_end)
        return _Clause(words[:at], verbs, words[at:], "be")
    subject, verb = words[:at], words[at]
    if auxiliary in _DO_TENSES and not negated:
        return _Clause(subject, [inflected(verb, _DO_TENSES[auxiliary])], words[at + 1 :], verb)
    return _Clause(subject, [*verbs, verb], words[at + 1 :], verb_lemma(verb))


def _main_verb(auxiliary: str, words: Words) -> int | None:
    """The first word past the subject that has the form which the auxiliary calls for."""
    wanted = _tags_after(auxiliary)
    places = [
        at
        for at in range(1, len(words))
        if verb_tags(words[at]) & wanted
        and words[at - 1] not in _DETERMINERS | _PREPOSITIONS
        and not words[at - 1].endswith("'s")
    ]
    for at in places:
        # In "did the city report say", the first is a noun.
        is_noun = at + 1 in places and has_part_of_speech(words[at], "NOUN")
        if not (is_noun and words[at - 1].islower() and words[at - 1] not in _PRONOUNS):
            return at
    return None


def _end_of_subject(words: Words, gap_may_end: bool) -> int:
    """In what follows a form of "be" that has no other verb."""
    if words[0].lower() in _PRONOUNS:
        return 1
    if gap_may_end:
        has_predicate = len(words) > 2 and has_part_of_speech(words[-2], "ADJ")
        stranded = words[-1] in _PREPOSITIONS
        return len(words) - stranded - (stranded and has_predicate and words[-3] != "the")
    for at in range(1, len(words)):
        word, previous = words[at], words[at - 1]
        if previous in _DETERMINERS | _PREPOSITIONS or previous.endswith("'s"):
            continue
        opens_phrase = word in _DETERMINERS | (_PREPOSITIONS - {"of"}) or word[0].isdigit()
        after_name = previous[0].isupper() and word.islower() and word not in ("of", "and")
        is_predicate = has_part_of_speech(word, "ADJ") and not has_part_of_speech(previous, "ADJ")
        if opens_phrase or after_name or is_predicate:
            return at
    return max(1, len(words) - 1)


def _filled(clause: _Clause, asked: Words, filler: Words, has_preposition: bool) -> Words:
    head, rest = [*clause.subject, *clause.verbs], list(clause.rest)
    gap = _after_stranded_preposition(rest)
    if has_preposition:
        return [*head, *rest, *filler]
    if gap is not None:
        return [*head, *rest[:gap], _without(rest[gap - 1 : gap], " ".join(filler)), *rest[gap:]]
    if list(asked) in (["when"], ["where"], ["why"], ["how"]) or asked[-1] in _SORTS - {"color"}:
        return [*head, *rest, *_link(asked[-1], filler[0], clause), *filler]
    if clause.lemma == "do" and not rest:
        return [*clause.subject, *clause.verbs[:-1], *filler]
    gap = 0
    if rest[:1] == ["to"] and len(rest) > 1 and "VB" in verb_tags(rest[1]):
        gap = 2
    elif clause.lemma in _DATIVES and asked[0] not in ("who", "whom"):
        gap = next((at for at, word in enumerate(rest) if word in _PREPOSITIONS), len(rest))
    elif asked[-1] in ("long", "often", "far", "fast", "times"):
        gap = len(rest)
    return [*head, *rest[:gap], *filler, *rest[gap:]]


def _after_stranded_preposition(rest: Words) -> int | None:
    for at, word in enumerate(rest, start=1):
        is_last = at == len(rest) or rest[at] in _PREPOSITIONS | {"when", "yesterday"}
        if word in _PREPOSITIONS and is_last:
            return at
    return None


def _link(asked: str, answer: str, clause: _Clause) -> Words:
    """The preposition that a bare time, place or reason needs."""
    first = answer.split()[0].lower()
    if asked == "why":
        is_linked = first in ("because", "to", "for", "so", "since", "as", "due", "in")
        return [] if is_linked else ["because"]
    if first in _PREPOSITIONS | _TIME_OPENERS | _PLACE_WORDS or answer.endswith(" ago"):
        return []
    if asked == "where":
        return ["to" if clause.lemma in _MOTIONS else "in"]
    if asked not in ("when", "time", "day", "date", "month", "year"):
        return []
    if re.search(r"\d:\d|\d ?[ap]\.?m\b|o'clock|^noon|^midnight|^\d\d?$", answer, re.IGNORECASE):
        return ["at"]
    return ["on" if re.search(r"day\b|\b\d\d?(st|nd|rd|th)?\b", answer) else "in"]


def _tags_after(auxiliary: str) -> set[str]:
    if auxiliary in _BE:
        return {"VBN", "VBG"}
    return {"VBN"} if auxiliary in _HAVE else {"VB"}
