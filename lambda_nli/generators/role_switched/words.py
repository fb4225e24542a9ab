"""Closed classes of words, and what they tell of a phrase."""

import re
from collections.abc import Sequence

from lambda_nli.text.english.inflections import lemmas
from lambda_nli.text.english.word_lists import word_set

ARTICLES = word_set("a an the")
DETERMINERS = ARTICLES | word_set("this these those some two three several many another")
PREPOSITIONS = word_set("""
    about above across after against along among around as at before behind below beside between by
    down during for from in inside into near of off on onto out outside over through throughout to
    toward towards under until up upon with within
""")
SETTING_OPENERS = word_set("after at before during in inside near on outside")
CLAUSE_OPENERS = word_set("""
    after although and as because before but how if or since so that though unless until what when
    whenever where whether which while who whom whose why
""")
PERSONAL_PRONOUNS = word_set("i me you he him she her we us")
PERSON_NOUNS = word_set("""
    actor adult agent aide anybody anyone artist assistant attacker attorney aunt author baby boss
    boy boyfriend brother buyer candidate captain chairman chief child children citizen civilian
    client coach colleague cop couple cousin critic customer dad daughter dealer defendant detective
    director doctor driver emperor employee employer enemy everybody everyone executive family fan
    farmer father friend gentleman girl girlfriend governor guard guest guy husband inspector
    investor journalist judge kid king lady landlord lawyer leader man manager mayor member men
    minister mom mother mum neighbor neighbour nurse officer official opponent owner parent partner
    passenger patient people person pharmacist physician plaintiff player police policeman president
    priest prince prisoner prosecutor protester pupil queen reader rebel reporter resident rival
    secretary senator shareholder sister soldier somebody someone son spokesman staff stranger
    student supporter surgeon suspect teacher teenager tenant them they thief tourist trader troop
    uncle victim visitor voter who wife witness woman women worker writer youth
""")
GROUP_NOUNS = word_set("""
    agency airline army authorities bank board committee company contractor council court firm
    government insurer manufacturer ministry regulator supplier team union vendor
""")
FINITE_AUXILIARIES = word_set("""
    am are can could did do does had has have is may might must shall should was were will would
""")
FUTURE_WORDS = word_set("tomorrow next will soon upcoming future")

# A pronoun would have to follow the parties; the rest need a negation, a question or a context.
_UNUSABLE = (
    PERSONAL_PRONOUNS
    | word_set("my mine your yours his hers our ours they them their theirs its u ur ya")
    | word_set("myself yourself himself herself itself ourselves yourselves themselves each other")
    | word_set("any anyone anybody anything anymore anywhere ever yet either neither nor")
    | word_set("etc it more now one ones too")
)
_PARTY_NOUNS = PERSONAL_PRONOUNS | PERSON_NOUNS | GROUP_NOUNS
_PLURALS = word_set("children men people them they us we women")
_TIMED = (
    FINITE_AUXILIARIES
    | FUTURE_WORDS
    | word_set("yesterday last ago today tonight earlier previous time")
)
_SCOPE_TAKERS = word_set("no not never only few little without every all most just even")
_PLAIN_WORD = re.compile(
    r"[A-Za-zÀ-ž][a-zß-ž]*(-[A-Za-z][a-z]+)*|[A-Z]{2,4}|'s|\$|\$?[1-9]([\d,]*\d)?"
)
_NEVER_LAST = (
    ARTICLES | PREPOSITIONS | CLAUSE_OPENERS | FINITE_AUXILIARIES | word_set("$ be 's some")
)


def is_usable(phrase: Sequence[str]) -> bool:
    """Whether the words are plain, end where a phrase can, and hold whoever the parties are."""
    if not phrase or phrase[-1].lower() in _NEVER_LAST:
        return False
    return all(_PLAIN_WORD.fullmatch(word) and word.lower() not in _UNUSABLE for word in phrase)


def is_well_spelt(phrase: Sequence[str]) -> bool:
    """Whether a dictionary knows each word that is not a name or a number."""
    closed_classes = DETERMINERS | PREPOSITIONS | CLAUSE_OPENERS | _SCOPE_TAKERS
    plain = (word for word in phrase if word.isalpha() and word.islower())
    return all(word in closed_classes or lemmas(word) for word in plain)


def is_one_person(phrase: Sequence[str]) -> bool:
    """Stricter than `is_personal`: a name may be a firm's, and "them" may be things."""
    return _head(phrase).lower() in (PERSONAL_PRONOUNS | PERSON_NOUNS) - _PLURALS


def is_personal(phrase: Sequence[str]) -> bool:
    """Whether a noun phrase is a pronoun, a name or a common word for people."""
    head = _head(phrase)
    lower = head.lower()
    if {lower, lower.removesuffix("s")} & _PARTY_NOUNS:
        return True
    is_name = head.istitle() and lower not in DETERMINERS | word_set("it that there what which")
    return is_name and phrase[0].lower() not in DETERMINERS


def is_timeless(phrase: Sequence[str]) -> bool:
    """Whether the words suit the past, the present and the future alike."""
    return not any(
        word.lower().removesuffix("'s") in _TIMED | CLAUSE_OPENERS - {"and", "as"}
        or re.fullmatch(r"[a-z]{3,}ed|\d{4}", word)
        for word in phrase
    )


def is_simple(phrase: Sequence[str]) -> bool:
    """Whether the words hold no verb or quantifier that a later modifier could belong to."""
    for word, following in zip(phrase, [*phrase[1:], ""], strict=False):
        if word in _SCOPE_TAKERS | FINITE_AUXILIARIES or word.endswith(("ing", "ed")):
            return False
        if word in CLAUSE_OPENERS - {"after", "before"}:
            return False
        if word == "to" and following.islower() and following not in DETERMINERS:
            return False
    return True


def _head(phrase: Sequence[str]) -> str:
    head = ""
    for word in phrase:
        if head and (word in PREPOSITIONS | CLAUSE_OPENERS or word in (",", "(")):
            break
        head = word
    return head
