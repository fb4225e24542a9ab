"""Behavioural tests of any NLI model."""
