"""Chooses between "a" and "an"."""

import re
import unicodedata

_VOWEL_LETTER_CONSONANT_SOUND = re.compile(
    r"eu|ew|one\b|once|ou[ai]|u[bcfgklrstv][aeiou]|uni(?![mn]|d[e])|ukr|unanim"
)
_SILENT_H = re.compile(r"hour|honest|hono|heir")
_LETTERS_NAMED_WITH_A_VOWEL = "AEFHILMNORSX"


def indefinite_article(phrase: str) -> str:
    """The article that goes before `phrase`: an hour, a Ukrainian, an 80-page, an FBI."""
    if digits := re.match(r"\d+", phrase):
        number = digits.group()
        eleven_or_eighteen = number[:2] in ("11", "18") and len(number) in (2, 4, 5)
        return "an" if number[0] == "8" or eleven_or_eighteen else "a"
    if re.match(r"[A-Z]{1,3}\b", phrase):
        return "an" if phrase[0] in _LETTERS_NAMED_WITH_A_VOWEL else "a"
    plain = unicodedata.normalize("NFKD", phrase.lower())
    if _VOWEL_LETTER_CONSONANT_SOUND.match(plain):
        return "a"
    return "an" if plain.startswith((*"aeiouøæ",)) or _SILENT_H.match(plain) else "a"


def capitalise(text: str) -> str:
    """Raises the first letter and, unlike `str.capitalize`, leaves the others alone."""
    return text[:1].upper() + text[1:]
