"""What AllenNLP 2.10 needs in order to run on today's torch and transformers."""
