"""The rule by which a file of pairs is cut into slices."""

import zlib


def slice_position(premise: str) -> float:
    """From 0 up to 1. By premise, so that its hypotheses stay on one side of any cut."""
    return zlib.crc32(premise.encode()) / 2**32
