"""Measures models: scores, audits and experiments."""
