"""What AllenNLP's training and evaluation loops are given, beside the model and the data."""
