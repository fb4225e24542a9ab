"""Look-ups in the verb lists, and the verbs' forms."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from lambda_nli.generators.role_switched import text_lists, verb_lists
from lambda_nli.text.english.inflections import inflected
from lambda_nli.text.english.verbs import STATIVE_VERBS
from lambda_nli.text.english.word_lists import word_set

_words = cache(word_set)


@dataclass(frozen=True)
class Forms:
    base: str
    third_person: str
    past: str
    participle: str
    gerund: str


def _as_sets(lists: Mapping[str, str]) -> list[tuple[str, frozenset[str]]]:
    return [(pattern, word_set(verbs)) for pattern, verbs in lists.items()]


# Where the dictionary's first choice is rare, or belongs to another sense.
_PAST_AND_PARTICIPLE = {
    "bore": ("bored", "bored"),
    "chitchat": ("chitchatted", "chitchatted"),
    "duet": ("duetted", "duetted"),
    "e-mail": ("e-mailed", "e-mailed"),
    "get": ("got", "got"),
    "lie": ("lied", "lied"),
    "outsell": ("outsold", "outsold"),
    "outspend": ("outspent", "outspent"),
    "ping": ("pinged", "pinged"),
    "relay": ("relayed", "relayed"),
    "show": ("showed", "shown"),
    "slay": ("slew", "slain"),
    "strike": ("struck", "struck"),
    "wake": ("woke", "woken"),
    "wed": ("wed", "wed"),
}
_SYMMETRIC_LISTS = (verb_lists.SYMMETRIC, text_lists.SYMMETRIC)
_TEXT_LISTS = (
    *_as_sets(text_lists.DIRECTED),
    *_as_sets(text_lists.DIRECTED_BETWEEN_FIRMS),
    *text_lists.SYMMETRIC.items(),
)


@cache
def forms(verb: str) -> Forms:
    prefix, hyphen, stem = ("", "", verb) if verb == "e-mail" else verb.rpartition("-")

    def inflect(tag: str) -> str:
        return prefix + hyphen + inflected(stem, tag)

    past, participle = _PAST_AND_PARTICIPLE.get(verb) or (inflect("VBD"), inflect("VBN"))
    return Forms(verb, inflect("VBZ"), past, participle, inflect("VBG"))


def listed_lemma(word: str) -> str | None:
    """The listed verb that `word` is a form of, if any."""
    return _lemmas().get(word)


def is_listed(verb: str) -> bool:
    return verb in _patterns()


def takes(verb: str, pattern: str) -> bool:
    return pattern in _patterns().get(verb, ())


def text_lemma(word: str, guess: str) -> str:
    """The lemma of a verb in the user's text. spaCy's guess may be no word: "texte"."""
    if is_usable_in_text(guess) and word in vars(forms(guess)).values():
        return guess
    return listed_lemma(word) or _text_lemmas().get(word, guess)


def text_patterns(verb: str) -> frozenset[str]:
    """The patterns that the verb takes in the user's text, beyond those for corpora."""
    return frozenset(pattern for pattern, verbs in _TEXT_LISTS if verb in verbs)


def is_usable_in_text(verb: str) -> bool:
    is_known = is_listed(verb) or bool(text_patterns(verb))
    return is_known and (is_symmetric(verb, "") or not is_undirected(verb))


def needs_firms(verb: str, link: str) -> bool:
    directed = text_lists.DIRECTED_BETWEEN_FIRMS.get(f"{link} Y".strip(), "")
    return verb in _words(directed) | _words(text_lists.SYMMETRIC_BETWEEN_FIRMS)


def is_symmetric(verb: str, link: str) -> bool:
    pattern = f"{link} Y".strip()
    return any(verb in lists.get(pattern, ()) for lists in _SYMMETRIC_LISTS)


def is_undirected(verb: str) -> bool:
    """Whether "X verb Y" may say the same of Y. Who duels with Y also duels Y."""
    symmetric = (verbs for lists in _SYMMETRIC_LISTS for verbs in lists.values())
    return any(verb in verbs for verbs in (text_lists.UNDIRECTED, *symmetric))


def is_stative(verb: str) -> bool:
    return verb in STATIVE_VERBS


def is_institutional(verb: str) -> bool:
    return verb in _words(verb_lists.INSTITUTIONAL)


def stands_alone(verb: str) -> bool:
    return verb in _words(verb_lists.WITHOUT_COMPLEMENT)


def has_passive(verb: str) -> bool:
    return verb not in _words(verb_lists.NO_PASSIVE)


@cache
def _patterns() -> Mapping[str, set[str]]:
    patterns: dict[str, set[str]] = {}
    for pattern, verbs in [*_as_sets(verb_lists.DIRECTED), *verb_lists.SYMMETRIC.items()]:
        for verb in sorted(verbs):
            patterns.setdefault(verb, set()).add(pattern)
    return patterns


@cache
def _lemmas() -> Mapping[str, str]:
    return {form: verb for verb in _patterns() for form in vars(forms(verb)).values()}


@cache
def _text_lemmas() -> Mapping[str, str]:
    listed = (verb for _, verbs in _TEXT_LISTS for verb in sorted(verbs))
    return {form: verb for verb in listed for form in vars(forms(verb)).values()}
