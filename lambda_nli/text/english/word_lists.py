"""Reads the lists of words that the source spells out as plain text."""


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


def comma_list(text: str) -> tuple[str, ...]:
    """For items that may hold spaces, in their order."""
    return tuple(item.strip() for item in text.split(","))
