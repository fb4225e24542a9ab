"""Turns a source into passages, and an answer into claims."""
