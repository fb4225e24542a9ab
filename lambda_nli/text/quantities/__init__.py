"""Reads amounts and times as intervals, and says how a hypothesis's stand to a premise's.

`reading` finds a sentence's quantities, `relations` compares two, and `pairing` gives each word of
a pair its feature. Models that read those features depend on all of these rules.
"""
