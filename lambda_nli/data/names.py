"""Compares the names of columns and labels, whatever their case, spacing or punctuation."""

import unicodedata


def plain_name(name: str) -> str:
    """`Gold Label`, `gold_label` and `GOLD-LABEL.` all give `goldlabel`."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", name).casefold()))
