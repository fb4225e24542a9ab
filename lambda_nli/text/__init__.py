"""Tokens and entity categories. Imports neither torch nor AllenNLP."""
