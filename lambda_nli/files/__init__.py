"""Whole-or-absent output, downloads, the cache and safe archives."""
