"""Pairs about who did it, and about what a sentence asserts and what it only mentions."""
