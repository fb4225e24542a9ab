"""Pairs about how two things relate: converses, comparisons, counts, hedges and opposites."""
