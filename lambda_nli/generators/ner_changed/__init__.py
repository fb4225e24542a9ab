"""Pairs that differ in a name, a date or a number (thesis, section 3.1)."""
