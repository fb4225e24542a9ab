"""Pairs whose premise is several sentences, made from pairs of single sentences."""
