"""Scores any model on labelled pairs or claims."""
