"""Loads exported models and answers with them. Needs no AllenNLP."""
