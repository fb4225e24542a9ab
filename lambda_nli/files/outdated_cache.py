"""Removes the cache entries in which earlier releases could keep users' sentences."""

import logging

from lambda_nli.locations import cache_dir

logger = logging.getLogger(__name__)

# Narrow, since LAMBDA_NLI_CACHE may name a folder that holds other things too.
_SAMPLE = "[0-9a-f]" * 16 + ".json"
_ENTRIES_WITH_TEXT = ("tags/*.v1.sqlite*", f"samples/{_SAMPLE}", f"samples/.{_SAMPLE}.partial")


def remove_cached_text() -> None:
    for pattern in _ENTRIES_WITH_TEXT:
        for path in cache_dir().glob(pattern):
            try:
                path.unlink(missing_ok=True)
            except OSError as error:
                logger.warning(
                    "Cannot remove %s (%s). It may hold your sentences, and is safe to delete.",
                    path,
                    error.strerror,
                )
