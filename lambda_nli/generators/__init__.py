"""Turns annotated sentences into labelled pairs."""
