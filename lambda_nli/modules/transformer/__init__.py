"""Pretrained encoders with lambda attention. Needs the `accurate` extra, and no AllenNLP."""
