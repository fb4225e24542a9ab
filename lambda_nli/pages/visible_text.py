"""Keeps users' text from hiding or reordering what is shown."""

import re

# Control characters other than tabs and line ends, and bidirectional overrides and isolates.
_CONTROLS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def visible_text(text: str) -> str:
    """Spells control characters as escapes. Bytes of a file's name that are no text become "?"."""
    spelt = _CONTROLS.sub(lambda control: control[0].encode("unicode_escape").decode(), text)
    return spelt.encode(errors="replace").decode()
