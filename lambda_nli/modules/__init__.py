"""AllenNLP modules: lambda attention and its parts, encoders and the word embedder."""
