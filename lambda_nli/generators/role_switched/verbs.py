"""Look-ups in the verb lists, and the verbs' forms."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from lambda_nli.generators.role_switched import verb_lists


@dataclass(frozen=True)
class Forms:
    base: str
    third_person: str
    past: str
    participle: str
    gerund: str


# Where lemminflect's first choice is rare, or belongs to another sense.
_PAST_AND_PARTICIPLE = {
    "bore": ("bored", "bored"),
    "chitchat": ("chitchatted", "chitchatted"),
    "e-mail": ("e-mailed", "e-mailed"),
    "get": ("got", "got"),
    "lie": ("lied", "lied"),
    "ping": ("pinged", "pinged"),
    "relay": ("relayed", "relayed"),
    "show": ("showed", "shown"),
    "slay": ("slew", "slain"),
    "strike": ("struck", "struck"),
    "wake": ("woke", "woken"),
    "wed": ("wed", "wed"),
}


@cache
def forms(verb: str) -> Forms:
    from lemminflect import getInflection

    prefix, hyphen, stem = ("", "", verb) if verb == "e-mail" else verb.rpartition("-")

    def inflect(tag: str) -> str:
        return prefix + hyphen + getInflection(stem, tag)[0]

    past, participle = _PAST_AND_PARTICIPLE.get(verb) or (inflect("VBD"), inflect("VBN"))
    return Forms(verb, inflect("VBZ"), past, participle, inflect("VBG"))


def listed_lemma(word: str) -> str | None:
    """The listed verb that `word` is a form of, if any."""
    return _lemmas().get(word)


def is_listed(verb: str) -> bool:
    return verb in _patterns()


def takes(verb: str, pattern: str) -> bool:
    return pattern in _patterns().get(verb, ())


def is_symmetric(verb: str, link: str) -> bool:
    return verb in _words(verb_lists.SYMMETRIC.get(f"{link} Y".strip(), ""))


def is_undirected(verb: str) -> bool:
    return verb in _words(verb_lists.UNDIRECTED) or is_symmetric(verb, "")


def is_stative(verb: str) -> bool:
    return verb in _words(verb_lists.STATIVE)


def is_institutional(verb: str) -> bool:
    return verb in _words(verb_lists.INSTITUTIONAL)


def stands_alone(verb: str) -> bool:
    return verb in _words(verb_lists.WITHOUT_COMPLEMENT)


def has_passive(verb: str) -> bool:
    return verb not in _words(verb_lists.NO_PASSIVE)


@cache
def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


@cache
def _patterns() -> Mapping[str, set[str]]:
    patterns: dict[str, set[str]] = {}
    for pattern, verbs in [*verb_lists.DIRECTED.items(), *verb_lists.SYMMETRIC.items()]:
        for verb in verbs.split():
            patterns.setdefault(verb, set()).add(pattern)
    return patterns


@cache
def _lemmas() -> Mapping[str, str]:
    return {form: verb for verb in _patterns() for form in vars(forms(verb)).values()}
