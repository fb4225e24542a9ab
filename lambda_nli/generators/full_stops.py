"""An abbreviation's full stop can end its sentence too, so an edit must not lose or strand it."""

import re

from lambda_nli.text.english.names import LEGAL_FORMS
from lambda_nli.text.english.titles import ABBREVIATED_TITLES
from lambda_nli.text.english.word_lists import word_set

_ABBREVIATIONS = LEGAL_FORMS - {"corporation"} | ABBREVIATED_TITLES | word_set("bros co etc jr sr")


def ends_with_an_abbreviation(text: str) -> bool:
    """As "Acme Inc." and "the U.S." do."""
    last = re.search(r"(?<![\w'’])([^\W\d]+)\.$", text)
    return last is not None and (len(last[1]) == 1 or last[1].lower() in _ABBREVIATIONS)


def without_full_stop(sentence: str) -> str:
    return sentence if ends_with_an_abbreviation(sentence) else sentence.removesuffix(".")


def with_full_stop(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
